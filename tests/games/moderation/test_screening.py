from datetime import timedelta
from random import Random

import pytest
from django.core.management import call_command

from games.coach.hint import hint
from games.engine.hint import hint as plain_hint
from games.engine.notation import format_move
from games.engine.position import opening
from games.engine.rules import legal_moves
from games.engine.variants import IRMGARD
from games.management.commands import worker
from games.models import Daily, Flag, Proof, Screening
from games.moderation import screening
from games.worker import job_threads
from tests.people import act
from tests.positions import play_line


@pytest.fixture
def attempt(daily, clock):
    """Plays the daily, taking this long over each move."""

    def play(player, moves, seconds_each=5):
        game = player.start_daily()
        clock.shift(timedelta(seconds=seconds_each * len(moves)))
        return player.play(game, moves)

    return play


@pytest.fixture
def findings(clock):
    def screen():
        clock.shift(screening.QUIET)
        while screening.screen_contests():
            pass
        return [(flag.game.player.name, flag.ground) for flag in Flag.objects.order_by("pk")]

    return screen


def own_line(seed, whim):
    """Past the checkpoint, with a card banked where one can be and otherwise moves at random."""
    position, line, chance = opening(IRMGARD, seed), [], Random(whim)
    while line.count("deal") < screening.CHECKPOINT_ROW:
        legal = sorted(map(format_move, legal_moves(position)))
        banks = [move for move in legal if move.endswith("*")]
        line.append("deal" if len(line) % 8 == 7 else chance.choice(banks or legal))
        position = play_line(position, line[-1:])
    return line


def test_the_workers_jobs_flag_a_suspect_game(
    transactional_db, ada, daily, attempt, clock, monkeypatch
):
    attempt(ada, daily[1][:100], seconds_each=0.3)
    clock.shift(screening.QUIET)
    started = []
    monkeypatch.setattr(job_threads, "start_job_thread", started.extend)
    monkeypatch.setattr(worker, "_start_solving", lambda failed: None)
    monkeypatch.setattr(worker, "BELOW_THE_WEB_PROCESS", 0)
    monkeypatch.setattr("signal.signal", lambda number, handler: None)
    # No process has the id -1, so the command starts its jobs and then returns.
    call_command("worker", parent=-1)
    for job in started:
        job.work()
    assert [flag.ground for flag in Flag.objects.all()] == ["pace"]


@pytest.mark.parametrize(("seconds_each", "flags"), [(0.3, [("ada", "pace")]), (3, [])])
def test_an_implausible_pace_is_flagged(ada, daily, attempt, findings, seconds_each, flags):
    attempt(ada, daily[1][:100], seconds_each)
    assert findings() == flags


def test_a_win_near_par_is_flagged(ada, daily, attempt, findings):
    moves = attempt(ada, daily[1])["seq"]
    Proof.objects.create(deal=Daily.objects.get().deal, line=daily[1], par=moves - 20)
    assert findings() == []
    Screening.objects.all().delete()
    Proof.objects.update(par=moves - 2)
    assert findings() == [("ada", "near_par")]


def test_a_line_scouted_as_a_guest_is_flagged_though_padded(
    ada, bob, visitor, daily, attempt, findings
):
    line = own_line(daily[0], 1)
    scouted = attempt(visitor, line)
    attempt(ada, ["deal", "undo", *line])
    attempt(bob, own_line(daily[0], 2))
    assert findings() == [("ada", "same_line")]
    assert str(Flag.objects.get().twin_id) == scouted["id"]


@pytest.mark.parametrize("choose", [plain_hint, hint], ids=["plain", "coach"])
def test_players_who_follow_a_hint_are_not_copying(ada, bob, daily, attempt, findings, choose):
    position, line = opening(IRMGARD, daily[0]), []
    while line.count("deal") < screening.CHECKPOINT_ROW:
        line.append(format_move(choose(position).moves[0]))
        position = play_line(position, line[-1:])
    for player in (ada, bob):
        attempt(player, line)
    assert findings() == []
    assert Screening.objects.count() == 2


def test_bots_and_open_games_are_left_alone(ada, bob, daily, attempt, findings):
    ada.submit("/accounts/bot/", bot="on")
    attempt(ada, daily[1][:100], 0)
    bob.play(bob.start(daily[0]), daily[1])
    assert findings() == []


def test_a_game_waits_for_a_pause_and_is_judged_once(ada, staff, daily, attempt, findings):
    game = attempt(ada, daily[1][:100], 0)
    screening.screen_contests()
    assert not Screening.objects.exists()
    findings()
    act(staff, "games/flag", "dismiss", Flag.objects.get().pk)
    ada.play(game, ["undo"])
    findings()
    assert (Screening.objects.get().seq, Flag.objects.get().verdict) == (101, "dismissed")
