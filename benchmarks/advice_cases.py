"""For each piece of advice, the positions in which it applies: a line that follows it and one
that does not. Each line ends in a move that shows a card, or else the coach plays on from its end.
"""

from collections.abc import Callable, Iterator
from itertools import permutations
from typing import NamedTuple

from games.engine.cards import KING, rank
from games.engine.moves import play, step_of
from games.engine.notation import DEAL, Bank, Move, Shift
from games.engine.position import Position, can_bank
from games.engine.purposes import Purpose, purpose
from games.engine.rules import legal_moves
from games.engine.variants import LETTERS


class Case(NamedTuple):
    follows: list[Move]
    ignores: list[Move]


Advice = Callable[[Position], Iterator[Case]]


def turn_before_dealing(position: Position) -> Iterator[Case]:
    for move in _shifts(position):
        if position.stock and step_of(position, move).turned:
            yield Case([move], [DEAL])


def bank_low_cards(position: Position) -> Iterator[Case]:
    for move in legal_moves(position):
        is_low = isinstance(move, Bank) and rank(position.columns[move.source].up[-1]) <= 2
        # A turned card would be a gain of its own.
        if is_low and not step_of(position, move).turned:
            yield from _before_dealing(position, [move])


def join_runs(position: Position) -> Iterator[Case]:
    for move in _loose_shifts(position):
        if position.columns[move.target].up:
            yield from _before_dealing(position, [move])


def keep_a_space(position: Position) -> Iterator[Case]:
    """Dealing into a space, against parking a card there first."""
    for move in _loose_shifts(position):
        if not position.columns[move.target].up:
            yield from (Case(*reversed(case)) for case in _before_dealing(position, [move]))


def make_room_for_a_king(position: Position) -> Iterator[Case]:
    if all(up for _, up in position.columns):
        for clear in (
            move for move in _shifts(position) if purpose(position, move) is Purpose.CLEAR
        ):
            after = play(position, clear)
            for move in _shifts(after):
                is_king = rank(after.columns[move.source].up[-move.count]) == KING
                if is_king and purpose(after, move) is Purpose.FORWARD:
                    yield from _before_dealing(position, [clear, move])


def keep_a_card_to_hold_another(position: Position) -> Iterator[Case]:
    for move in _shifts(position):
        holder = position.columns[move.target].up[-1:]
        is_only_place = sum(other.source == move.source for other in _shifts(position)) == 1
        if holder and rank(holder[0]) > 3 and can_bank(position, holder[0]) and is_only_place:
            mover = position.columns[move.source].up[-1]
            if purpose(position, move) is Purpose.FORWARD and not can_bank(position, mover):
                yield Case([move], [Bank(move.target)])


def uncover_the_most_hidden(position: Position) -> Iterator[Case]:
    for one, other in _rivals(position):
        are_turns = step_of(position, one).turned and step_of(position, other).turned
        if are_turns and _hidden(position, one) > _hidden(position, other):
            yield Case([one], [other])


def uncover_the_fewest_hidden(position: Position) -> Iterator[Case]:
    return (Case(case.ignores, case.follows) for case in uncover_the_most_hidden(position))


def work_on_the_shortest_column(position: Position) -> Iterator[Case]:
    for one, other in _rivals(position):
        if _left_behind(position, one) < _left_behind(position, other):
            yield Case([one], [other])


def prefer_a_skipped_column(position: Position) -> Iterator[Case]:
    """Just before the last row, where the same cards can go to a column that it skips, or not."""
    if 0 < len(position.stock) <= len(position.columns):
        dealt = [letter in position.variant.last_row for letter in LETTERS]
        for one, other in permutations(_loose_shifts(position), 2):
            is_same = (one.source, one.count) == (other.source, other.count)
            if is_same and dealt[other.target] and not dealt[one.target]:
                yield Case([one, DEAL], [other, DEAL])


def _before_dealing(position: Position, line: list[Move]) -> Iterator[Case]:
    """The line and then a deal, against dealing at once."""
    end = position
    for move in line[:-1]:
        end = play(end, move)
    if position.stock:
        yield Case(line if step_of(end, line[-1]).turned else [*line, DEAL], [DEAL])


def _shifts(position: Position) -> list[Shift]:
    return [move for move in legal_moves(position) if isinstance(move, Shift)]


def _loose_shifts(position: Position) -> list[Shift]:
    """Each lifts a run off a face-up card that it does not fit."""
    forward = (move for move in _shifts(position) if purpose(position, move) is Purpose.FORWARD)
    return [move for move in forward if not step_of(position, move).turned]


def _rivals(position: Position) -> Iterator[tuple[Shift, Shift]]:
    """Two useful moves that compete for the only place that either has."""
    useful = [m for m in _shifts(position) if purpose(position, m) is not Purpose.REARRANGE]
    sources = [move.source for move in useful]
    single = [move for move in useful if sources.count(move.source) == 1]
    return ((one, other) for one, other in permutations(single, 2) if one.target == other.target)


def _hidden(position: Position, move: Shift) -> int:
    return len(position.columns[move.source].down)


def _left_behind(position: Position, move: Shift) -> int:
    return _hidden(position, move) + len(position.columns[move.source].up) - move.count
