import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from tests.games.play.test_watch_links import move_link, share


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


def test_moving_the_link_ends_its_sockets_and_a_new_one_shows_the_next_game(
    open_socket, ada, visitor
):
    key, second = share(ada, ada.start()), ada.start("2")
    watcher = open_socket(visitor, f"watch/{key}")
    move_link(ada, second)
    with pytest.raises(ConnectionClosed):
        watcher.receive()
    assert open_socket(visitor, f"watch/{key}").greeting["id"] == second["id"]
