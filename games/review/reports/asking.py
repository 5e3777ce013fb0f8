"""Asking the coach for a report on a game, and reading it."""

from typing import Annotated, TypedDict
from uuid import UUID

from django.db import transaction
from django.utils.translation import gettext_lazy as _

from accounts.models import User
from games.json_types import OneOf
from games.models import CoachReport, Game, Heartbeat
from games.play import rates
from games.play.access import lock_player, own_game
from games.play.refusals import NotFound, RateLimited, Sealed, TooLarge
from games.play.wording import lazy_number
from games.review.assistance import mark_assisted
from games.review.reports.findings import Findings, StoredMove
from games.review.reports.summary import Summary
from games.review.reports.wording import reason_text, summary_text

MAX_WAITING = 3
MAX_MOVES = 1000
"""That stand. A long game has about 300, and the coach's time grows with their number."""
MISTAKES_NAMED = 3


class Sentence(TypedDict):
    code: str
    text: Annotated[str, "In the request's language."]


class ReportedMove(TypedDict):
    number: Annotated[int, "Its place among the moves that stand, from 1."]
    move: str
    chance: Annotated[float, "Of winning, before the move. The next is `chance - loss + luck`."]
    loss: Annotated[float, "Given up against the coach's best, before any card showed."]
    luck: Annotated[float, "The change that the cards which it showed then made."]
    better: Annotated[list[str], "The coach's line from before the move. Empty if none was lost."]
    reason: Annotated[Sentence | None, "A fact that explains the loss."]


class Report(TypedDict):
    """While it waits, it has no figures and no moves."""

    status: Annotated[str, OneOf(["waiting", "done"])]
    seq: Annotated[int, "The game's, when the coach was asked."]
    worker_is_running: bool
    accuracy: Annotated[int | None, "From 0 to 100. Null if no choice mattered."]
    final_chance: float | None
    undos: Annotated[int, "The coach ignores the moves that they took back."]
    summary: Sentence | None
    mistakes: Annotated[list[int], "The numbers of up to three moves, costliest first."]
    moves: list[ReportedMove]


@transaction.atomic
def ask_coach(*, player: User, game_id: UUID) -> CoachReport:
    """Queues a report unless there is one on the game as it stands."""
    game = own_game(lock_player(player.pk), game_id)
    _refuse_if_sealed(game)
    earlier = CoachReport.objects.filter(game=game).first()
    if earlier and earlier.seq == game.seq and not earlier.has_failed:
        return earlier
    if game.seq - 2 * game.undos > MAX_MOVES:
        raise TooLarge(
            _("The coach judges games of up to %(most)s moves, not counting those that you undid."),
            most=lazy_number(MAX_MOVES),
        )
    _take_place_in_queue(game)
    if not game.is_won:
        mark_assisted(game)
    report = CoachReport(
        game=game,
        player=game.player,
        variant=game.deal.variant,
        played_at=game.started_at,
        seq=game.seq,
        undos=game.undos,
    )
    report.save()
    return report


def stored_report(game: Game) -> CoachReport:
    _refuse_if_sealed(game)
    if report := CoachReport.objects.filter(game=game).first():
        return report
    raise NotFound(_("The coach has not been asked about this game."))


def describe_report(report: CoachReport) -> Report:
    findings: Findings | None = report.findings
    summary = findings["summary"] if findings else Summary.FAILED
    rows = findings["moves"] if findings else []
    return {
        "status": "done" if report.done else "waiting",
        "seq": report.seq,
        "worker_is_running": Heartbeat.is_heard(),
        "accuracy": report.accuracy,
        "final_chance": findings["final_chance"] if findings else None,
        "undos": report.undos,
        "summary": {"code": summary, "text": summary_text(summary)} if report.done else None,
        "mistakes": [mistake["number"] for mistake in report.mistakes[:MISTAKES_NAMED]],
        "moves": [describe_move(number, row) for number, row in enumerate(rows, 1)],
    }


def _refuse_if_sealed(game: Game) -> None:
    if game.is_sealed:
        raise Sealed(_("The coach does not look at a sealed deal. Ask again once it has closed."))


def _take_place_in_queue(game: Game) -> None:
    waiting = CoachReport.objects.filter(player=game.player, done=False).exclude(game=game)
    if waiting.count() >= MAX_WAITING:
        raise RateLimited("games waiting for the coach", retry_after=10)
    rates.spend(rates.COACH_REPORTS, game.player_id)


def describe_move(number: int, row: StoredMove) -> ReportedMove:
    reason = row["reason"]
    return {
        "number": number,
        "move": row["move"],
        "chance": row["chance"],
        "loss": row["loss"],
        "luck": row["luck"],
        "better": row["better"],
        "reason": {"code": reason["code"], "text": reason_text(reason)} if reason else None,
    }
