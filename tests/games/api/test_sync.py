"""What a device asks to compare its games with the server's."""

from uuid import uuid4

import pytest

from tests.people import win
from tests.players import refusal


def check(player, *ids):
    return player.post("me/games/check", {"ids": ids}).json()["results"]


def unfinished(player):
    game = player.get("me/games/unfinished").json()["game"]
    return game and game["id"]


def test_a_check_says_how_far_each_game_has_got(ada):
    parent = ada.start()
    fork = ada.start(fork_of=parent["id"], assisted=True)
    ada.play(fork, ["ce", "undo", "deal"], elapsed=7.5)
    state = {"seq": 3, "undos": 1, "elapsed": 7.5, "assisted_from": 0, "fork_of": parent["id"]}
    assert check(ada, fork["id"]) == [{"id": fork["id"], "hints": 0, **state}]


def test_a_check_treats_anothers_game_like_a_lost_one(ada, bob, visitor):
    own, other = ada.start()["id"], bob.start()["id"]
    assert [state["id"] for state in check(ada, own, other, str(uuid4()))] == [own]
    assert check(visitor, own) == []
    assert visitor.get("me").json()["id"] is None


@pytest.mark.parametrize("ids", [None, "x", ["x"], [7], [None], [str(uuid4())] * 501])
def test_a_check_takes_only_a_list_of_at_most_500_ids(ada, ids):
    assert refusal(ada.post("me/games/check", {"ids": ids}))[0] == 400


def test_the_unfinished_game_is_the_one_last_moved_in(ada, bob, visitor):
    first = ada.play(ada.start("1"), ["ce"])
    second = ada.play(ada.start("2"), ["deal"])
    ada.start("3")
    assert unfinished(ada) == second["id"]
    ada.play(first, ["deal"])
    assert unfinished(ada) == first["id"]
    assert (unfinished(bob), unfinished(visitor)) == (None, None)


def test_after_a_win_no_older_game_is_offered(ada):
    ada.play(ada.start("2"), ["deal"])
    win(ada)
    assert unfinished(ada) is None


def test_a_daily_is_not_offered_as_the_unfinished_game(daily, ada):
    ada.play(ada.start_daily(), ["deal"])
    assert unfinished(ada) is None
