"""Reads a visible position in the API's form, and refuses one that no game could reach."""

from collections import Counter
from typing import Any, TypeGuard

from games.coach.features import CARD_NUMBERS
from games.engine.cards import KING, PACK_SIZE, RANKS, SUITS, UNKNOWN
from games.engine.position import Column, Position, banked, opening
from games.engine.variants import LETTERS, Variant


class BadBoard(ValueError):
    def __init__(self, code: str, detail: str) -> None:
        super().__init__(detail)
        self.code = code


def read_board(variant: Variant, board: Any) -> Position:
    match board:
        case {"columns": list(columns), "stock": stock, "foundations": dict(piles)} if _is_count(
            stock, PACK_SIZE
        ):
            heights = tuple(height for suit in SUITS for height in _heights(suit, piles.get(suit)))
            position = Position(variant, tuple(map(_column, columns)), (UNKNOWN,) * stock, heights)
            _check_layout(position)
            _check_cards(position)
            if board.get("banked", banked(position)) != banked(position):
                raise _impossible(f'The foundations hold {banked(position)} cards, not "banked".')
            return position
    raise _malformed('A board needs a list "columns", a count "stock" and "foundations".')


def _column(column: object) -> Column:
    match column:
        case {"down": down, "up": list(up)} if _is_count(down, PACK_SIZE):
            if not all(isinstance(card, str) and card in CARD_NUMBERS for card in up):
                raise _malformed(f'A card is a rank of {RANKS} and a suit of {SUITS}, as "TH".')
            return Column((UNKNOWN,) * down, tuple(up))
    raise _malformed('A column needs a count "down" and a list "up".')


def _heights(suit: str, piles: object) -> list[int]:
    match piles:
        case [one, other] if _is_count(one, KING) and _is_count(other, KING):
            return sorted([one, other], reverse=True)
    raise _malformed(f'"foundations" needs two heights from 0 to {KING} for "{suit}".')


def _check_layout(position: Position) -> None:
    variant = position.variant
    start = opening(variant, "1")
    if len(position.columns) != variant.columns:
        raise _impossible(f"{variant.name} has {variant.columns} columns.")
    if len(position.stock) not in (0, *range(len(start.stock), 0, -variant.columns)):
        raise _impossible(f"The stock of {variant.name} never holds {len(position.stock)} cards.")
    for letter, column, dealt in zip(LETTERS, position.columns, start.columns, strict=False):
        if len(column.down) > len(dealt.down):
            raise _impossible(f"Column {letter} has at most {len(dealt.down)} face-down cards.")
        if column.down and not column.up:
            raise _impossible(f"Column {letter} ends in a face-down card, which would have turned.")


def _check_cards(position: Position) -> None:
    seen = Counter(card for column in position.columns for card in column.up)
    for pile, height in enumerate(position.foundations):
        seen.update(rank + SUITS[pile // 2] for rank in RANKS[:height])
    for card, copies in seen.items():
        if copies > 2:
            raise _impossible(f"There are {copies} copies of {card}, and two decks have 2.")
    total = seen.total() + len(position.stock) + sum(len(down) for down, _ in position.columns)
    if total != PACK_SIZE:
        raise _impossible(f"There are {total} cards, and two decks have {PACK_SIZE}.")


def _is_count(value: object, most: int) -> TypeGuard[int]:
    return type(value) is int and 0 <= value <= most


def _malformed(detail: str) -> BadBoard:
    return BadBoard("malformed", detail)


def _impossible(detail: str) -> BadBoard:
    return BadBoard("impossible_position", detail)
