"""The tree records only the moves that were choices. This puts back the safe banks."""

import numpy as np
from numpy.typing import NDArray

from games.solver.kernel.jit import entry_point, new_record
from games.solver.kernel.layout import LAYOUT, Layout
from games.solver.kernel.moves import NO_MOVE, play
from games.solver.kernel.nodes import Tree, new_tree, set_out
from games.solver.kernel.pruning import safe_bank


@entry_point(new_record(LAYOUT), new_tree(1), np.empty(0, np.int64), np.empty(0, np.int64))
def retrace(layout: Layout, tree: Tree, choices: NDArray[np.int64], line: NDArray[np.int64]) -> int:
    """Write out the whole of the tree's win, and return its length. This spoils the tree."""
    node = tree.nodes[0]
    set_out(layout, tree.stacks, node)
    length = chosen = 0
    while node["cards_left"]:
        move = safe_bank(layout, tree.stacks, node)
        if move == NO_MOVE:
            move = choices[chosen]
            chosen += 1
        play(layout, tree.stacks, node, move)
        line[length] = move
        length += 1
    return length
