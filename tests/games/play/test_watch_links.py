from datetime import timedelta

from games.models import Game
from tests.players import refusal

NO_LINK = {"key": None, "game": None}


def share(player, game):
    return player.post(f"games/{game['id']}/watch").json()["key"]


def move_link(player, game):
    headers = {"X-CSRFToken": player.token}
    body = {"game": game["id"]}
    return player.client.put("/api/v1/me/watch", body, "application/json", headers=headers)


def test_a_link_moves_to_the_next_game_and_moving_it_again_changes_nothing(ada, visitor):
    key, second = share(ada, first := ada.start()), ada.start("2")
    assert ada.get("me/watch").json() == {"key": key, "game": first["id"]}
    for _ in range(2):
        assert move_link(ada, second).json() == {"key": key, "game": second["id"]}
    assert visitor.get(f"watch/{key}").json()["id"] == second["id"]
    assert ada.get(f"games/{first['id']}/watch").json() == {"key": None}


def test_moving_makes_no_link_for_one_who_is_not_sharing(ada, bob):
    share(bob, bob.start())
    assert move_link(ada, ada.start()).json() == NO_LINK
    assert bob.get("me/watch").json()["key"]


def test_a_link_cannot_move_to_another_players_game(ada, bob):
    share(ada, ada.start())
    assert refusal(move_link(ada, bob.start())) == (404, "not_found")


def test_a_sealed_game_ends_the_link(ada, visitor, daily):
    key = share(ada, ada.start())
    assert move_link(ada, ada.start_daily()).json() == NO_LINK
    assert refusal(visitor.get(f"watch/{key}")) == (404, "not_found")


def test_a_forgotten_link_ends_rather_than_show_a_new_game(ada, visitor, clock):
    key = share(ada, ada.start())
    clock.shift(timedelta(hours=11))
    assert move_link(ada, ada.start("2")).json()["key"] == key
    clock.shift(timedelta(hours=13))
    assert move_link(ada, ada.start("3")).json() == NO_LINK
    assert refusal(visitor.get(f"watch/{key}")) == (404, "not_found")


def test_a_link_of_unknown_age_keeps_its_game_and_never_shows_another(ada, visitor):
    key = share(ada, game := ada.start())
    Game.objects.update(shared_at=None)
    assert move_link(ada, game).json()["key"] == key
    assert visitor.get(f"watch/{key}").status_code == 200
    assert move_link(ada, ada.start("2")).json() == NO_LINK


def test_stopping_ends_every_link(ada, visitor):
    keys = [share(ada, ada.start(seed)) for seed in "12"]
    ada.client.delete("/api/v1/me/watch", headers={"X-CSRFToken": ada.token})
    assert [visitor.get(f"watch/{key}").status_code for key in keys] == [404, 404]


def test_a_watcher_is_told_how_long_the_game_has_been_still(ada, visitor, clock):
    key = share(ada, game := ada.start())
    clock.shift(timedelta(minutes=10))
    assert 600 <= visitor.get(f"watch/{key}").json()["idle_seconds"] < 660
    ada.play(game, ["deal"])
    assert visitor.get(f"watch/{key}").json()["idle_seconds"] < 60
