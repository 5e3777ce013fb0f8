import json
from datetime import timedelta

import pytest

from games.models import CoachReport
from games.review import jobs as analysis_jobs
from games.review.leases import lease_next
from games.review.reports import asking, jobs
from games.worker import job_threads
from tests.judges import scripted
from tests.people import body_of
from tests.players import banking, refusal, standings
from tests.vectors import winning_line

SEED, LINE = winning_line()


def ask(player, game):
    return player.post(f"games/{game['id']}/report")


def read(player, game):
    return player.get(f"games/{game['id']}/report")


def work(judge=None):
    """How many reports were written."""
    written = 0
    while jobs.write_next_report(judge or scripted()):
        written += 1
    return written


def report_on(player, game, judge=None):
    assert ask(player, game).status_code == 200
    work(judge)
    return read(player, game).json()


def is_done(player, game):
    return read(player, game).json()["status"] == "done"


def test_a_report_waits_and_then_has_a_row_for_each_move_that_stands(ada):
    game = ada.play(ada.start("1"), ["i*", "undo", "deal", "deal"])
    assert refusal(read(ada, game)) == (404, "not_found")
    waiting = {"status": "waiting", "seq": 4, "worker_is_running": False, "undos": 1}
    waiting |= {"accuracy": None, "final_chance": None, "summary": None}
    waiting |= {"mistakes": [], "moves": []}
    assert ask(ada, game).json() == read(ada, game).json() == waiting

    work(scripted({1: 0.25}, {1: -0.125}, first_chance=0.5))
    job_threads.record_heartbeat()
    report = read(ada, game).json()
    first, second = report.pop("moves")
    assert report == {
        "status": "done",
        "seq": 4,
        "worker_is_running": True,
        "undos": 1,
        "accuracy": 7,
        "final_chance": 0.125,
        "mistakes": [1],
        "summary": {
            "code": "one_mistake",
            "text": "One choice cost you more than all the others together.",
        },
    }
    assert [first[name] for name in ("number", "chance", "loss", "luck")] == [1, 0.5, 0.25, -0.125]
    assert first["reason"]["code"].startswith("deals_before_")
    assert first["better"][0] in ada.start("1")["legal"]
    unblamed = {"loss": 0, "luck": 0, "better": [], "reason": None}
    assert second == {"number": 2, "move": "deal", "chance": 0.125, **unblamed}


def test_the_three_costliest_mistakes_are_named(ada):
    judge = scripted({1: 0.05, 2: 0.1, 3: 0.06, 4: 0.2, 5: 0.049})
    assert report_on(ada, ada.play(ada.start(SEED), LINE[:5]), judge)["mistakes"] == [4, 2, 3]
    judge = scripted({1: 0.05, 2: 0.049})
    assert report_on(ada, ada.play(ada.start(SEED), LINE[:5]), judge)["mistakes"] == [1]


def test_one_report_is_read_in_each_language(ada):
    game = ada.play(ada.start("1"), ["deal"])
    english = report_on(ada, game, scripted({1: 0.4}))
    german = ada.client.get(f"/api/v1/games/{game['id']}/report", headers={"Accept-Language": "de"})
    assert english["moves"][0]["reason"]["text"].startswith("You dealt while")
    assert german.json()["moves"][0]["reason"]["text"].startswith("Sie haben ausgeteilt")
    assert german.json()["summary"]["text"].startswith("Eine Entscheidung")


def test_a_game_with_no_moves_has_no_accuracy(ada):
    report = report_on(ada, ada.start())
    assert (report["accuracy"], report["summary"]["code"]) == (None, "no_moves")


def test_asking_again_does_no_work_and_spends_no_allowance(ada, allow):
    allow("COACH_REPORTS", 1)
    game = ada.play(ada.start(SEED), LINE[:5])
    assert ask(ada, game).json() == ask(ada, game).json()
    assert work() == 1
    assert ask(ada, game).json()["status"] == "done"
    assert work() == 0
    other = ada.start()
    assert refusal(ask(ada, other)) == (429, "rate_limited")
    assert ada.fetch(other)["assisted_from"] is None


def test_two_devices_that_ask_at_once_get_one_report(at_once, ada):
    game, tab = ada.play(ada.start(SEED), LINE[:5]), ada.other_tab()
    answers = at_once(lambda: ask(ada, game), lambda: ask(tab, game))
    assert [answer.status_code for answer in answers] == [200, 200]
    assert sum(at_once(work, work)) == 1


def test_a_game_that_moved_on_keeps_its_report_until_asked_again(ada):
    game = ada.play(ada.start(SEED), LINE[:5])
    ask(ada, game)
    ada.play(game, ["undo", *LINE[4:8]])
    work()
    earlier = read(ada, game).json()
    assert (earlier["seq"], earlier["undos"], len(earlier["moves"])) == (5, 0, 5)
    assert ask(ada, game).json()["moves"] == []
    work()
    assert [row["move"] for row in read(ada, game).json()["moves"]] == LINE[:8]


def test_a_report_overtaken_by_a_later_question_is_not_stored(ada):
    game = ada.play(ada.start(SEED), LINE[:5])
    ask(ada, game)

    def overtaken(start, moves):
        ask(ada, ada.play(game, LINE[5:7]))
        return scripted()(start, moves)

    jobs.write_next_report(overtaken)
    assert not is_done(ada, game)
    work()
    assert len(read(ada, game).json()["moves"]) == 7


def test_asking_about_an_unfinished_game_freezes_its_result(ada):
    start = banking(LINE, 5)
    game = ada.play(ada.start(SEED), start)
    ask(ada, game)
    assert ada.play(game, LINE[len(start) :])["assisted_from"] == len(start)
    assert standings(ada.seed_board(SEED)) == [("ada", 5, len(start))]
    assert ada.get("me/stats").json()["assisted_wins"] == 1


