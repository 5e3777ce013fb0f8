"""One run of the kernel's search, with memory and weights of its own."""

import time
from typing import NamedTuple

from games.engine.notation import Move
from games.engine.position import Position
from games.solver.kernel.cost import Weights
from games.solver.kernel.frontier import new_frontier
from games.solver.kernel.layout import layout_of
from games.solver.kernel.nodes import new_tree
from games.solver.kernel.search import Outcome, advance
from games.solver.lines import decode_move

MAX_NODES = 2**20
MAX_WAITING = 2**23
"""With MAX_NODES, this holds a search to about 230 MB."""

_WAITING_FOR_EACH_NODE = 32
_ROUNDS_BETWEEN_CLOCK_CHECKS = 1000
_NO_LIMIT = 30_000


class Attempt(NamedTuple):
    outcome: Outcome
    line: list[Move]


def attempt(
    position: Position, weights: Weights, *, nodes: int, deadline: float, shifts: int = _NO_LIMIT
) -> Attempt:
    """Search at most this many positions for a win with at most this many shifts."""
    nodes = min(nodes, MAX_NODES)
    layout = layout_of(position)
    tree = new_tree(nodes)
    frontier = new_frontier(
        levels=layout["rows_left"] + 1, room=min(nodes * _WAITING_FOR_EACH_NODE, MAX_WAITING)
    )
    outcome = Outcome.SEARCHING
    while outcome == Outcome.SEARCHING and time.monotonic() < deadline:
        outcome = advance(layout, tree, frontier, weights, shifts, _ROUNDS_BETWEEN_CLOCK_CHECKS)
    line = []
    node = tree.size[0] - 1 if outcome == Outcome.WON else 0
    while node:
        line.append(decode_move(int(tree.nodes["move"][node])))
        node = tree.nodes["parent"][node]
    return Attempt(Outcome(outcome), line[::-1])
