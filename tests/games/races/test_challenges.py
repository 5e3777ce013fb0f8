from datetime import timedelta
from uuid import uuid4

import pytest

from games.races.challenges import MOST_OPEN
from tests.players import Player, banking, refusal
from tests.rooms import Room


@pytest.fixture
def line(spare, clock):
    return spare[1]


@pytest.fixture
def challenge(line, ada):
    return Room.at(ada.post("challenges", {"minutes": 10, "days": 3}).json()["id"])


def run(challenge, player):
    challenge.do(player, "join")
    return challenge.game(player)


def test_the_faster_win_takes_it_at_the_close_whenever_it_was_run(challenge, line, ada, bob, clock):
    for player, seconds in ((ada, 400), (bob, 300)):
        game = run(challenge, player)
        clock.shift(seconds)
        player.play(game, line)
        clock.shift(timedelta(days=1))
    assert challenge.column(ada, "name", "rank", "seconds") == [("bob", 1, 300), ("ada", 2, 400)]
    assert challenge.seen_by(ada)["winner"] is challenge.seen_by(ada)["seed"] is None
    clock.shift(timedelta(days=1))
    assert challenge.seen_by(ada)["winner"] == 2
    assert refusal(challenge.do(Player(), "join")) == (409, "not_now")


def test_each_has_one_run_on_their_own_clock(challenge, line, ada, clock):
    assert ada.get("me/races").json()["results"] == []
    game = ada.play(run(challenge, ada), banking(line, 1))
    assert len(ada.get("me/races").json()["results"]) == 1
    clock.shift(timedelta(minutes=10))
    assert run(challenge, ada)["id"] == game["id"]
    ada.play(game, line[game["seq"] :])
    assert challenge.column(ada, "banked", "has_run") == [(1, True)]
    assert ada.get("me/races").json()["results"] == []


def test_an_earlier_run_is_a_ghost_during_a_later_one(challenge, line, ada, bob, clock):
    game = run(challenge, ada)
    clock.shift(60)
    ada.play(game, banking(line, 5))
    clock.shift(timedelta(hours=1))
    run(challenge, bob)
    assert ("ada", "person", 0) in challenge.column(bob, "name", "ghost", "banked")
    clock.shift(61)
    assert ("ada", "person", 5) in challenge.column(bob, "name", "ghost", "banked")


def test_no_card_is_shown_until_both_runs_have_ended(challenge, spare, line, ada, bob, clock):
    adas = ada.play(run(challenge, ada), line)
    route = f"races/{challenge.id}/comparison"
    challenge.do(bob, "join")
    assert refusal(bob.get(f"{route}/1")) == (404, "not_found")
    bobs = bob.play(run(challenge, bob), [*line[:4], "deal", "undo", "deal"])
    for player, other in ((bob, f"{route}/1"), (ada, f"{route}/2"), (bob, f"replays/{adas['id']}")):
        assert refusal(player.get(other)) == (409, "sealed")
    assert refusal(ada.post(f"games/{adas['id']}/watch")) == (409, "sealed")
    challenge.do(bob, "leave")
    bob.play(bobs, ["deal"])
    answer = bob.get(f"{route}/1")
    assert answer.json()["own"]["moves"] == [*line[:4], "deal"]
    assert (answer.json()["rival"]["moves"], answer.json()["shared_moves"]) == (line, 4)
    assert spare[0] not in answer.text


def test_only_the_host_ends_it_and_not_during_a_run(challenge, spare, ada, bob):
    run(challenge, bob)
    assert refusal(challenge.do(bob, "end")) == (403, "forbidden")
    assert refusal(challenge.do(ada, "end")) == (409, "not_now")
    challenge.do(bob, "leave")
    for _ in range(2):
        assert challenge.do(ada, "end").json()["seed"] == spare[0]


def test_its_limits_are_refused_clearly_and_a_repeat_is_free(ada):
    body = {"id": str(uuid4())}
    assert [ada.post("challenges", body).status_code for _ in range(2)] == [201, 200]
    assert refusal(ada.post("challenges", {"days": 8})) == (400, "malformed")
    for _ in range(MOST_OPEN - 1):
        assert ada.post("challenges").status_code == 201
    assert "at most 5 open challenges" in ada.post("challenges").json()["detail"]


def test_a_run_made_as_a_guest_becomes_that_of_an_account_yet_to_run(challenge, line, ada):
    phone = Player()
    game = phone.play(run(challenge, phone), banking(line, 3))
    phone.sign_in("ada")
    assert challenge.column(ada, "name", "banked", "is_host") == [("ada", 3, True)]
    assert run(challenge, ada)["id"] == game["id"]


def test_a_guest_who_made_it_is_still_its_host_after_signing_in(line, ada, bob):
    phone = Player()
    challenge = Room.at(phone.post("challenges").json()["id"])
    run(challenge, phone)
    for player in (bob, ada):
        challenge.do(player, "join")
    phone.sign_in("ada")
    assert challenge.column(ada, "name", "is_host") == [("ada", True), ("bob", False)]


def test_a_friend_who_is_running_too_is_no_ghost(challenge, line, ada, bob):
    ada.play(run(challenge, ada), banking(line, 1))
    run(challenge, bob)
    assert challenge.column(bob, "name", "ghost") == [("ada", None), ("bob", None)]
