"""A quick test for a lost endgame, which spares most searches for a deadlock.

It plays the game of deadlock.py with two more allowances: cards of different columns never compete
for a place, and a card that could be banked needs no place but still offers one. No lift can then
do harm, so it makes them all.
"""

import numpy as np
from numpy.typing import NDArray

from games.solver.kernel.jit import compiled
from games.solver.kernel.layout import Layout
from games.solver.kernel.moves import space_fillers
from games.solver.kernel.nodes import Node
from games.solver.kernel.sets import (
    KINGS,
    Bag,
    count_of,
    holders_of,
    minus,
    peers_of,
    plus,
    supported_by,
)
from games.solver.kernel.stacks import EMPTY, Stacks

COLUMN = np.dtype(
    [
        # What is left of the column, and its `head_to_lift`.
        ("stack", np.uint32),
        ("head", np.uint32),
        # The bag of the heads of its open runs.
        ("once", np.int64),
        ("twice", np.int64),
    ]
)


@compiled
def head_to_lift(layout: Layout, stacks: Stacks, stack: int) -> int:
    """The stack whose top card heads the top run; or EMPTY, if the column is as good as a space.

    It is so when only one run is left, and that could fill a space.
    """
    head = int(stacks[stack]["head"])
    is_last: bool = stacks[head]["below"] == EMPTY
    return EMPTY if is_last and space_fillers(layout) >> stacks[head]["card"] & 1 else head


@compiled
def is_plainly_deadlocked(
    layout: Layout, stacks: Stacks, node: Node, columns: NDArray[np.void]
) -> bool:
    """Whether even this game leaves a run unopened. `columns` is working space."""
    banked = opened = packed = node["once"], node["twice"]
    spaces, to_open = 0, (1 << layout["columns"]) - 1
    for index in range(layout["columns"]):
        columns[index]["stack"] = node["stacks"][index]
        columns[index]["once"] = columns[index]["twice"] = 0
    while to_open:
        for index in range(layout["columns"]):
            if to_open >> index & 1:
                column = columns[index]
                column["head"] = head_to_lift(layout, stacks, column["stack"])
                run = stacks[column["stack"]]["run"]
                head = run & 1 << stacks[column["head"]]["card"]
                opened, packed = plus(opened, (run, 0)), plus(packed, (run & ~head, 0))
                column["once"], column["twice"] = plus((column["once"], column["twice"]), (head, 0))
                spaces += not head
        holders, to_open = minus(opened, banked), 0
        bankable = supported_by(opened[0]), supported_by(opened[1])
        for index in range(layout["columns"]):
            column, head_stack = columns[index], stacks[columns[index]["head"]]
            wanting = minus(plus(packed, (column["once"], column["twice"])), bankable)
            if column["head"] and _has_place(layout, head_stack["card"], wanting, holders, spaces):
                column["stack"] = head_stack["below"]
                to_open |= 1 << index
    return bool(spaces < layout["columns"])


@compiled
def _has_place(layout: Layout, card: int, wanting: Bag, holders: Bag, spaces: int) -> bool:
    rivals = KINGS if KINGS >> card & 1 else peers_of(card)
    places = count_of(holders, holders_of(card)) + spaces * (space_fillers(layout) >> card & 1)
    return count_of(wanting, rivals) <= places
