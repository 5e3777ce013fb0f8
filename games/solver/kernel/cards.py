"""A card is four times its rank, plus its suit. Odd suits are red."""

from games.engine.cards import RANKS, Card
from games.solver.kernel.jit import compiled

SUITS = "CDSH"


def encode_card(card: Card) -> int:
    return 4 * (RANKS.index(card[0]) + 1) + SUITS.index(card[1])


@compiled
def rank(card: int) -> int:
    return card >> 2


@compiled
def suit(card: int) -> int:
    return card & 3


@compiled
def fits(card: int, beneath: int) -> bool:
    # Bit 1 tells apart the two suits of a colour, and bit 0 the colours.
    return ((card + 4) ^ 1) | 2 == beneath | 2
