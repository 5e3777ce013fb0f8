from datetime import timedelta
from functools import partial

import pytest

from games.engine.moves import play
from games.engine.notation import parse_move
from games.engine.position import opening
from games.engine.rules import legal_moves
from games.models import Deal, Game, MachineRun, Race
from games.races import now
from tests.people import account, act
from tests.players import PASSWORD, Player, banking, refusal
from tests.rooms import Room


@pytest.fixture
def line(spare, clock):
    return spare[1]


def race_now(player, **fields):
    return Room.at(player.post("races/now", fields).json()["id"])


def begin(player, clock, **fields):
    race = race_now(player, **fields)
    clock.shift(now.COUNTDOWN)
    return race, race.game(player)


def test_a_stranger_on_an_empty_site_gets_a_countdown_and_labelled_machines(visitor, clock):
    answer = visitor.post("races/now")
    room = answer.json()
    assert (answer.status_code, room["status"], room["seed"]) == (201, "starting", None)
    assert [(r["ghost"], r["is_bot"]) for r in room["racers"]] == [
        (None, False),
        *[("machine", True)] * 2,
    ]
    assert visitor.post("races/now").json()["id"] == room["id"]
    assert refusal(visitor.post("races/now", {"sprint": True})) == (409, "not_now")
    for run in MachineRun.objects.all():
        position = opening(run.deal.rules, run.deal.seed)
        for move in map(parse_move, run.moves):
            assert move in legal_moves(position)
            position = play(position, move)
    assert not Game.objects.exists()


def test_those_who_wait_together_race_together_in_place_of_ghosts(line, ada, bob, clock):
    race = race_now(ada)
    clock.shift(2)
    assert race_now(bob).id == race_now(Player()).id == race.id
    assert [ghost for (ghost,) in race.column(ada, "ghost")] == [None, None, None, "machine"]
    assert race_now(Player(), sprint=True).id != race.id
    clock.shift(4)
    assert race_now(Player()).id != race.id


def test_first_comers_at_the_same_moment_share_a_race(at_once):
    players = [Player().sign_up(name) for name in ("ada", "bob", "cyd")]
    assert len({race.id for race in at_once(*[partial(race_now, p) for p in players])}) == 1


def test_a_run_becomes_a_ghost_at_its_own_pace_and_nobody_meets_a_deal_twice(line, ada, bob, clock):
    first, game = begin(ada, clock)
    clock.shift(30)
    game = ada.play(game, banking(line, 2))
    clock.shift(30)
    ada.play(game, line[game["seq"] :])
    assert first.seen_by(ada)["status"] == "over"
    assert first.seen_by(ada)["seed"] is ada.fetch(game)["seed"] is None

    second, _ = begin(bob, clock)
    seen = []
    for _ in range(3):
        rows = second.column(bob, "name", "ghost", "banked")
        seen += [banked for name, ghost, banked in rows if (name, ghost) == ("ada", "person")]
        clock.shift(31)
    assert seen == [0, 2, 104]
    room = second.seen_by(bob)
    assert (room["status"], room["winner"]) == ("racing", room["racers"][0]["seat"])
    again = race_now(ada)
    assert Race.objects.get(pk=again.id).deal != Race.objects.get(pk=first.id).deal


@pytest.mark.parametrize("how", ["ban", "remove", "delete"])
def test_a_ghost_goes_with_its_players_result(line, ada, bob, staff, clock, how):
    _, game = begin(ada, clock)
    ada.play(game, line)
    race = race_now(bob)
    assert ("ada",) in race.column(bob, "name")
    {
        "ban": lambda: act(staff, "accounts/user", "ban", account("ada").pk),
        "remove": lambda: act(staff, "games/game", "remove_results", game["id"]),
        "delete": lambda: ada.submit("/accounts/delete/", password=PASSWORD),
    }[how]()
    assert ("ada",) not in race.column(bob, "name")


def test_a_sprint_ends_by_the_clock_though_its_deal_stays_sealed(line, ada, clock):
    race, game = begin(ada, clock, sprint=True)
    game = ada.play(game, banking(line, 3))
    clock.shift(timedelta(minutes=5))
    final = race.seen_by(ada)
    ada.play(game, line[game["seq"] :])
    assert final["status"] == "over"
    assert race.column(ada, "name", "banked") == [(r["name"], r["banked"]) for r in final["racers"]]
    assert ("ada", 3) in race.column(ada, "name", "banked")
    assert refusal(ada.get(f"replays/{game['id']}")) == (409, "sealed")
    assert ada.get("me/races").json()["results"] == []


def test_a_machines_game_is_hidden_until_the_players_run_has_ended(line, ada, bob, clock):
    race, game = begin(ada, clock, sprint=True)
    ada.play(game, line[:3])
    route = f"races/{race.id}/comparison/9"
    assert refusal(ada.get(route)) == (409, "sealed")
    assert refusal(bob.get(route)) == (404, "not_found")
    assert race.do(ada, "leave").json()["status"] == "over"
    assert ada.get(route).json()["own"]["moves"] == line[:3]
    assert ada.get(route).json()["rival"]["opening"]["stock"][-1] == "??"


def test_two_who_meet_get_a_deal_that_nobody_can_see_until_their_race_is_over(
    line, ada, bob, clock
):
    def deal_of(race):
        return Race.objects.get(pk=race.id).deal

    earlier, game = begin(ada, clock)
    ada.play(game, line)
    race = race_now(bob)
    assert deal_of(race) == deal_of(earlier)
    assert race_now(ada).id == race.id
    assert deal_of(race) != deal_of(earlier)
    assert race.column(bob, "ghost") == [(None,), (None,)]

    clock.shift(now.COUNTDOWN)
    scout, _ = begin(viewer := Player(), clock)
    scout.do(viewer, "leave")
    assert deal_of(race) not in (deal_of(scout), deal_of(race_now(viewer)))


def test_nobody_inherits_the_win_of_a_deleted_players_ghost(line, ada, bob, clock):
    ada.play(begin(ada, clock)[1], line)
    race, game = begin(bob, clock)
    clock.shift(5)
    bob.play(game, line)
    ada.submit("/accounts/delete/", password=PASSWORD)
    room = race.seen_by(bob)
    assert (room["winner"], room["winner_deleted"], room["racers"][0]["rank"]) == (None, True, 2)


def test_a_deal_without_a_race_has_no_such_attribute(spare):
    assert not hasattr(Deal.objects.get(), "race")
