import io
from datetime import timedelta
from functools import partial

import pytest
from django.core.management import CommandError, call_command

from accounts.models import User
from games.models import BestRush, Puzzle, PuzzleAttempt
from games.puzzles import jobs
from games.puzzles.library import all_puzzles
from games.puzzles.shipped import shipped
from games.worker.cleanup import delete_expired
from tests.players import Player, refusal
from tests.puzzles import attempt, rush, solution, solve

FIRST, SECOND, THIRD = shipped()[:3]


def progress(player):
    return player.get("me/puzzles").json()


def served(player, **query):
    return player.get("puzzles", **query).json()["results"]


def verify(*arguments):
    call_command("verify", *arguments, stdout=io.StringIO(), stderr=io.StringIO())


def test_a_stranger_is_served_puzzles_without_solutions_and_stays_a_stranger(visitor):
    puzzles = served(visitor, count=80)
    assert len({puzzle["id"] for puzzle in puzzles}) == 50
    assert set(puzzles[0]) == {"id", "variant", "board", "goal", "rating", "themes"}
    assert all(abs(puzzle["rating"] - 900) < 100 for puzzle in puzzles)
    assert all(("cards" in p["goal"]) == (p["goal"]["kind"] == "bank") for p in puzzles)
    assert Puzzle.objects.count() >= 2000
    assert not User.objects.exists()


def test_puzzles_follow_the_rating_and_the_theme_and_are_not_served_again(ada):
    for problem in [each for each in shipped() if 1500 < each.rating < 1600][:6]:
        rating = solve(ada, problem)["rating"]
    assert rating > 1400
    assert all(abs(puzzle["rating"] - rating) < 250 for puzzle in served(ada, count=10))
    Puzzle.objects.exclude(attempts=None).update(rating=rating - 100)
    tried = set(PuzzleAttempt.objects.values_list("puzzle", flat=True))
    assert not tried & {puzzle["id"] for puzzle in served(ada, count=50)}
    assert all("split_run" in p["themes"] for p in served(ada, count=5, theme="split_run"))


def test_the_first_try_rates_both_and_a_repeat_rates_neither(visitor):
    answer = solve(visitor, FIRST)
    assert answer["solved"]
    assert answer["rating"] == 1000 + answer["change"] > 1000
    lowered = Puzzle.objects.get(pk=FIRST.id).rating
    assert lowered < FIRST.rating
    assert solve(visitor, FIRST) == answer | {"change": None}
    assert attempt(visitor, FIRST, []).json() == answer | {"solved": False, "change": None}
    assert Puzzle.objects.get(pk=FIRST.id).rating == lowered


def test_solving_it_after_a_failure_wins_nothing_back(ada):
    failed = attempt(ada, FIRST, []).json()
    assert failed["rating"] < 1000
    assert solve(ada, FIRST) == {"solved": True, "rating": failed["rating"], "change": None}
    assert (progress(ada)["tried"], progress(ada)["solved"]) == (1, 0)


def test_uploads_at_once_rate_once(at_once):
    ada = Player().sign_up("ada")
    all_puzzles()
    answers = at_once(*[partial(solve, ada.other_tab(), FIRST) for _ in range(3)])
    assert [answer["change"] for answer in answers].count(None) == 2
    assert len({answer["rating"] for answer in answers}) == 1


def test_the_server_believes_only_the_moves(ada):
    line = solution(FIRST)
    for moves in (line[:-1], [*line, line[-1]], ["deal", *line], ["aa", *line[1:]], ["j*"]):
        assert not attempt(ada, FIRST, moves, solved=True).json()["solved"]


@pytest.mark.parametrize("moves", [None, "ab", ["undo"], ["a b"], [1], ["ab"] * 51])
def test_a_malformed_attempt_costs_nothing(visitor, moves):
    assert refusal(attempt(visitor, FIRST, moves)) == (400, "malformed")
    assert not User.objects.exists()


