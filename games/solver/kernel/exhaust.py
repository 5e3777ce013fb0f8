"""A search that leaves nothing out and judges nothing, so that it can prove a position lost.

While rows remain it goes breadth first, through the tree's nodes in order. An endgame that is not
deadlocked can nearly always be won, so each such one is searched at once, depth first.
"""

from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from games.solver.kernel.deadlock import Deadlocks, is_deadlocked, new_deadlocks, work_done
from games.solver.kernel.jit import compiled, entry_point, new_record
from games.solver.kernel.layout import LAYOUT, MAX_LEGAL_MOVES, Layout
from games.solver.kernel.moves import NO_MOVE, decode, is_shift, list_moves, play
from games.solver.kernel.nodes import (
    Node,
    Tree,
    copied_for_move,
    find_slot,
    has_room,
    keep,
    new_tree,
    set_out,
)
from games.solver.kernel.pruning import bank_safe_cards, is_redundant

UNFINISHED, WON, LOST, FULL = range(4)

_DEADLOCK_WORK = 40_000
_DEADLOCK_WORK_WITH_FREE_SPACES = 100
"""Where any card may fill a space, the easier game has too many ways to bank to be quicker."""
_NO_NODE = -1

Progress: TypeAlias = Any
"""A record with the fields of PROGRESS."""

PROGRESS = np.dtype([("next_node", np.int64), ("endgames", np.int64), ("moves_tried", np.int64)])


@entry_point(
    new_record(LAYOUT),
    new_record(PROGRESS),
    new_tree(1),
    new_deadlocks(1),
    np.empty(0, np.int32),
    0,
)
def search_on(
    layout: Layout,
    progress: Progress,
    tree: Tree,
    deadlocks: Deadlocks,
    endgames: NDArray[np.int32],
    until: int,
) -> int:
    """Carry on until the work done in all reaches `until`. A win is the tree's last node.

    `endgames` holds the numbers of the nodes with no stock that are yet to be searched from.
    """
    while progress["moves_tried"] + work_done(deadlocks) < until:
        if not has_room(tree, MAX_LEGAL_MOVES):
            return FULL
        parent, moves = _next_parent(progress, tree, endgames), layout["moves"]
        if parent != _NO_NODE:
            listed = list_moves(layout, tree.stacks, tree.nodes[parent])
        elif progress["moves_tried"]:
            return LOST
        else:
            parent, listed, moves[0] = 0, 1, NO_MOVE
        progress["moves_tried"] += listed
        for index in range(listed):
            if not _reach(layout, tree, deadlocks, parent, moves[index]):
                continue
            node = tree.nodes[tree.size[0] - 1]
            if not node["cards_left"]:
                return WON
            if not node["rows_left"]:
                endgames[progress["endgames"]] = tree.size[0] - 1
                progress["endgames"] += 1
    return UNFINISHED


@compiled
def _next_parent(progress: Progress, tree: Tree, endgames: NDArray[np.int32]) -> int:
    if progress["endgames"]:
        progress["endgames"] -= 1
        return int(endgames[progress["endgames"]])
    while progress["next_node"] < tree.size[0]:
        number: int = progress["next_node"]
        progress["next_node"] += 1
        if tree.nodes[number]["rows_left"]:
            return number
    return _NO_NODE


@compiled
def _reach(layout: Layout, tree: Tree, deadlocks: Deadlocks, parent: int, move: int) -> bool:
    """Play a move. True if it is worth searching on from: it is now the tree's last node."""
    node = copied_for_move(tree, parent, move)
    if move == NO_MOVE:
        set_out(layout, tree.stacks, node)
    elif is_redundant(tree.stacks, node, move):
        return False
    else:
        play(layout, tree.stacks, node, move)
    bank_safe_cards(layout, tree.stacks, node)
    if move != NO_MOVE and _is_reached_sooner(tree, node):
        return False
    work = _DEADLOCK_WORK if layout["kings_only"] else _DEADLOCK_WORK_WITH_FREE_SPACES
    # The last row mostly leads to a deadlock and seldom to a known position, so this comes first.
    if not node["rows_left"] and is_deadlocked(layout, tree.stacks, node, deadlocks, work):
        return False
    slot, tag = find_slot(tree, node)
    if slot >= 0:
        keep(tree, slot, tag)
    return slot >= 0


@compiled
def _is_reached_sooner(tree: Tree, node: Node) -> bool:
    """Whether its last two moves are shifts that the search has made in the other order.

    That saves looking most repeated positions up. It relies on the search going breadth first,
    and on moves being listed from the leftmost column.
    """
    parent = tree.nodes[node["parent"]]
    if not (node["rows_left"] and is_shift(node["move"]) and is_shift(parent["move"])):
        return False
    (source, target, _), (first, second, _) = decode(node["move"]), decode(parent["move"])
    are_apart = not (1 << source | 1 << target) & (1 << first | 1 << second)
    nothing_was_banked = node["cards_left"] == tree.nodes[parent["parent"]]["cards_left"]
    return bool(source < first and are_apart and nothing_was_banked)
