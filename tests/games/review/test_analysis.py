from datetime import timedelta

import pytest

from games.engine.position import is_won, opening
from games.engine.variants import IRMGARD
from games.models import Analysis
from games.review import jobs as review_jobs
from games.solver.solve import solve
from games.worker.job_threads import record_heartbeat
from tests.players import banking, refusal, standings
from tests.positions import play_line
from tests.vectors import thrown_away, winning_line

SEED, LINE = winning_line()


@pytest.fixture(autouse=True)
def budgets(monkeypatch):
    """The verdict is waited for however slow the machine; the rest may stay unknown."""
    monkeypatch.setattr(review_jobs, "LAST_POSITION_SECONDS", 600)
    monkeypatch.setattr(review_jobs, "SECONDS", 0.2)


def ask(player, game):
    return player.post(f"games/{game['id']}/analysis")


def answer(player, game):
    assert ask(player, game).status_code == 200
    while review_jobs.run_next_search():
        pass
    return player.get(f"games/{game['id']}/analysis").json()


def test_a_winnable_game_gets_a_line_that_the_server_accepts(ada):
    game = ada.play(ada.start(SEED), [*LINE[:20], "undo"])
    assert ask(ada, game).json()["verdict"] is None
    report = answer(ada, game)
    assert (report["verdict"], report["last_winnable"], report["done"]) == ("winnable", 19, True)
    assert ada.play(game, report["win"][19:])["status"] == "won"


def test_a_lost_game_shows_where_it_turned(ada, monkeypatch):
    monkeypatch.setattr(
        review_jobs, "solve", lambda position, seconds: solve(position, seconds=600)
    )
    seed, moves = thrown_away()
    report = answer(ada, ada.play(ada.start(seed), moves))
    assert (report["verdict"], report["last_winnable"], report["first_lost"]) == ("lost", 56, 57)
    assert report["win"][:56] == moves[:56]
    assert is_won(play_line(opening(IRMGARD, seed), report["win"]))


def test_asking_freezes_the_result_and_the_win_is_counted_apart(ada):
    start = banking(LINE, 5)
    game = ada.play(ada.start(SEED), start)
    ask(ada, game)
    assert ada.play(game, LINE[len(start) :])["assisted_from"] == len(start)
    assert standings(ada.seed_board(SEED)) == [("ada", 5, len(start))]
    figures = ada.get("me/stats").json()
    assert (figures["played"], figures["won"], figures["assisted_wins"]) == (1, 0, 1)

    ada.play(ada.start(SEED), LINE)
    assert standings(ada.seed_board(SEED)) == [("ada", 104, len(LINE))]


def test_reviewing_a_win_keeps_it_and_shows_the_solvers(ada):
    detour = next(index for index, move in enumerate(LINE) if move == "deal")
    game = ada.play(ada.start(SEED), [*LINE[:detour], "deal", "undo", *LINE[detour:]])
    report = answer(ada, game)
    assert (report["verdict"], report["last_winnable"]) == ("winnable", len(LINE))
    assert len(report["win"]) <= len(LINE)
    assert is_won(play_line(opening(IRMGARD, SEED), report["win"]))
    assert ada.get("me/stats").json()["won"] == 1


def test_playing_on_from_a_review_is_assisted(ada):
    game = ada.play(ada.start(SEED), LINE[:1])
    ask(ada, game)
    for fields in ({"fork_of": game["id"]}, {"assisted": True}):
        assert ada.play(ada.start(SEED, **fields), LINE)["assisted_from"] == 0
    assert standings(ada.seed_board(SEED)) == [("ada", 1, 1)]


def test_a_sealed_deal_is_refused_until_it_closes(ada, daily, clock):
    game = ada.start_daily()
    assert refusal(ask(ada, game)) == (409, "sealed")
    assert ada.fetch(game)["assisted_from"] is None
    clock.shift(timedelta(hours=13))
    assert ask(ada, game).status_code == 200


def test_a_player_has_only_so_many_waiting(ada, bob, allow):
    assert [ask(ada, ada.start(SEED)).status_code for _ in range(3)] == [200, 200, 429]
    allow("ANALYSES", 1)
    first, second = bob.start(SEED), bob.start(SEED)
    assert [ask(bob, game).status_code for game in (first, first, second)] == [200, 200, 429]
    assert bob.fetch(second)["assisted_from"] is None


def test_work_that_a_dead_worker_held_is_taken_up_again(ada, clock):
    game = ada.play(ada.start(SEED), LINE[:-3])
    ask(ada, game)
    assert review_jobs._lease_next()
    assert not review_jobs.run_next_search()
    clock.shift(review_jobs.LEASE)
    assert review_jobs.run_next_search()
    assert ada.get(f"games/{game['id']}/analysis").json()["verdict"] == "winnable"


def test_work_on_which_workers_keep_dying_is_given_up(ada):
    game = ada.start(SEED)
    ask(ada, game)
    Analysis.objects.update(turns=review_jobs.MAX_TURNS)
    report = answer(ada, game)
    assert (report["done"], report["verdict"]) == (True, None)


def test_the_answer_says_whether_a_worker_is_running(ada):
    game = ada.start(SEED)
    assert not ask(ada, game).json()["solver_is_running"]
    record_heartbeat()
    assert ask(ada, game).json()["solver_is_running"]
