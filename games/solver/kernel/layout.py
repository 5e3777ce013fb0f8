"""A position as it is handed to the kernel. A search reads its rules and rows from here."""

from typing import Any, TypeAlias

import numpy as np

from games.engine.cards import PACK_SIZE
from games.engine.position import Position, first_pile
from games.engine.variants import LETTERS, row_columns
from games.solver.kernel.cards import SUITS, encode_card
from games.solver.kernel.jit import new_record

MAX_COLUMNS = len(LETTERS)
MAX_ROWS = 13
MAX_LEGAL_MOVES = MAX_COLUMNS * (1 + 13 * (MAX_COLUMNS - 1)) + 1
NO_CARD = 0

Layout: TypeAlias = Any
"""A record with the fields of LAYOUT."""

LAYOUT = np.dtype(
    [
        ("columns", np.int64),
        ("kings_only", np.int64),
        ("rows_left", np.int64),
        ("height", np.int64, MAX_COLUMNS),
        ("down", np.int64, MAX_COLUMNS),
        ("cards", np.int8, (MAX_COLUMNS, PACK_SIZE)),
        # The higher and the lower foundation of each suit.
        ("high", np.int8, 4),
        ("low", np.int8, 4),
        # The stock by column, last row first, so that the next row is rows[rows_left - 1].
        ("rows", np.int8, (MAX_ROWS, MAX_COLUMNS)),
        # Working space: the moves last listed.
        ("moves", np.int16, MAX_LEGAL_MOVES),
    ],
    align=True,
)


def layout_of(position: Position) -> Layout:
    layout = new_record(LAYOUT)
    layout["columns"] = position.variant.columns
    layout["kings_only"] = position.variant.spaces_take_kings_only
    for column, (down, up) in enumerate(position.columns):
        cards = [encode_card(card) for card in down + up]
        layout["cards"][column, : len(cards)] = cards
        layout["height"][column] = len(cards)
        layout["down"][column] = len(down)
    for suit, letter in enumerate(SUITS):
        first = first_pile(f"A{letter}")
        layout["low"][suit], layout["high"][suit] = sorted(position.foundations[first : first + 2])
    rows = _rows(position)
    layout["rows_left"] = len(rows)
    for index, row in enumerate(reversed(rows)):
        for column, card in row.items():
            layout["rows"][index, column] = card
    return layout


def _rows(position: Position) -> list[dict[int, int]]:
    rows = []
    stock = [encode_card(card) for card in position.stock]
    while stock:
        rows.append(dict(zip(row_columns(position.variant, len(stock)), stock, strict=False)))
        del stock[: len(rows[-1])]
    return rows
