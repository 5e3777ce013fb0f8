"""Takes detours out of a winning line."""

import numpy as np
from numpy.typing import NDArray

from games.solver.kernel.jit import compiled, entry_point, new_record
from games.solver.kernel.layout import LAYOUT, Layout
from games.solver.kernel.moves import DEAL, NO_MOVE, decode, encode, is_legal, is_shift, play
from games.solver.kernel.nodes import NODE, Node, pack, unpack

_REACH = 60
"""How many moves apart the two halves of a detour may be."""


@entry_point(new_record(LAYOUT), np.empty(1, NODE), np.empty(0, np.int16))
def tidy(layout: Layout, spare: NDArray[np.void], line: NDArray[np.int16]) -> None:
    """Merge pairs of moves wherever the line still wins, leaving NO_MOVE in the gaps.

    `spare` is working space, for the position from which merges are being tried.
    """
    start = spare[0]
    for first in range(len(line)):
        if is_shift(line[first]) and line[first] != NO_MOVE:
            pack(layout, start)
            for second in range(first + 1, min(first + _REACH, len(line))):
                if _merge(layout, start, line, first, second):
                    break
            unpack(start, layout)
        if line[first] != NO_MOVE:
            play(layout, line[first])


@compiled
def _merge(layout: Layout, start: Node, line: NDArray[np.int16], first: int, second: int) -> bool:
    """Replace a shift, and a later move from its target, by one move at either time or by none."""
    out, onward = line[first], line[second]
    source, stop, count = decode(out)
    later_source, target, later_count = decode(onward)
    if onward in (DEAL, NO_MOVE) or later_source != stop or later_count != count:
        return False
    direct = NO_MOVE if source == target else encode(source, target, count)
    for early, late in ((NO_MOVE, direct), (direct, NO_MOVE)):
        line[first], line[second] = early, late
        unpack(start, layout)
        if _wins(layout, line, first):
            return True
    line[first], line[second] = out, onward
    return False


@compiled
def _wins(layout: Layout, line: NDArray[np.int16], start: int) -> bool:
    for index in range(start, len(line)):
        if line[index] != NO_MOVE:
            if not is_legal(layout, line[index]):
                return False
            play(layout, line[index])
    return not layout["cards_left"]
