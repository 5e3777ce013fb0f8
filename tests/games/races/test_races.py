from datetime import timedelta

import pytest

from games.models import Deal, Race
from games.races.rooms import COUNTDOWN, HOSTS_GRACE
from tests.players import Player, banking, refusal
from tests.rooms import Room


def test_nobody_sees_a_card_until_the_countdown_ends(clock, ada, bob, spare):
    room = Room(ada, bob)
    assert refusal(room.do(ada, "play")) == (409, "not_now")
    room.do(ada, "start")
    assert refusal(room.do(ada, "play")) == (409, "not_now")
    clock.shift(COUNTDOWN)
    first, second = room.game(ada), room.game(bob)
    assert first["board"] == second["board"]
    assert first["seed"] is None
    assert room.game(ada)["id"] == first["id"]


def test_the_first_to_win_takes_it_whatever_their_moves(race, ada, bob, visitor, spare, clock):
    line = spare[1]
    clock.shift(timedelta(seconds=60))
    visitor.play(race.game(visitor), ["deal", "undo", *line])
    assert race.seen_by(bob)["winner"] == 3
    bob.play(race.game(bob), line)
    ada.play(race.game(ada), [*banking(line, 2), "deal"])
    assert race.column(ada, "name", "rank", "banked", "seconds") == [
        ("Guest 3", 1, 104, 60),
        ("bob", 2, 104, 60),
        ("ada", 3, 2, 60),
    ]
    assert race.column(ada, "rows_left")[2] == (8,)
    assert race.column(ada, "replay") == [(None,)] * 3

    room = race.do(ada, "leave").json()
    assert (room["status"], room["seed"]) == ("over", spare[0])
    assert Player().get(f"replays/{room['racers'][0]['replay']}").json()["moves"][2:] == line


def test_at_the_time_limit_the_dailys_order_decides(race, ada, bob, spare, clock):
    ada_game = ada.play(race.game(ada), ["deal", "undo", *banking(spare[1], 3)])
    bob.play(race.game(bob), banking(spare[1], 3))
    assert race.seen_by(ada)["winner"] is None
    clock.shift(timedelta(minutes=10))
    ada.play(ada_game, spare[1][len(banking(spare[1], 3)) :])
    assert race.seen_by(ada)["winner"] == 2
    assert race.column(ada, "name", "rank") == [("bob", 1), ("ada", 2), ("Guest 3", None)]


def test_giving_up_ends_a_result(race, ada, spare):
    start = banking(spare[1], 1)
    game = ada.play(race.game(ada), start)
    race.do(ada, "leave")
    ada.play(game, spare[1][len(start) :])
    assert race.column(ada, "name", "banked", "gave_up")[0] == ("ada", 1, True)


def test_a_room_takes_two_to_eight_and_nobody_once_started(ada, spare):
    room = Room(ada)
    assert refusal(room.do(ada, "start")) == (409, "not_now")
    guests = [Player() for _ in range(8)]
    assert [room.do(guest, "join").status_code for guest in guests] == [200] * 7 + [409]
    assert refusal(room.do(guests[7], "start")) == (403, "forbidden")
    room.do(guests[0], "leave")
    room.do(ada, "start")
    assert refusal(room.do(guests[0], "join")) == (409, "not_now")
    assert room.do(guests[1], "join").status_code == 200


def test_an_absent_host_holds_nobody_up(clock, ada, bob, spare):
    room = Room(ada, bob)
    assert refusal(room.do(bob, "start")) == (409, "not_now")
    clock.shift(HOSTS_GRACE)
    assert room.do(bob, "start").json()["status"] == "starting"


def test_when_the_host_leaves_the_next_seat_hosts(ada, bob):
    room = Room(ada, bob)
    room.do(ada, "leave")
    assert room.column(bob, "name", "is_host") == [("bob", True)]


def test_no_race_starts_on_an_unproved_deal(ada, bob, spare):
    room = Room(ada, bob, variant="gypsy")
    assert "still proving" in room.do(ada, "start").json()["detail"]
    assert room.seen_by(ada)["status"] == "waiting"


def test_two_rooms_never_get_one_deal(at_once, ada, bob, spare):
    first, second = Room(ada, bob), Room(bob, ada)
    starts = at_once(lambda: first.do(ada, "start"), lambda: second.do(bob, "start"))
    assert sorted(response.status_code for response in starts) == [200, 409]
    assert Race.objects.filter(deal=Deal.objects.get()).count() == 1


def test_everybody_who_asks_for_a_rematch_meets_in_one_room(race, ada, bob):
    again = race.do(bob, "rematch").json()
    assert race.seen_by(ada)["rematch"] == again["id"]
    again = race.do(ada, "rematch").json()
    assert [racer["name"] for racer in again["racers"]] == ["bob", "ada"]
    assert (again["status"], again["minutes"]) == ("waiting", 10)


@pytest.mark.parametrize("minutes_later", [0, 10])
def test_a_guest_who_signs_up_keeps_their_place(race, visitor, spare, clock, minutes_later):
    visitor.play(race.game(visitor), banking(spare[1], 2))
    clock.shift(timedelta(minutes=minutes_later))
    visitor.sign_up("cy")
    assert race.column(visitor, "name", "banked", "is_me")[0] == ("cy", 2, True)


def test_a_guest_who_signs_in_as_a_rival_leaves_the_race(race, ada, visitor, spare):
    visitor.play(race.game(visitor), banking(spare[1], 2))
    visitor.sign_in("ada")
    assert race.column(ada, "name", "banked") == [("ada", 0), ("bob", 0)]
    assert race.game(ada)["seq"] == 0
