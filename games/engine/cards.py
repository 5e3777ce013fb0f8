from typing import TypeAlias

Card: TypeAlias = str
"""A rank and a suit, such as "4C", or UNKNOWN."""

RANKS = "A23456789TJQK"
SUITS = "CDHS"
KING = 13
PACK_SIZE = 104

UNKNOWN: Card = "??"
"""Stands for a card that the player has not seen. It fits nothing, and nothing fits it."""

_RANK_NAMES = ("ace", *map(str, range(2, 11)), "jack", "queen", "king")
_SUIT_NAMES = {"C": "clubs", "D": "diamonds", "H": "hearts", "S": "spades"}
_RANK_OF = {r + s: number for number, r in enumerate(RANKS, 1) for s in SUITS} | {UNKNOWN: -9}


def rank(card: Card) -> int:
    return _RANK_OF[card]


def suit(card: Card) -> str:
    return card[1]


def is_red(card: Card) -> bool:
    return card[1] in "DH"


FITTING = {
    beneath: tuple(
        card
        for card in _RANK_OF
        if rank(card) + 1 == rank(beneath) and is_red(card) != is_red(beneath)
    )
    for beneath in _RANK_OF
}
"""The cards that fit each card."""


def fits(card: Card, beneath: Card) -> bool:
    return card in FITTING[beneath]


def card_name(card: Card) -> str:
    if card == UNKNOWN:
        return "unseen card"
    return f"{_RANK_NAMES[rank(card) - 1]} of {_SUIT_NAMES[suit(card)]}"
