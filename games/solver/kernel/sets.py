"""A set of cards is a bit mask, with a card's code for the number of its bit.

A bag can hold both copies of a card. It is two sets: the cards held once or more, and twice.
"""

from typing import TypeAlias

from games.engine.cards import KING
from games.solver.kernel.cards import rank, suit
from games.solver.kernel.jit import bit_count, compiled, highest_bit, lowest_bit

Bag: TypeAlias = tuple[int, int]

CLUBS = 0x11111111111110
EVERY_CARD = CLUBS * 0b1111
ACES = 0b1111 << 4
KINGS = 0b1111 << 4 * KING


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
def partners(cards: int) -> int:
    """Each card changed for the one of its rank and colour in the other suit."""
    return (cards & CLUBS * 0b0011) << 2 | (cards & CLUBS * 0b1100) >> 2


@compiled
def recoloured(cards: int) -> int:
    """Each card changed for one of its rank in the other colour."""
    return (cards & CLUBS * 0b0101) << 1 | (cards & CLUBS * 0b1010) >> 1


@compiled
def held_by(cards: int) -> int:
    """The cards that fit one of these."""
    return recoloured(cards | partners(cards)) >> 4 & EVERY_CARD


@compiled
def next_after(pile: int) -> int:
    """The next card of each suit, for foundations that hold this set."""
    return (pile << 4 | ACES) & ~pile & EVERY_CARD


@compiled
def supported_by(cards: int) -> int:
    """Those of the set for which it also has every lower card of the suit."""
    blocked = (EVERY_CARD & ~cards) << 4
    for ranks in (1, 2, 4, 8):
        blocked |= blocked << 4 * ranks
    return cards & ~blocked


@compiled
def lowest_rank(cards: int) -> int:
    """Above a king's, for the empty set."""
    return rank(lowest_bit(cards))


@compiled
def highest_rank(cards: int) -> int:
    return rank(highest_bit(cards))


@compiled
def plus(bag: Bag, other: Bag) -> Bag:
    return bag[0] | other[0], bag[1] | other[1] | bag[0] & other[0]


@compiled
def minus(bag: Bag, other: Bag) -> Bag:
    return bag[0] & ~other[0] | bag[1] & ~other[1], bag[1] & ~other[0]


@compiled
def count_of(bag: Bag, cards: int) -> int:
    return bit_count(bag[0] & cards) + bit_count(bag[1] & cards)
