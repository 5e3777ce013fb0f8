"""A candidate is a move from a node, under its cost, so that sorting puts the cheapest first."""

from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from games.solver.kernel.jit import compiled
from games.solver.kernel.moves import MOVE_BITS, NO_MOVE

Candidates: TypeAlias = NDArray[np.int64]

_NODE_BITS = 24


@compiled
def encode_candidate(cost: int, node: int, move: int) -> int:
    return (cost << _NODE_BITS | node) << MOVE_BITS | move


@compiled
def decode_candidate(candidate: int) -> tuple[int, int, int]:
    node = candidate >> MOVE_BITS & ((1 << _NODE_BITS) - 1)
    return candidate >> (MOVE_BITS + _NODE_BITS), node, candidate & ((1 << MOVE_BITS) - 1)


START = encode_candidate(0, 0, NO_MOVE)
"""Stands for the position from which a search sets out."""
