"""Turning and dealing the cards of an imagined shuffle.

A shuffle is an array of card numbers with a slot for each hidden place, so two lines from one
position find the same card in the same place.
"""

import numpy as np

from games.coach.features import CARD_NUMBERS, MOST_FACE_DOWN
from games.coach.kernel.jit import compiled
from games.coach.kernel.layout import NONE, UNSEEN, Array, Record, put, unseen_copy
from games.engine.position import Position
from games.engine.variants import LETTERS

_STOCK = len(LETTERS) * MOST_FACE_DOWN
SLOTS = _STOCK + 80


def random_shuffles(layout: Record, count: int, random: np.random.Generator) -> Array:
    slots = [_STOCK + index for index in range(layout["stock"])]
    for column, down in enumerate(layout["down"]):
        hidden = down + (layout["turning"] == column)
        slots += [column * MOST_FACE_DOWN + depth for depth in range(hidden)]
    unseen = np.flatnonzero(layout["cover"] == UNSEEN) // 2
    shuffles = np.zeros((count, SLOTS), np.int8)
    shuffles[:, slots] = random.permuted(np.tile(unseen, (count, 1)), axis=1)
    return shuffles


def true_shuffle(position: Position) -> Array:
    """For dealing a seed to the coach in training. The search never reads a shuffle."""
    shuffle = np.zeros(SLOTS, np.int8)
    shuffle[_STOCK:][: len(position.stock)] = [CARD_NUMBERS[card] for card in position.stock[::-1]]
    for column, (down, _) in enumerate(position.columns):
        shuffle[column * MOST_FACE_DOWN :][: len(down)] = [CARD_NUMBERS[card] for card in down]
    return shuffle


@compiled
def show(layout: Record, shuffle: Array) -> None:
    """Turns the card that is about to turn, or else deals."""
    column = layout["turning"]
    if column != NONE:
        card = shuffle[column * MOST_FACE_DOWN + layout["down"][column]]
        layout["turning"] = NONE
        put(layout, column, unseen_copy(layout, card))
        return
    last = layout["stock"] <= layout["columns"]
    for column in range(layout["columns"]):
        if not (last and layout["skipped"][column]):
            layout["stock"] -= 1
            put(layout, column, unseen_copy(layout, shuffle[_STOCK + layout["stock"]]))
