"""Moves that a search can leave out and still be complete. docs/solver.md gives the arguments."""

from games.solver.kernel.cards import rank, suit
from games.solver.kernel.jit import compiled
from games.solver.kernel.layout import NO_CARD, Layout
from games.solver.kernel.moves import (
    FOUNDATION,
    NO_MOVE,
    can_bank,
    decode,
    encode,
    head_of,
    is_packed,
    is_shift,
    top,
)


@compiled
def safe_bank(layout: Layout) -> int:
    """A bank that cannot spoil a win, so that no other move need be tried; or NO_MOVE."""
    for column in range(layout["columns"]):
        card = top(layout, column)
        if card != NO_CARD and is_safe(layout, card):
            return encode(column, FOUNDATION, 1)
    return NO_MOVE


@compiled
def is_safe(layout: Layout, card: int) -> bool:
    """Its twin will not miss the pile, and whatever it could hold can be banked instead."""
    low, own = layout["low"], suit(card)
    return bool(
        low[own] == rank(card) - 1
        and min(low[own ^ 1], low[own ^ 3]) >= rank(card) - 2
        and low[own ^ 2] >= rank(card) - 3
    )


@compiled
def is_redundant(layout: Layout, move: int) -> bool:
    """With the stock empty, a shift that only trades one place for another as good."""
    if layout["rows_left"] or not is_shift(move):
        return False
    source, target, count = decode(move)
    left = layout["height"][source] - count
    if not layout["height"][target] and (not left or target != _first_space(layout)):
        return True
    return is_packed(layout, source, left) and not can_bank(
        layout, head_of(layout, source, count + 1)
    )


@compiled
def _first_space(layout: Layout) -> int:
    column = 0
    while layout["height"][column]:
        column += 1
    return column
