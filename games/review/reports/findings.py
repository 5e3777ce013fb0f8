"""Turns the coach's judgements into what a report stores. It holds codes, and never words."""

from collections.abc import Sequence
from typing import NamedTuple, TypedDict

from games.coach.judgement import GameJudgement, Judgement
from games.coach.reasons import explain
from games.engine.moves import play, reveals, step_of
from games.engine.notation import Move, format_move
from games.engine.position import Position, is_won
from games.engine.rules import legal_moves
from games.review.reports.accuracy import Played, accuracy, mistakes
from games.review.reports.summary import Totals, summarise


class StoredReason(TypedDict):
    code: str
    card: str | None
    other: str | None


class StoredMove(TypedDict):
    move: str
    chance: float
    loss: float
    luck: float
    better: list[str]
    reason: StoredReason | None


class Findings(TypedDict):
    moves: list[StoredMove]
    final_chance: float
    summary: str


class Mistake(TypedDict):
    number: int
    code: str | None


class Written(NamedTuple):
    """The fields of a `CoachReport` that the worker fills in."""

    accuracy: int | None
    mistakes: list[Mistake]
    findings: Findings


def write_up(start: Position, moves: Sequence[Move], judged: GameJudgement) -> Written:
    position, rows, played = start, [], []
    for move, judgement in zip(moves, judged.moves, strict=True):
        rows.append(_row(position, move, judgement))
        was_forced, shows_card = len(legal_moves(position)) == 1, reveals(step_of(position, move))
        played.append(Played(judgement.chance, judgement.loss, was_forced, shows_card))
        position = play(position, move)
    losses = [row["loss"] for row in rows]
    totals = Totals(
        moves=len(rows),
        is_won=is_won(position),
        first_chance=rows[0]["chance"] if rows else judged.final_chance,
        final_chance=judged.final_chance,
        loss=sum(losses),
        worst_loss=max(losses, default=0),
        luck=sum(row["luck"] for row in rows),
        accuracy=accuracy(played),
    )
    return Written(
        totals.accuracy,
        [_mistake(number, rows[number - 1]) for number in mistakes(losses)],
        {"moves": rows, "final_chance": judged.final_chance, "summary": summarise(totals)},
    )


def _row(position: Position, move: Move, judgement: Judgement) -> StoredMove:
    fact = explain(position, move, judgement.better)
    return {
        "move": format_move(move),
        "chance": judgement.chance,
        "loss": judgement.loss,
        "luck": judgement.luck,
        "better": list(map(format_move, judgement.better)),
        "reason": {"code": fact.code, "card": fact.card, "other": fact.other} if fact else None,
    }


def _mistake(number: int, row: StoredMove) -> Mistake:
    return {"number": number, "code": row["reason"]["code"] if row["reason"] else None}
