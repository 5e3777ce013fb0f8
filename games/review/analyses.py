"""Asking the solver about a game, and reading its answer."""

from dataclasses import asdict
from typing import Annotated, TypedDict
from uuid import UUID

from django.db import transaction
from django.utils.translation import gettext_lazy as _

from accounts.models import User
from games.json_types import OneOf
from games.models import Analysis, Game, Heartbeat
from games.play import rates
from games.play.access import lock_player, own_game
from games.play.refusals import NotFound, RateLimited, Sealed
from games.play.visible import logged_moves
from games.review.assistance import mark_assisted
from games.review.findings import Findings, moves_not_undone
from games.solver.verdicts import Verdict

MAX_WAITING = 2


class AnalysisState(TypedDict):
    """Position n is the one after the first n of `moves`."""

    seq: Annotated[int, "The game's, when the solver was asked."]
    moves: list[str]
    verdict: Annotated[
        Annotated[str, OneOf(Verdict)] | None,
        "On the last position; null until it has been searched.",
    ]
    last_winnable: int | None
    first_lost: int | None
    win: list[str]
    done: bool
    progress: float
    solver_is_running: bool


@transaction.atomic
def ask_solver(*, player: User, game_id: UUID) -> Analysis:
    """Queues an analysis and marks the game as assisted. Earlier findings are reused."""
    game = own_game(lock_player(player.pk), game_id)
    if game.is_sealed:
        raise Sealed(_("The solver does not look at a sealed deal. Ask again once it has closed."))
    earlier = Analysis.objects.filter(game=game).first()
    if earlier and earlier.seq == game.seq:
        return earlier

    moves = moves_not_undone(logged_moves(game))
    findings = Findings(**earlier.findings).carried_to(moves) if earlier else Findings(moves)
    if game.is_won:
        findings = Findings(moves, win=moves)
    done = findings.next_position is None and not game.is_won
    if not done:
        _take_place_in_queue(game)
    mark_assisted(game)
    analysis = Analysis(game=game, seq=game.seq, findings=asdict(findings), done=done)
    analysis.save()
    return analysis


def _take_place_in_queue(game: Game) -> None:
    waiting = Analysis.objects.filter(game__player=game.player, done=False).exclude(game=game)
    if waiting.count() >= MAX_WAITING:
        raise RateLimited("games waiting for the solver", retry_after=10)
    rates.spend(rates.ANALYSES, game.player_id)


def stored_analysis(game: Game) -> Analysis:
    if analysis := Analysis.objects.filter(game=game).first():
        return analysis
    raise NotFound(_("The solver has not been asked about this game."))


def describe_analysis(analysis: Analysis) -> AnalysisState:
    findings = Findings(**analysis.findings)
    won = analysis.game.is_won and analysis.game.seq == analysis.seq
    turns = analysis.turns
    return {
        "seq": analysis.seq,
        "moves": findings.moves,
        # A won game's `win` becomes the solver's own, which says nothing of the player's line.
        "verdict": "winnable" if won else findings.verdict,
        "last_winnable": len(findings.moves) if won else findings.last_winnable,
        "first_lost": findings.first_lost,
        "win": findings.win,
        "done": analysis.done,
        "progress": 1 if analysis.done else turns / (turns + findings.searches_left + 1),
        "solver_is_running": Heartbeat.is_heard(),
    }
