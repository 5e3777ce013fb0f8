"""Checks that a stored report is about its game. It does not ask the coach again."""

from collections.abc import Iterator
from functools import partial
from uuid import UUID

from accounts.models import User
from games.models import CoachReport
from games.review.reports.jobs import reported_moves
from games.stats.verify import Fault, run_check


def audit_report(player: User, game_id: UUID, *, repair: bool) -> list[Fault]:
    """The game's log must be sound. A wrong report is deleted, and can be asked for again."""
    return run_check(partial(_check, game_id=game_id), player, repair=repair)


def _check(player: User, game_id: UUID) -> Iterator[Fault]:
    reports = CoachReport.objects.filter(game=game_id, game__player=player)
    for report in reports.select_related("game__deal"):
        if not _agrees_with_game(report):
            yield Fault(f"Game {game_id}: it disagrees with the coach's report.", reports.delete)


def _agrees_with_game(report: CoachReport) -> bool:
    game, moves = report.game, reported_moves(report)
    copied = report.player_id, report.variant, report.played_at
    return (
        copied == (game.player_id, game.deal.variant, game.started_at)
        and report.seq <= game.seq
        and report.seq - 2 * report.undos == len(moves)
        and (not report.findings or [row["move"] for row in report.findings["moves"]] == moves)
    )
