import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus


def share(player, game):
    return player.post(f"games/{game['id']}/watch").json()["key"]


def test_a_watcher_follows_and_cannot_move(open_socket, ada, visitor):
    game = ada.start()
    watcher = open_socket(visitor, f"watch/{share(ada, game)}")
    assert (watcher.greeting["player"], watcher.greeting["seq"]) == ("ada", 0)
    game = ada.play(game, ["deal"])
    assert watcher.receive()["board"] == game["board"]
    assert watcher.send_moves(1, "deal")["code"] == "malformed"
    assert ada.log(game) == ["deal"]


def test_ending_the_share_ends_its_sockets(open_socket, ada, visitor):
    game = ada.start()
    key = share(ada, game)
    watcher = open_socket(visitor, f"watch/{key}")
    ada.client.delete(f"/api/v1/games/{game['id']}/watch", headers={"X-CSRFToken": ada.token})
    with pytest.raises(ConnectionClosed):
        watcher.receive()
    with pytest.raises(InvalidStatus, match="404"):
        open_socket(visitor, f"watch/{key}")


def test_a_room_hears_of_each_arrival(open_socket, ada, bob):
    race = ada.post("races").json()
    room = open_socket(ada, f"races/{race['id']}")
    bob.post(f"races/{race['id']}/join")
    assert room.receive() == {"type": "changed"}