def test_an_unknown_puzzle_and_another_players_attempt_are_refused(ada, bob):
    assert refusal(ada.post("puzzles/0000000000/attempts", {"moves": []})) == (404, "not_found")
    owner = bob.get("me").json()["id"]
    assert refusal(attempt(ada, FIRST, [], owner=owner)) == (409, "other_player")
    assert not PuzzleAttempt.objects.exists()


def test_a_bot_is_rated_and_leaves_the_puzzle_alone(ada):
    ada.submit("/accounts/bot/", bot="on")
    assert solve(ada, FIRST)["change"] > 0
    assert Puzzle.objects.get(pk=FIRST.id).rating == FIRST.rating


def test_a_sign_in_keeps_the_accounts_first_try_and_the_better_rush(ada, visitor):
    attempt(ada, FIRST, [])
    rush(ada, [FIRST])
    solve(visitor, FIRST)
    solve(visitor, SECOND)
    rush(visitor, [FIRST, SECOND])
    guest = visitor.get("me").json()["id"]
    merged = progress(visitor.sign_in("ada"))
    assert (merged["tried"], merged["solved"], merged["best_rush"]) == (2, 1, 2)
    first, second = (point["rating"] for point in merged["history"])
    assert first < 1000
    assert first < second == merged["rating"]
    assert attempt(visitor, THIRD, [], owner=guest).json()["change"] <= 0
    verify()


def test_signing_in_asks_about_a_guest_who_has_only_tried_puzzles(visitor):
    assert " hidden disabled>" in visitor.client.get("/accounts/login/").text
    attempt(visitor, FIRST, [])
    assert " hidden disabled>" not in visitor.client.get("/accounts/login/").text


def test_a_rush_is_replayed_and_only_the_best_is_kept(visitor):
    assert rush(visitor, [FIRST, SECOND]) == {"score": 2, "best": 2}
    assert rush(visitor, [FIRST, FIRST]) == {"score": 1, "best": 2}
    misses = [{"puzzle": each.id, "moves": []} for each in shipped()[3:6]]
    late = [{"puzzle": each.id, "moves": solution(each)} for each in (FIRST, SECOND, THIRD)]
    assert visitor.post("me/rushes", {"attempts": misses + late}).json()["score"] == 0
    assert visitor.post("me/rushes", {"attempts": misses[1:] + late}).json()["best"] == 3
    assert progress(visitor)["tried"] == 0


def test_the_puzzle_of_the_day_changes_at_midnight(ada, clock):
    ada.sign_in("ada")
    daily = progress(ada)["daily"]
    ada.post(f"puzzles/{daily['id']}/attempts", {"moves": []})
    assert progress(ada)["daily"] == daily | {"solved": False}
    clock.shift(timedelta(hours=12))
    assert progress(ada)["daily"]["id"] != daily["id"]
    assert progress(ada)["daily"]["solved"] is None


@pytest.mark.parametrize(
    ("model", "damage"),
    [(PuzzleAttempt, {"solved": False}), (PuzzleAttempt, {"rating": 2}), (BestRush, {"score": 9})],
)
def test_verify_finds_and_repairs_damage(ada, model, damage):
    solve(ada, FIRST)
    rush(ada, [FIRST])
    sound = progress(ada)
    model.objects.update(**damage)
    with pytest.raises(CommandError):
        verify()
    verify("--repair")
    assert progress(ada) == sound


def test_a_guest_who_only_solves_puzzles_is_not_cleared_out(db, clock):
    solve(Player(), FIRST)
    rush(Player(), [FIRST])
    rush(Player(), [])
    clock.shift(timedelta(days=40))
    delete_expired()
    assert User.objects.count() == 2


def test_the_worker_adds_puzzles_up_to_its_daily_number(ada, clock, monkeypatch):
    monkeypatch.setattr(jobs, "A_DAY", 1)
    monkeypatch.setattr(jobs, "SEEDS", range(2, 9))
    while jobs.add_puzzles():
        pass
    mined = Puzzle.objects.filter(mined_at__isnull=False).first()
    assert ada.get(f"puzzles/{mined.pk}").json()["goal"]["moves"] == mined.moves
    clock.shift(timedelta(hours=25))
    assert jobs.add_puzzles()
