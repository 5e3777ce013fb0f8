"""What the network is told about a position. docs/coach-training.md describes the network.

A feature is a number. The network looks at each from the side of all four suits, and knows a card's
suit only as "mine", "my colour" or "the other colour", so swapping suits changes nothing.
"""

from games.engine.cards import RANKS, SUITS

CARDS = [rank + suit for rank in RANKS for suit in SUITS]
CARD_NUMBERS = {card: number for number, card in enumerate(CARDS)}

MOST_ROWS = 10
MOST_FACE_DOWN = 7
STAGES = 2 * (MOST_ROWS + 1)
"""Twice the rows left, plus 1 if a card is about to turn."""

# Features of no card. Add the stage, a column's face-down count, or 1 if the last row skips it.
STAGE = 0
FACE_DOWN = STAGE + STAGES
TURNING = FACE_DOWN + MOST_FACE_DOWN + 1
SPACE = TURNING + MOST_FACE_DOWN + 1
FIRST_OF_CARD = SPACE + 2

# Facts about one card: see `of_card`.
FITS = 0
LOWEST = 1
"""The column's first face-up card. Add the face-down count, up to DEEP."""
LOOSE = 6
"""It lies on a card that it does not fit. Add the face-down count, up to DEEP."""
DEEP = 4
UNDER_LOOSE = 11
TOP = 12
"""Add 1 if the last row skips the column."""
HEAD_ON_TABLE = 14
HEAD_ON_FACE_DOWN = 15
HEAD_LOOSE = 16
"""These three are the first card of the run that can be lifted."""
TWINS = 17
"""Where the card's two copies are: see `of_twins`."""

# Where one copy is. From 0 to BURIED, it is face up under that many loose cards.
BURIED = 3
UNSEEN = 4
BANKED = 5

FIRST_OF_PAIR = FIRST_OF_CARD + 52 * (TWINS + 21)
FEATURES = FIRST_OF_PAIR + 52 * 52

_FIRST_PAIR_ROW = FIRST_OF_CARD + (FIRST_OF_PAIR - FIRST_OF_CARD) // 4 * 3
ROWS = _FIRST_PAIR_ROW + 13 * 13 * 10


def of_card(fact: int, card: int) -> int:
    return FIRST_OF_CARD + 52 * fact + card


def of_twins(card: int, one: int, other: int) -> int:
    low, high = min(one, other), max(one, other)
    return of_card(TWINS + high * (high + 1) // 2 + low, card)


def of_pair(loose: int, buried: int) -> int:
    """A loose card lies somewhere over another."""
    return FIRST_OF_PAIR + 52 * loose + buried


def row_of(feature: int, viewer: int) -> int:
    """The row of weights that a feature has from the side of one suit."""
    if feature < FIRST_OF_CARD:
        return feature
    if feature < FIRST_OF_PAIR:
        fact_and_rank, suit = divmod(feature - FIRST_OF_CARD, 4)
        return FIRST_OF_CARD + 3 * fact_and_rank + _relation(viewer, suit)
    loose, buried = divmod(feature - FIRST_OF_PAIR, 52)
    relations = 3 * _relation(viewer, loose % 4) + _relation(viewer, buried % 4)
    # Two cards of the other colour may or may not share a suit.
    relations += relations == 8 and loose % 4 != buried % 4
    return _FIRST_PAIR_ROW + 10 * (13 * (loose // 4) + buried // 4) + relations


def group_of(row: int) -> int:
    """Rows that differ only in rank are a group. In training they share part of their weights."""
    if row < FIRST_OF_CARD:
        return row
    if row < _FIRST_PAIR_ROW:
        fact_and_rank, relation = divmod(row - FIRST_OF_CARD, 3)
        return FIRST_OF_CARD + 3 * (fact_and_rank // 13) + relation
    ranks, relations = divmod(row - _FIRST_PAIR_ROW, 10)
    loose, buried = divmod(ranks, 13)
    return _FIRST_PAIR_ROW + 10 * (12 + loose - buried) + relations


def _relation(viewer: int, suit: int) -> int:
    # In the order CDHS, the two suits of a colour add up to 3.
    return 0 if suit == viewer else 1 if suit + viewer == 3 else 2
