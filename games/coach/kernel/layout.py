"""The visible position as a record. Each face-up card points to the one beneath it.

A `copy` is one of the 104 cards: twice the card's number in features.CARDS, plus 0 or 1.
"""

from typing import Any, TypeAlias

import numpy as np

from games.coach import features
from games.coach.features import CARD_NUMBERS
from games.coach.kernel.jit import compiled
from games.engine.cards import PACK_SIZE
from games.engine.position import Position
from games.engine.variants import LETTERS

Record: TypeAlias = Any
Array: TypeAlias = Any

NONE = -1
UNSEEN = -1
BANKED = -2

LAYOUT = np.dtype(
    [
        ("beneath", np.int8, PACK_SIZE),
        # The number of loose cards over a face-up copy, or else UNSEEN or BANKED.
        ("cover", np.int8, PACK_SIZE),
        ("top", np.int8, len(LETTERS)),
        ("down", np.int8, len(LETTERS)),
        # 1 for a column that the last row skips.
        ("skipped", np.int8, len(LETTERS)),
        ("piles", np.int8, 8),
        ("columns", np.int8),
        ("kings_only", np.int8),
        ("stock", np.int8),
        # The column whose card is about to turn, or NONE.
        ("turning", np.int8),
    ],
    align=True,
)


def layout_of(position: Position) -> Record:
    """Reads only what is visible."""
    layout = np.zeros(1, LAYOUT)[0]
    layout["cover"] = UNSEEN
    layout["beneath"] = layout["top"] = layout["turning"] = NONE
    layout["columns"] = len(position.columns)
    layout["kings_only"] = position.variant.spaces_take_kings_only
    layout["stock"] = len(position.stock)
    layout["piles"] = position.foundations
    cover = layout["cover"]
    for pile, height in enumerate(position.foundations):
        cover[pile : 8 * height : 8] = BANKED
    for index, (down, up) in enumerate(position.columns):
        layout["skipped"][index] = LETTERS[index] not in position.variant.last_row
        layout["down"][index] = len(down)
        for card in up:
            if card in CARD_NUMBERS:
                put(layout, index, unseen_copy(layout, CARD_NUMBERS[card]))
            else:
                layout["turning"] = index
    return layout


@compiled
def unseen_copy(layout: Record, card: int) -> int:
    return 2 * card + int(layout["cover"][2 * card] != UNSEEN)


@compiled
def rank_of(copy: int) -> int:
    return (copy >> 3) + 1


@compiled
def suit_of(copy: int) -> int:
    return (copy >> 1) & 3


@compiled
def is_red(copy: int) -> int:
    return ((copy >> 1) ^ (copy >> 2)) & 1


@compiled
def fits(copy: int, beneath: int) -> bool:
    return rank_of(copy) + 1 == rank_of(beneath) and is_red(copy) != is_red(beneath)


@compiled
def is_loose(layout: Record, copy: int) -> bool:
    beneath = layout["beneath"][copy]
    return beneath != NONE and not fits(copy, beneath)


@compiled
def stage_of(layout: Record) -> int:
    rows = (layout["stock"] + layout["columns"] - 1) // layout["columns"]
    return int(2 * rows + (layout["turning"] != NONE))


@compiled
def place_of(layout: Record, copy: int) -> int:
    """As features.of_twins takes it."""
    cover = int(layout["cover"][copy])
    if cover >= 0:
        return min(cover, features.BURIED)
    return features.UNSEEN if cover == UNSEEN else features.BANKED


@compiled
def put(layout: Record, column: int, copy: int) -> None:
    """Shows an unseen card on top of a column."""
    beneath = layout["top"][column]
    layout["beneath"][copy] = beneath
    layout["top"][column] = copy
    layout["cover"][copy] = 0
    if is_loose(layout, copy):
        while beneath != NONE:
            layout["cover"][beneath] += 1
            beneath = layout["beneath"][beneath]


@compiled
def is_sorted(layout: Record) -> bool:
    """Every card shows and none lies on a lower one, so banking the lowest each time wins."""
    if layout["stock"] or layout["turning"] != NONE:
        return False
    for column in range(layout["columns"]):
        if layout["down"][column]:
            return False
        copy = layout["top"][column]
        while copy != NONE:
            beneath = layout["beneath"][copy]
            if beneath != NONE and rank_of(beneath) < rank_of(copy):
                return False
            copy = beneath
    return True
