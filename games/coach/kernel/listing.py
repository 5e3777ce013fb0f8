"""Lists a layout's features, whole or in the parts that one move changes."""

import numpy as np

from games.coach import features as f
from games.coach.kernel.jit import compiled
from games.coach.kernel.layout import NONE, Record, is_loose, place_of, stage_of

for _function in (f.of_card, f.of_twins, f.of_pair):
    compiled(_function)

# Room for every pair of 104 cards.
FEATURE_LIST = np.dtype([("count", np.int64), ("items", np.int16, 6000)], align=True)


@compiled
def append(listed: Record, feature: int) -> None:
    listed["items"][listed["count"]] = feature
    listed["count"] += 1


@compiled
def list_all(listed: Record, layout: Record) -> None:
    listed["count"] = 0
    append(listed, f.STAGE + stage_of(layout))
    for card in range(52):
        list_twins(listed, layout, card)
    for column in range(layout["columns"]):
        append(listed, f.FACE_DOWN + layout["down"][column])
        list_top(listed, layout, column)
        copy = layout["top"][column]
        while copy != NONE:
            list_support(listed, layout, column, copy)
            copy = layout["beneath"][copy]


@compiled
def list_twins(listed: Record, layout: Record, card: int) -> None:
    append(listed, f.of_twins(card, place_of(layout, 2 * card), place_of(layout, 2 * card + 1)))


@compiled
def list_top(listed: Record, layout: Record, column: int) -> None:
    head, down = layout["top"][column], layout["down"][column]
    if head == NONE:
        skipped = layout["skipped"][column]
        append(listed, f.TURNING + down if layout["turning"] == column else f.SPACE + skipped)
        return
    append(listed, f.of_card(f.TOP + layout["skipped"][column], head >> 1))
    while layout["beneath"][head] != NONE and not is_loose(layout, head):
        head = layout["beneath"][head]
    lowest = f.HEAD_ON_FACE_DOWN if down else f.HEAD_ON_TABLE
    append(listed, f.of_card(f.HEAD_LOOSE if is_loose(layout, head) else lowest, head >> 1))


@compiled
def list_support(listed: Record, layout: Record, column: int, copy: int) -> None:
    """What a card lies on. For any card of a run but the first, a move does not change this."""
    beneath, depth = layout["beneath"][copy], min(layout["down"][column], f.DEEP)
    if beneath == NONE:
        append(listed, f.of_card(f.LOWEST + depth, copy >> 1))
    elif is_loose(layout, copy):
        append(listed, f.of_card(f.LOOSE + depth, copy >> 1))
        append(listed, f.of_card(f.UNDER_LOOSE, beneath >> 1))
        while beneath != NONE:
            append(listed, f.of_pair(copy >> 1, beneath >> 1))
            beneath = layout["beneath"][beneath]
    else:
        append(listed, f.of_card(f.FITS, copy >> 1))
