"""The ideas that a solution uses."""

from collections.abc import Iterator, Sequence
from enum import StrEnum, auto

from games.engine.cards import fits
from games.engine.moves import play
from games.engine.notation import Bank, Move, Shift
from games.engine.position import Position, can_bank
from games.engine.rules import legal_moves
from games.puzzles.goals import Goal, Kind, solves

LONG_RUN = 4


class Theme(StrEnum):
    KING_TO_SPACE = auto()
    SPLIT_RUN = auto()
    DELAY_BANK = auto()
    BANK_TO_UNCOVER = auto()
    TWO_PLACES = auto()
    LONG_RUN = auto()
    MOVE_ORDER = auto()
    """Given where no other applies."""


def themes_of(goal: Goal, start: Position, line: Sequence[Move]) -> list[Theme]:
    found, position = set[Theme](), start
    for index, move in enumerate(line):
        if isinstance(move, Shift):
            found.update(_of_shift(position, move))
            if _place_matters(goal, start, line, index, position):
                found.add(Theme.TWO_PLACES)
        elif isinstance(move, Bank) and goal.kind in (Kind.TURN, Kind.SPACE):
            found.add(Theme.BANK_TO_UNCOVER)
        position = play(position, move)
    return [theme for theme in Theme if theme in found] or [Theme.MOVE_ORDER]


def _of_shift(position: Position, move: Shift) -> Iterator[Theme]:
    source, target = position.columns[move.source].up, position.columns[move.target].up
    if not target:
        yield Theme.KING_TO_SPACE
    elif can_bank(position, target[-1]) or can_bank(position, source[-1]):
        yield Theme.DELAY_BANK
    if move.count < len(source) and fits(source[-move.count], source[-move.count - 1]):
        yield Theme.SPLIT_RUN
    if move.count >= LONG_RUN:
        yield Theme.LONG_RUN


def _place_matters(
    goal: Goal, start: Position, line: Sequence[Move], index: int, position: Position
) -> bool:
    """The same cards fit on another column too, and there they would spoil the line."""
    move = line[index]
    assert isinstance(move, Shift)
    others = (
        other
        for other in legal_moves(position)
        if isinstance(other, Shift)
        and (other.source, other.count) == (move.source, move.count)
        and position.columns[other.target].up
    )
    changed = ([*line[:index], other, *line[index + 1 :]] for other in others)
    return any(not (_is_legal(start, each) and solves(goal, start, each)) for each in changed)


def _is_legal(position: Position, line: Sequence[Move]) -> bool:
    for move in line:
        if move not in legal_moves(position):
            return False
        position = play(position, move)
    return True
