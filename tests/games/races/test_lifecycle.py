from datetime import timedelta
from uuid import uuid4

import pytest

from games.models import Deal, Game, Race
from games.moderation.sanctions import set_banned, set_removed
from games.pool.sealed import UNTIL_TAKEN
from games.races.rooms import COUNTDOWN
from games.worker.cleanup import delete_expired
from tests.people import account
from tests.players import PASSWORD, Player, banking, refusal
from tests.rooms import Room

SECOND = timedelta(seconds=1)


def own_races(player):
    return [race["id"] for race in player.get("me/races").json()["results"]]


def test_a_race_that_ends_during_a_ban_gains_no_winner(race, ada, bob, visitor, spare, clock):
    game = ada.play(race.game(ada), banking(spare[1], 1))
    race.do(bob, "leave")
    race.do(visitor, "leave")
    set_banned(account("ada"), banned=True)
    assert not Deal.objects.get().is_sealed
    over = race.seen_by(bob) | {"now": None}
    clock.shift(SECOND)
    set_banned(account("ada"), banned=False)
    game = ada.play(ada.fetch(game), spare[1][game["seq"] :])
    assert race.seen_by(bob) | {"now": None} == over
    assert (over["winner"], game["contest"]["banked"]) == (None, 1)


def test_a_racer_whose_ban_is_lifted_in_time_races_on(race, ada, bob, spare):
    game = ada.play(race.game(ada), banking(spare[1], 1))
    set_banned(account("ada"), banned=True)
    set_banned(account("ada"), banned=False)
    ada.play(game, spare[1][game["seq"] :])
    assert race.seen_by(bob)["winner"] == 1


def test_a_banned_host_gives_up_the_room(ada, bob, visitor, spare):
    room = Room(ada, bob)
    set_banned(account("ada"), banned=True)
    assert "needs two players" in room.do(bob, "start").json()["detail"]
    room.do(visitor, "join")
    set_banned(account("ada"), banned=False)
    assert room.column(bob, "name", "is_host") == [("bob", True), ("Guest 3", False)]
    assert room.do(bob, "start").json()["status"] == "starting"


@pytest.mark.parametrize("ending", ["giving up", "the time limit"])
def test_late_moves_change_no_figure_of_the_standings(race, ada, bob, spare, clock, ending):
    game = ada.play(race.game(ada), banking(spare[1], 2))
    clock.shift(SECOND)
    race.do(ada, "leave") if ending == "giving up" else clock.shift(timedelta(minutes=10))
    counted = race.seen_by(bob)["racers"]
    ada.play(ada.fetch(game), spare[1][game["seq"] :])
    assert race.seen_by(bob)["racers"] == counted
    assert race.column(ada, "late_moves")[0] == (len(spare[1]) - game["seq"],)


def test_the_last_win_closes_the_race_though_nobody_looks(
    transactional_db, race, ada, bob, visitor, spare
):
    race.do(bob, "leave")
    race.do(visitor, "leave")
    game = ada.play(race.game(ada), spare[1])
    assert ada.fetch(game)["seed"] == spare[0]


def test_a_winner_who_leaves_has_not_given_up(race, ada, spare):
    ada.play(race.game(ada), spare[1])
    race.do(ada, "leave")
    assert race.column(ada, "rank", "gave_up")[0] == (1, False)


def test_a_race_stays_decided_when_its_winner_is_deleted(race, ada, bob, spare):
    ada.play(race.game(ada), spare[1])
    ada.submit("/accounts/delete/", password=PASSWORD)
    bob.play(race.game(bob), spare[1])
    room = race.seen_by(bob)
    assert (room["decided"], room["winner_deleted"], room["winner"]) == (True, True, None)
    assert race.column(bob, "name", "rank")[0] == ("bob", 2)


