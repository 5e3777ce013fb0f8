"""The moves waiting to be tried: a heap for each number of rows left in the stock."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from games.solver.kernel.jit import compiled
from games.solver.kernel.moves import MOVE_BITS

_NODE_BITS = 24
_NODE_MASK = (1 << _NODE_BITS) - 1
_MOVE_MASK = (1 << MOVE_BITS) - 1


class Frontier(NamedTuple):
    heaps: NDArray[np.int64]
    sizes: NDArray[np.int64]


def new_frontier(*, levels: int, room: int) -> Frontier:
    return Frontier(np.empty((levels, room // levels), np.int64), np.zeros(levels, np.int64))


@compiled
def push(frontier: Frontier, level: int, cost: int, node: int, move: int) -> bool:
    """False if there is no room. At equal cost, the newest node comes out first."""
    heap, place = frontier.heaps[level], frontier.sizes[level]
    if place == len(heap):
        return False
    entry = (cost << _NODE_BITS | _NODE_MASK - node) << MOVE_BITS | move
    while place and heap[(place - 1) >> 1] > entry:
        heap[place] = heap[(place - 1) >> 1]
        place = (place - 1) >> 1
    heap[place] = entry
    frontier.sizes[level] += 1
    return True


@compiled
def pop(frontier: Frontier, level: int) -> tuple[int, int]:
    """The node and the move of the cheapest entry."""
    frontier.sizes[level] -= 1
    heap, size = frontier.heaps[level], frontier.sizes[level]
    cheapest, last = heap[0], heap[size]
    place, child = 0, 1
    while child < size:
        child += child + 1 < size and heap[child + 1] < heap[child]
        if heap[child] >= last:
            break
        heap[place] = heap[child]
        place, child = child, 2 * child + 1
    heap[place] = last
    return _NODE_MASK - (cheapest >> MOVE_BITS & _NODE_MASK), cheapest & _MOVE_MASK
