from typing import NamedTuple

from games.engine.cards import FITTING, PACK_SIZE, SUITS, UNKNOWN, Card, rank
from games.engine.shuffle import shuffled_pack
from games.engine.variants import LETTERS, Variant


class Column(NamedTuple):
    """Cards run from bottom to top."""

    down: tuple[Card, ...]
    up: tuple[Card, ...]


class Position(NamedTuple):
    variant: Variant
    columns: tuple[Column, ...]
    stock: tuple[Card, ...]
    """In dealing order."""
    foundations: tuple[int, ...]
    """The height of each pile: two of clubs, then diamonds, hearts and spades."""


def opening(variant: Variant, seed: str) -> Position:
    pack = iter(shuffled_pack(int(seed)))
    piles: list[list[Card]] = [[] for _ in range(variant.columns)]
    for letter in "".join(variant.passes) + LETTERS[: variant.columns]:
        piles[LETTERS.index(letter)].append(next(pack))
    first_up = 0 if variant.passes_face_up else -1
    columns = tuple(Column(tuple(pile[:first_up]), tuple(pile[first_up:])) for pile in piles)
    return Position(variant, columns, tuple(pack), (0,) * 8)


def masked(position: Position) -> Position:
    """The position as a player sees it."""
    return position._replace(
        columns=tuple(Column((UNKNOWN,) * len(down), up) for down, up in position.columns),
        stock=(UNKNOWN,) * len(position.stock),
    )


def banked(position: Position) -> int:
    return sum(position.foundations)


def is_won(position: Position) -> bool:
    return banked(position) == PACK_SIZE


def run_length(column: Column) -> int:
    """How many cards at the top of a column can be lifted together."""
    up = column.up
    if not up or up[-1] == UNKNOWN:
        return 0
    length = 1
    while length < len(up) and up[-length] in FITTING[up[-length - 1]]:
        length += 1
    return length


def first_pile(card: Card) -> int:
    return 2 * SUITS.index(card[1])


def pile_for(position: Position, card: Card) -> int:
    """The foundation that takes this card, or -1."""
    if card == UNKNOWN:
        return -1
    first, needed = first_pile(card), rank(card) - 1
    if position.foundations[first] == needed:
        return first
    return first + 1 if position.foundations[first + 1] == needed else -1


def can_bank(position: Position, card: Card) -> bool:
    return pile_for(position, card) >= 0
