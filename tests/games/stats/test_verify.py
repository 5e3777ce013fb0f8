from datetime import timedelta
from io import StringIO

import pytest
from django.core.management import CommandError, call_command
from django.db.models import F

from accounts.models import User
from games.models import CoachReport, Entry, Game, Result, Statistics
from games.moderation.sanctions import set_banned, set_removed
from games.races.rooms import COUNTDOWN
from games.review.reports.jobs import write_next_report
from games.stats import verify as verification
from tests.judges import scripted
from tests.players import Player, banking
from tests.vectors import winning_line

SEED, LINE = winning_line()


def verify(*arguments):
    """Whether it succeeded, and what it printed."""
    output = StringIO()
    try:
        call_command("verify", *arguments, stdout=output, stderr=output)
    except CommandError:
        return False, output.getvalue()
    return True, output.getvalue()


def assert_sound(games):
    succeeded, output = verify()
    assert succeeded, output
    assert f"Replaying game 1 of {games}" in output
    assert f"Games replayed: {games}. Faults: 0." in output


@pytest.fixture
def win(ada):
    """Ada's best of two games on a deal."""
    ada.play(ada.start(SEED), banking(LINE, 2))
    game = ada.play(ada.start(SEED), [*LINE[:5], "undo", *LINE[4:]], elapsed=90)
    ada.get("me/stats")
    return game


def test_assisted_removed_banned_and_unplayed_games_are_sound(win, ada, bob, visitor):
    helped = ada.play(ada.start(SEED), banking(LINE, 3))
    ada.post(f"games/{helped['id']}/analysis")
    assert ada.play(helped, LINE[helped["seq"] :])["assisted_from"] == helped["seq"]
    ada.play(ada.start(SEED, assisted=True), LINE)
    set_removed(Game.objects.get(pk=win["id"]), removed=True)
    ada.start()
    ada.get("me/stats")
    for player in (bob, visitor):
        player.play(player.start(SEED), banking(LINE, 1))
    set_banned(User.objects.get(username="bob"), banned=True)
    assert_sound(games=7)


def test_late_moves_and_outranked_attempts_at_a_daily_are_sound(daily, clock, ada, visitor):
    early, late = banking(daily[1], 1), banking(daily[1], 3)
    game = ada.play(ada.start_daily(), early)
    visitor.play(visitor.start_daily(), late)
    visitor.sign_in("ada")
    assert_sound(games=2)
    clock.shift(timedelta(hours=13))
    ada.play(game, late[len(early) :])
    assert_sound(games=2)


def test_moves_after_giving_up_a_race_are_sound(clock, ada, bob, spare):
    race = f"races/{ada.post('races').json()['id']}"
    bob.post(f"{race}/join")
    ada.post(f"{race}/start")
    clock.shift(COUNTDOWN)
    game = ada.play(ada.post(f"{race}/play").json(), banking(spare[1], 1))
    clock.shift(timedelta(seconds=1))
    ada.post(f"{race}/leave")
    ada.play(game, banking(spare[1], 2)[game["seq"] :])
    assert_sound(games=1)


@pytest.mark.parametrize(
    ("damage", "report"),
    [
        (lambda: Game.objects.update(cards="nonsense"), "with its cards"),
        (lambda: Game.objects.update(seq=1, most_banked=7), "with its seq, most_banked"),
        (lambda: Result.objects.update(moves=F("moves") - 1), "with its results"),
        (lambda: Result.objects.filter(undo_free=False).delete(), "with its results"),
        (lambda: Result.objects.update(listed=False), "wrong results are listed"),
        (lambda: Statistics.objects.update(summary={"won": 9}), "irmgard statistics"),
    ],
)
def test_damage_is_reported_and_then_repaired(win, ada, damage, report):
    def seen():
        boards = [ada.seed_board(SEED, undo=undo) for undo in ("any", "none")]
        return ada.fetch(win), boards, ada.get("me/stats").json()

    before = seen()
    damage()
    for arguments, should_succeed in [((), False), ((), False), (("--repair",), True)]:
        succeeded, output = verify(*arguments)
        assert (succeeded, report in output) == (should_succeed, True)
    assert seen() == before
    assert_sound(games=2)


@pytest.mark.parametrize(
    "damage",
    [{"seq": 9}, {"undos": 0}, {"variant": "gypsy"}, {"findings": {"moves": [{"move": "ab"}]}}],
)
def test_a_coachs_report_that_is_not_of_its_game_is_deleted(ada, damage):
    game = ada.play(ada.start(SEED), [*LINE[:2], "undo"])
    route = f"games/{game['id']}/report"
    ada.post(route)
    assert_sound(games=1)
    write_next_report(scripted())
    ada.play(game, LINE[1:3])
    assert_sound(games=1)
    CoachReport.objects.update(**damage)
    assert "disagrees with the coach's report" in verify()[1]
    assert verify("--repair")[0]
    assert ada.get(route).status_code == 404


def rewrite_third(**fields):
    entry = Entry.objects.get(number=3)
    Entry.objects.filter(number=3).delete()
    vars(entry).update(fields)
    entry.save(force_insert=True)


@pytest.mark.parametrize(
    ("damage", "report"),
    [
        (lambda: Entry.objects.filter(number=2).delete(), "Move 2 is missing"),
        (lambda: Entry.objects.filter(number=3).delete(), "has 2 of its 3 moves"),
        (lambda: rewrite_third(move="aa"), "Move 3 (aa) is not allowed"),
        (lambda: rewrite_third(move="?"), "Move 3 (?) is not a move"),
        (lambda: rewrite_third(beneath=0), "would be undone wrongly"),
    ],
)
def test_a_broken_log_is_reported_and_its_game_left_alone(ada, damage, report):
    game = ada.play(ada.start(SEED), LINE[:3])
    damage()
    succeeded, output = verify("--repair")
    assert (succeeded, report in output) == (False, True)
    assert ada.fetch(game) == game


def test_a_report_names_no_card_of_a_sealed_game(ada, daily):
    ada.play(ada.start_daily(), daily[1][:3])
    rewrite_third(move="aa")
    assert "It is sealed, so no more is shown." in verify()[1]


def test_a_move_that_lands_during_a_check_is_no_fault(db, monkeypatch):
    player = Player()
    game, replay_log = player.start(SEED), verification.replay_log

    def replay_after_a_move(*arguments):
        player.send(game, banking(LINE, 1))
        return replay_log(*arguments)

    monkeypatch.setattr(verification, "replay_log", replay_after_a_move)
    assert_sound(games=1)
    assert player.log(game) == banking(LINE, 1)
