"""A set of cards is a bit mask, with a card's code for the number of its bit.

A bag can hold both copies of a card. It is two sets: the cards held once or more, and twice.
"""

from typing import TypeAlias

from games.solver.kernel.cards import rank, suit
from games.solver.kernel.jit import bit_count, compiled
from games.solver.kernel.layout import Layout

Bag: TypeAlias = tuple[int, int]

CLUBS = 0x11111111111110
ACES = 0xF0
EVERY_CARD = CLUBS * 0b1111


@compiled
def lower_than(card: int) -> int:
    return (1 << 4 * rank(card)) - 1


@compiled
def suit_of(card: int) -> int:
    return CLUBS << suit(card)


@compiled
def peers_of(card: int) -> int:
    """The cards of the same rank and colour."""
    return 1 << card | 1 << (card ^ 2)


@compiled
def holders_of(card: int) -> int:
    """The cards that this one fits."""
    return peers_of((card + 4) ^ 1)


@compiled
def lowest_rank(cards: int) -> int:
    """Above a king's, for the empty set."""
    return rank(bit_count((cards & -cards) - 1))


@compiled
def plus(bag: Bag, other: Bag) -> Bag:
    return bag[0] | other[0], bag[1] | other[1] | bag[0] & other[0]


@compiled
def minus(bag: Bag, other: Bag) -> Bag:
    return bag[0] & ~other[0] | bag[1] & ~other[1], bag[1] & ~other[0]


@compiled
def count_of(bag: Bag, cards: int) -> int:
    return bit_count(bag[0] & cards) + bit_count(bag[1] & cards)


@compiled
def banked_cards(layout: Layout) -> Bag:
    once = twice = 0
    for own in range(4):
        once |= (CLUBS << own) & ((16 << 4 * layout["high"][own]) - 1)
        twice |= (CLUBS << own) & ((16 << 4 * layout["low"][own]) - 1)
    return once, twice