def test_a_report_on_a_win_takes_nothing_away(ada):
    game = ada.play(ada.start(SEED), LINE)
    assert report_on(ada, game)["summary"]["code"] == "won_well"
    assert ada.fetch(game) == game
    assert standings(ada.seed_board(SEED)) == [("ada", 104, len(LINE))]
    assert ada.get("me/stats").json()["won"] == 1


def test_a_sealed_deal_is_refused_until_it_closes_even_when_won(ada, daily, clock):
    game = ada.play(ada.start_daily(), daily[1])
    assert refusal(ask(ada, game)) == refusal(read(ada, game)) == (409, "sealed")
    assert work() == 0
    clock.shift(timedelta(hours=13))
    leaderboard = ada.daily_board("2025-03-10")
    assert len(report_on(ada, game)["moves"]) == len(daily[1])
    assert ada.daily_board("2025-03-10") == leaderboard


def test_a_full_log_is_judged_by_the_moves_that_stand(ada):
    game = ada.start(SEED)
    for _ in range(19):
        game = ada.play(game, ["deal", "undo"] * 500)
    game = ada.play(game, [*["deal", "undo"] * 495, *LINE[:10]])
    report = report_on(ada, game)
    assert (report["seq"], report["undos"], len(report["moves"])) == (20_000, 9995, 10)


def test_too_many_standing_moves_are_refused_and_the_game_is_left_unassisted(ada, monkeypatch):
    monkeypatch.setattr(asking, "MAX_MOVES", 5)
    game = ada.play(ada.start(SEED), LINE[:6])
    assert refusal(ask(ada, game)) == (413, "too_large")
    assert ada.fetch(game)["assisted_from"] is None
    assert ask(ada, ada.play(game, ["undo"])).status_code == 200


def test_a_player_has_only_so_many_waiting(ada, bob):
    assert [ask(ada, ada.start()).status_code for _ in range(4)] == [200, 200, 200, 429]
    assert ask(bob, bob.start()).status_code == 200


def test_players_take_turns(ada, bob, clock):
    questions = [(player, player.start()) for player in (ada, ada, ada, bob)]
    for question in questions:
        ask(*question)
        clock.shift(timedelta(seconds=1))
    for _ in range(2):
        jobs.write_next_report(scripted())
    assert [is_done(*question) for question in questions] == [True, False, False, True]


def test_reports_and_searches_take_turns_once_the_coach_is_ready(ada, monkeypatch):
    turns = []
    monkeypatch.setattr(analysis_jobs, "run_next_search", lambda: turns.append("search") or True)

    def judge(start, moves):
        turns.append("report")
        return scripted()(start, moves)

    for _ in range(2):
        ask(ada, ada.start())
    questions = job_threads.Questions()
    questions.answer_next()
    questions.judge = judge
    for _ in range(3):
        questions.answer_next()
    assert turns == ["search", "search", "report", "search", "report", "search"]


def test_a_report_that_a_dead_worker_held_is_taken_up_again(ada, clock):
    game = ada.start()
    ask(ada, game)
    assert lease_next(CoachReport, jobs.LEASE)
    assert work() == 0
    clock.shift(jobs.LEASE)
    assert work() == 1
    assert read(ada, game).json()["summary"]["code"] == "no_moves"


def test_a_slow_workers_report_is_kept_though_its_lease_was_taken_over(ada, clock):
    def slow(start, moves):
        clock.shift(jobs.LEASE)
        assert lease_next(CoachReport, jobs.LEASE)
        return scripted()(start, moves)

    assert report_on(ada, ada.start(), slow)["summary"]["code"] == "no_moves"


@pytest.mark.parametrize("how", ["raises", "kills its workers"])
def test_a_report_on_which_the_coach_fails_says_so_and_can_be_asked_for_again(ada, how):
    game = ada.play(ada.start(SEED), LINE[:3])
    ask(ada, game)
    if how == "raises":
        work(lambda start, moves: 1 / 0)
    else:
        CoachReport.objects.update(turns=jobs.MAX_TURNS)
        work()
    failed = read(ada, game).json()
    assert (failed["status"], failed["summary"]["code"], failed["moves"]) == ("done", "failed", [])
    assert len(report_on(ada, game)["moves"]) == 3


def test_a_guest_who_signs_in_while_the_coach_works_finds_the_report(ada, visitor):
    game = visitor.play(visitor.start(SEED), LINE[:5])

    def overtaken(start, moves):
        visitor.sign_in("ada")
        return scripted()(start, moves)

    assert report_on(visitor, game, overtaken) == read(ada, game).json()
    assert [each["id"] for each in ada.get("me/accuracy").json()["games"]] == [game["id"]]


def test_a_player_who_is_deleted_while_the_coach_works_leaves_no_report(visitor):
    ask(visitor, visitor.play(visitor.start(SEED), LINE[:5]))

    def overtaken(start, moves):
        visitor.submit("/accounts/delete/")
        return scripted()(start, moves)

    assert work(overtaken) == 1
    assert not CoachReport.objects.exists()


def test_the_export_holds_the_report(ada):
    report = report_on(ada, ada.play(ada.start(SEED), LINE[:3]), scripted({2: 0.1}))
    [game] = json.loads(body_of(ada.client.get("/accounts/export.json")))["games"]
    assert game["coach_report"]["accuracy"] == report["accuracy"]
    assert [row["loss"] for row in game["coach_report"]["findings"]["moves"]] == [0, 0.1, 0]
