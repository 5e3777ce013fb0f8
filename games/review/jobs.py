"""The worker's job for analyses. It runs one search at a time, so that players share it fairly."""

from dataclasses import asdict, replace
from datetime import timedelta

from django.utils import timezone

from games.engine.moves import play
from games.engine.notation import parse_move
from games.engine.position import Position, opening
from games.models import Analysis, Deal
from games.review.findings import Findings
from games.review.leases import lease_next
from games.solver.solve import shorten, solve

LAST_POSITION_SECONDS = 5.0
SECONDS = 2.0
LEASE = timedelta(seconds=30)
MAX_TURNS = 50
"""More than bisection needs. It ends an analysis on which workers keep failing."""


def run_next_search() -> bool:
    analysis = _lease_next()
    if analysis is None:
        return False
    findings, done = Findings(**analysis.findings), True
    if analysis.turns <= MAX_TURNS:
        findings, done = _advance(findings, analysis.game.deal)
    # If the player has asked again meanwhile, the lease is gone and this changes nothing.
    leased = Analysis.objects.filter(pk=analysis.pk, due_at=analysis.due_at)
    leased.update(findings=asdict(findings), done=done, due_at=timezone.now())
    return True


def _lease_next() -> Analysis | None:
    return lease_next(Analysis, LEASE)


def _advance(findings: Findings, deal: Deal) -> tuple[Findings, bool]:
    """The findings after one more search, and whether that was the last."""
    number = findings.next_position
    if number is not None:
        seconds = LAST_POSITION_SECONDS if number == len(findings.moves) else SECONDS
        solution = solve(_after(deal, findings.moves[:number]), seconds=seconds)
        return findings.learning(number, solution), False
    if not findings.win:
        return findings, True
    # If the player won, shorten the whole line. Otherwise keep their moves up to the last winnable
    # position.
    kept = [] if findings.win == findings.moves else findings.moves[: findings.last_winnable]
    ending = shorten(_after(deal, kept), findings.win[len(kept) :], seconds=SECONDS)
    return replace(findings, win=kept + ending), True


def _after(deal: Deal, moves: list[str]) -> Position:
    position = opening(deal.rules, deal.seed)
    for move in moves:
        position = play(position, parse_move(move))
    return position
