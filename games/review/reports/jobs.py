"""The worker's job for reports. It writes one at a time, and players take turns."""

import logging
from collections.abc import Callable, Sequence
from datetime import timedelta

from django.utils import timezone

from games.coach.judgement import GameJudgement
from games.engine.notation import Move, parse_move
from games.engine.position import Position, opening
from games.models import CoachReport
from games.review.findings import moves_not_undone
from games.review.leases import lease_next
from games.review.reports.findings import write_up

logger = logging.getLogger(__name__)

Judge = Callable[[Position, Sequence[Move]], GameJudgement]

LEASE = timedelta(seconds=30)
MAX_TURNS = 3
"""It ends a report on which workers keep dying."""


def write_next_report(judge: Judge) -> bool:
    report = lease_next(CoachReport, LEASE)
    if report is None:
        return False
    fields = _judged(report, judge) if report.turns <= MAX_TURNS else {}
    # If the player has since asked about a later position, or another worker has written this
    # report, nothing matches. A lease that has merely run out loses no work.
    unwritten = CoachReport.objects.filter(pk=report.pk, seq=report.seq, findings__isnull=True)
    unwritten.update(done=True, **fields)
    _send_to_back(report)
    return True


def reported_moves(report: CoachReport) -> list[str]:
    """The moves that stood when the player asked."""
    log = report.game.entries.filter(number__lte=report.seq)
    return moves_not_undone(log.values_list("move", flat=True))


def _judged(report: CoachReport, judge: Judge) -> dict[str, object]:
    """Empty if the coach fails, which it would do again on the same game."""
    moves = list(map(parse_move, reported_moves(report)))
    start = opening(report.game.deal.rules, report.game.deal.seed)
    try:
        return write_up(start, moves, judge(start, moves))._asdict()
    except Exception:
        logger.exception("The coach could not judge game %s", report.pk)
        return {}


def _send_to_back(served: CoachReport) -> None:
    """This player's other reports wait for those of everybody else."""
    now = timezone.now()
    waiting = CoachReport.objects.filter(player=served.player_id, done=False, due_at__lte=now)
    waiting.update(due_at=now)
