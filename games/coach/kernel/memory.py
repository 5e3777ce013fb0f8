"""What a search writes to. Each thread needs its own."""

from typing import NamedTuple

import numpy as np

from games.coach.kernel.layout import LAYOUT, Array, Record
from games.coach.kernel.listing import FEATURE_LIST
from games.coach.kernel.moves import MOST_MOVES
from games.coach.kernel.network import LAYERS
from games.coach.weights import MOST_LEVELS, WIDTH

STOPS = 8
"""How many of the best stops a search keeps. A stop is a place at which to show a card."""

START = 0
FIRST_STOP = 1
FIRST_IN_BEAM = FIRST_STOP + STOPS
"""These three number the nodes."""

NODE = np.dtype(
    [
        ("sums", np.float32, (4, WIDTH)),
        ("score", np.float64),
        # The score, with a little added for progress and taken off for length.
        ("worth", np.int64),
        ("shape", np.int64),
        ("key", np.int64),
        ("parent", np.int32),
        ("move", np.int32),
        ("depth", np.int16),
        ("progress", np.int16),
        ("layout", LAYOUT),
    ],
    align=True,
)
_SCRATCH = np.dtype(
    [
        ("layers", LAYERS),
        ("removed", FEATURE_LIST),
        ("added", FEATURE_LIST),
        ("moves", np.int32, MOST_MOVES),
        # The numbers of the stops' nodes, best first.
        ("stops", np.int64, STOPS),
        ("stop_count", np.int64),
        ("nodes_used", np.int64),
        # Mixed into each search's keys, so that the table of seen keys need not be cleared.
        ("salt", np.int64),
    ],
    align=True,
)
_SEEN = np.dtype([("key", np.int64), ("worth", np.int64)])


class Effort(NamedTuple):
    width: int
    """How many positions the search keeps at each level while there is a row to deal."""
    endgame_width: int
    eagerness: int
    """What each point of progress adds to a score while there is a row to deal."""


class Memory(NamedTuple):
    nodes: Array
    beam: Array
    seen: Array
    scratch: Record


def new_memory(effort: Effort) -> Memory:
    width = max(effort.width, effort.endgame_width)
    return Memory(
        np.zeros(FIRST_IN_BEAM + width * MOST_LEVELS + 1, NODE),
        np.empty(width, np.int64),
        np.zeros(1 << (width * 1024).bit_length(), _SEEN),
        np.zeros(1, _SCRATCH)[0],
    )
