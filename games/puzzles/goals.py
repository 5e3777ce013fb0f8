"""What a puzzle asks for, and whether a line does it. frontend/src/engine/goals.ts is its twin."""

from collections.abc import Sequence
from enum import StrEnum, auto
from typing import NamedTuple

from games.engine.cards import UNKNOWN
from games.engine.moves import play
from games.engine.notation import DEAL, Move
from games.engine.position import Position, banked, is_won

FEWEST_MOVES, MOST_MOVES = 2, 10


class Kind(StrEnum):
    TURN = auto()
    SPACE = auto()
    BANK = auto()
    WIN = auto()


class Goal(NamedTuple):
    kind: Kind
    moves: int
    cards: int = 0
    """How many more to bank."""


def is_reached(goal: Goal, start: Position, position: Position) -> bool:
    match goal.kind:
        case Kind.TURN:
            return has_turned(position)
        case Kind.SPACE:
            return spaces(position) > spaces(start)
        case Kind.BANK:
            return banked(position) - banked(start) >= goal.cards
        case Kind.WIN:
            return is_won(position)


def solves(goal: Goal, start: Position, line: Sequence[Move]) -> bool:
    """For a masked position, and moves that are legal as far as the first that shows a card."""
    position = start
    for move in line[: goal.moves]:
        if move == DEAL or has_turned(position):
            return False
        position = play(position, move)
    return len(line) <= goal.moves and is_reached(goal, start, position)


def has_turned(position: Position) -> bool:
    return any(up == (UNKNOWN,) for _, up in position.columns)


def spaces(position: Position) -> int:
    return sum(not up for _, up in position.columns)