def test_a_restored_result_beats_a_deleted_winner(race, ada, bob, spare, clock):
    best = ada.play(race.game(ada), banking(spare[1], 2))
    bob.play(race.game(bob), banking(spare[1], 1))
    clock.shift(timedelta(minutes=10))
    set_removed(Game.objects.get(pk=best["id"]), removed=True)
    bob.submit("/accounts/delete/", password=PASSWORD)
    assert race.seen_by(ada)["winner_deleted"]
    set_removed(Game.objects.get(pk=best["id"]), removed=False)
    room = race.seen_by(ada)
    assert (room["winner_deleted"], room["winner"]) == (False, room["racers"][0]["seat"])
    assert race.column(ada, "name", "rank")[0] == ("ada", 1)


def test_a_guest_who_made_no_move_stays_in_a_closed_race(race, ada, clock):
    racers = race.column(ada, "name")
    clock.shift(timedelta(days=31))
    delete_expired()
    assert race.column(ada, "name") == racers


def test_a_guest_who_signs_in_as_a_rival_changes_no_closed_race(race, ada, visitor, spare, clock):
    visitor.play(race.game(visitor), banking(spare[1], 2))
    own = ada.play(race.game(ada), banking(spare[1], 1))
    clock.shift(timedelta(minutes=10))
    visitor.sign_in("ada")
    assert race.column(ada, "seat", "name", "banked")[:2] == [(3, "ada", 2), (1, "ada", 1)]
    assert race.game(ada)["id"] == own["id"]


def test_one_who_misses_the_rematch_is_seated_in_the_next(race, ada, bob, visitor, clock):
    Deal.objects.create(variant="irmgard", seed="9" * 20, sealed_until=UNTIL_TAKEN)
    second = race.do(ada, "rematch").json()["id"]
    race.do(bob, "rematch")
    ada.post(f"races/{second}/start")
    assert race.seen_by(visitor)["rematch_status"] == "starting"
    third = race.do(visitor, "rematch").json()
    assert (third["status"], third["racers"][0]["name"]) == ("waiting", "Guest 3")
    assert race.do(ada, "rematch").json()["id"] == second
    clock.shift(COUNTDOWN)
    assert bob.post(f"races/{second}/rematch").json()["id"] == third["id"]


def test_a_newcomer_to_a_rematch_takes_no_earlier_guests_name(race, ada, visitor):
    again = race.do(ada, "rematch").json()["id"]
    Player().post(f"races/{again}/join")
    racers = race.do(visitor, "rematch").json()["racers"]
    assert [racer["name"] for racer in racers] == ["ada", "Guest 4", "Guest 3"]


def test_a_guests_replay_is_previewed_under_their_name_in_the_race(race, visitor, spare, clock):
    game = visitor.play(race.game(visitor), banking(spare[1], 1))
    clock.shift(timedelta(minutes=10))
    assert "Guest 3 plays" in Player().client.get(f"/replays/{game['id']}").text


def test_a_full_room_says_so(ada):
    room = Room(ada, *(Player() for _ in range(6)))
    assert not room.seen_by(ada)["full"]
    assert room.do(Player(), "join").json()["full"]
    assert "The room is full." in ada.client.get(f"/races/{room.id}").text


def test_a_race_is_ones_own_until_it_is_won_left_or_over(race, ada, bob, visitor, spare, clock):
    assert [own_races(player) for player in (ada, bob, visitor)] == [[race.id]] * 3
    ada.play(race.game(ada), spare[1])
    race.do(bob, "leave")
    assert [own_races(player) for player in (ada, bob, visitor)] == [[], [], [race.id]]
    clock.shift(timedelta(minutes=10))
    assert own_races(visitor) == []


def test_asking_twice_for_a_room_makes_one(at_once, ada, bob):
    body, tab = {"id": str(uuid4())}, ada.other_tab()
    answers = at_once(lambda: ada.post("races", body), lambda: tab.post("races", body))
    assert sorted(answer.status_code for answer in answers) == [200, 201]
    assert refusal(bob.post("races", body)) == (409, "id_taken")
    assert str(Race.objects.get().pk) == body["id"]


def test_a_stranger_can_become_a_guest_before_taking_a_seat(visitor):
    first, again = visitor.post("me").json(), visitor.post("me").json()
    assert first["id"] == again["id"] == visitor.get("me").json()["id"] is not None
