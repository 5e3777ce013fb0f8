from typing import NamedTuple

from games.engine.cards import Card, rank
from games.engine.notation import Bank, DealRow, Move, Shift
from games.engine.position import Column, Position, first_pile, pile_for
from games.engine.variants import row_columns


class Step(NamedTuple):
    """A move with all that is needed to take it back."""

    move: Move
    turned: bool
    banked_card: Card | None


def step_of(position: Position, move: Move) -> Step:
    if isinstance(move, DealRow):
        return Step(move, turned=False, banked_card=None)
    down, up = position.columns[move.source]
    return Step(
        move,
        turned=bool(down) and len(up) == _count(move),
        banked_card=up[-1] if isinstance(move, Bank) else None,
    )


def reveals(step: Step) -> bool:
    return step.turned or isinstance(step.move, DealRow)


def play(position: Position, move: Move) -> Position:
    """The position after a legal move."""
    variant, stock, foundations = position.variant, position.stock, position.foundations
    columns = list(position.columns)
    if isinstance(move, DealRow):
        row = row_columns(variant, len(stock))
        for target, card in zip(row, stock, strict=False):
            columns[target] = _add(columns[target], (card,))
        return Position(variant, tuple(columns), stock[len(row) :], foundations)
    lifted = columns[move.source].up[-_count(move) :]
    columns[move.source] = _turn_up(_remove(columns[move.source], len(lifted)))
    if isinstance(move, Shift):
        columns[move.target] = _add(columns[move.target], lifted)
    else:
        foundations = _with_height(foundations, pile_for(position, lifted[0]), rank(lifted[0]))
    return Position(variant, tuple(columns), stock, foundations)


def take_back(position: Position, step: Step) -> Position:
    """The position before the step that led to this one."""
    variant, stock, foundations = position.variant, position.stock, position.foundations
    columns = list(position.columns)
    move = step.move
    if isinstance(move, DealRow):
        row = row_columns(variant, len(stock) + variant.columns)
        stock = (*(columns[target].up[-1] for target in row), *stock)
        for target in row:
            columns[target] = _remove(columns[target], 1)
        return Position(variant, tuple(columns), stock, foundations)
    if isinstance(move, Shift):
        lifted = columns[move.target].up[-move.count :]
        columns[move.target] = _remove(columns[move.target], move.count)
    else:
        card = step.banked_card
        assert card, "a bank's step names its card"
        # The first pile of a suit is never the lower, so at equal heights the second came last.
        second = first_pile(card) + 1
        pile = second if foundations[second] == rank(card) else second - 1
        foundations = _with_height(foundations, pile, rank(card) - 1)
        lifted = (card,)
    source = columns[move.source]
    columns[move.source] = _add(_turn_down(source) if step.turned else source, lifted)
    return Position(variant, tuple(columns), stock, foundations)


def _count(move: Shift | Bank) -> int:
    return move.count if isinstance(move, Shift) else 1


def _with_height(foundations: tuple[int, ...], pile: int, height: int) -> tuple[int, ...]:
    return (*foundations[:pile], height, *foundations[pile + 1 :])


def _add(column: Column, cards: tuple[Card, ...]) -> Column:
    return Column(column.down, column.up + cards)


def _remove(column: Column, count: int) -> Column:
    return Column(column.down, column.up[:-count])


def _turn_up(column: Column) -> Column:
    return column if column.up else Column(column.down[:-1], column.down[-1:])


def _turn_down(column: Column) -> Column:
    return Column(column.down + column.up, ())
