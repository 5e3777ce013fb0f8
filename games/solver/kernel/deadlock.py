"""Proves a position lost by playing an easier game, in which a card once uncovered stays so.

A set of cards is a bit mask.
"""

from games.engine.cards import KING
from games.solver.kernel.cards import fits, rank, suit
from games.solver.kernel.jit import compiled
from games.solver.kernel.layout import Layout

_EVERY_RANK = 0x1111111111111110
"""One suit's cards, before shifting by the suit."""


@compiled
def is_deadlocked(layout: Layout) -> bool:
    """With the stock empty: whether some card could never be uncovered."""
    if layout["rows_left"]:
        return False
    # The cards of which at least one copy, and both copies, are banked or can be uncovered.
    once = twice = 0
    for own in range(4):
        once |= _up_to(layout["high"][own], own)
        twice |= _up_to(layout["low"][own], own)
    holders, has_space = 0, False
    # How many cards of each column are not yet known to come uncovered.
    covered = layout["costs"]
    for column in range(layout["columns"]):
        covered[column] = layout["height"][column]

    progress = True
    while progress:
        progress = False
        for column in range(layout["columns"]):
            while covered[column] >= 0 and _can_uncover(
                layout, column, covered[column], holders, has_space, once, twice
            ):
                progress = True
                covered[column] -= 1
                if covered[column] < 0:
                    has_space = True
                else:
                    card = 1 << layout["cards"][column, covered[column]]
                    twice |= once & card
                    once |= card
                    holders |= card
    still_covered = 0
    for column in range(layout["columns"]):
        still_covered += max(covered[column], 0)
    return still_covered > 0


@compiled
def _can_uncover(
    layout: Layout, column: int, index: int, holders: int, has_space: bool, once: int, twice: int
) -> bool:
    """Whether the card at this index can leave, alone or in a run with cards beneath it."""
    if index == layout["height"][column]:
        return True
    card = layout["cards"][column, index]
    needed = _up_to(rank(card) - 1, suit(card))
    twin_is_banked = layout["high"][suit(card)] >= rank(card)
    if (twice if twin_is_banked else once) & needed == needed:
        return True
    while True:
        if holders & _holders_of(card):
            return True
        if has_space and (rank(card) == KING or not layout["kings_only"]):
            return True
        index -= 1
        if index < layout["down"][column] or not fits(card, layout["cards"][column, index]):
            return False
        card = layout["cards"][column, index]


@compiled
def _up_to(highest: int, own: int) -> int:
    return (_EVERY_RANK << own) & ((1 << 4 * (highest + 1)) - 1)


@compiled
def _holders_of(card: int) -> int:
    return 1 << ((card + 4) ^ 1) | 1 << ((card + 4) ^ 3)
