"""The positions that a search has reached. They are compared in full, never by hash alone."""

from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from games.engine.cards import KING, PACK_SIZE
from games.solver.kernel.jit import MIXER, bit_count, compiled, new_table
from games.solver.kernel.layout import MAX_COLUMNS, MAX_LEGAL_MOVES, Layout
from games.solver.kernel.sets import CLUBS, lower_than
from games.solver.kernel.stacks import (
    EMPTY,
    Stacks,
    forget_stacks,
    new_stacks,
    room_left,
    stack_of,
)

Node: TypeAlias = Any
"""A record with the fields of NODE."""

NODE = np.dtype(
    [
        ("stacks", np.uint32, MAX_COLUMNS),
        # The sets of cards banked at least once, and twice. They follow from the cards left.
        ("once", np.int64),
        ("twice", np.int64),
        # The way here.
        ("parent", np.uint32),
        ("move", np.int16),
        ("rows_left", np.int8),
        ("cards_left", np.int8),
    ],
    align=True,
)

_NODES_FOR_EACH_STACK = 4
_STACKS_FOR_ONE_NODE = PACK_SIZE + KING * MAX_LEGAL_MOVES
"""The most that setting a node out and playing each of its moves can add."""

_EMPTY_SLOT = 0
_NUMBER = 2**24 - 1
"""The bits of a slot that hold a node's number. The others are a tag: some of its hash."""


class Tree(NamedTuple):
    nodes: NDArray[np.void]
    """The one after those in use is working space."""
    size: NDArray[np.int64]
    """One number: how many nodes are in use."""
    slots: NDArray[np.int32]
    """An open-addressed table of node numbers, counted from 1. It is never more than half full."""
    stacks: Stacks


def new_tree(capacity: int) -> Tree:
    return Tree(
        new_table(capacity + 1, NODE),
        np.zeros(1, np.int64),
        np.zeros(_slots_for(capacity), np.int32),
        new_stacks(capacity // _NODES_FOR_EACH_STACK + 2 * _STACKS_FOR_ONE_NODE),
    )


def tree_for_line(moves: int) -> Tree:
    """One with room for the stacks that a line of this length can make."""
    return new_tree(1)._replace(stacks=new_stacks(PACK_SIZE + KING * moves))


def emptied(tree: Tree, capacity: int) -> Tree:
    """An empty tree in the same memory. A smaller one is quicker to clear, and to search."""
    slots = tree.slots[: _slots_for(capacity)]
    slots[:] = _EMPTY_SLOT
    tree.size[0] = 0
    return Tree(tree.nodes[: capacity + 1], tree.size, slots, tree.stacks)


def _slots_for(capacity: int) -> int:
    return 2 << (capacity - 1).bit_length()


def path_to_last(tree: Tree) -> list[int]:
    """The moves from the first node to the last."""
    parents, moves = tree.nodes["parent"], tree.nodes["move"]
    path, node = [], tree.size[0] - 1
    while node:
        path.append(int(moves[node]))
        node = parents[node]
    return path[::-1]


@compiled
def has_room(tree: Tree, nodes: int) -> bool:
    """For this many nodes, and for the stacks that one node's moves can make."""
    if tree.size[0] + nodes >= len(tree.nodes):
        return False
    return not tree.size[0] or room_left(tree.stacks) >= _STACKS_FOR_ONE_NODE


@compiled
def set_out(layout: Layout, stacks: Stacks, node: Node) -> None:
    """Make the node the layout's position. Every earlier stack is forgotten."""
    forget_stacks(stacks)
    for column in range(MAX_COLUMNS):
        stack = EMPTY
        for index in range(layout["height"][column]):
            down = min(index, layout["down"][column])
            stack = stack_of(stacks, stack, layout["cards"][column, index], down)
        node["stacks"][column] = stack
    node["once"] = node["twice"] = 0
    for own in range(4):
        node["once"] |= CLUBS << own & lower_than(4 * layout["high"][own] + 4)
        node["twice"] |= CLUBS << own & lower_than(4 * layout["low"][own] + 4)
    node["rows_left"] = layout["rows_left"]
    node["cards_left"] = PACK_SIZE - bit_count(node["once"]) - bit_count(node["twice"])


@compiled
def copied_for_move(tree: Tree, parent: int, move: int) -> Node:
    """The working node, as a copy of the parent on which the move is yet to be played."""
    tree.nodes[tree.size[0]] = tree.nodes[parent]
    node = tree.nodes[tree.size[0]]
    node["parent"], node["move"] = parent, move
    return node


@compiled
def find_slot(tree: Tree, node: Node) -> tuple[int, int]:
    """The node's place in the table, or -1 if its position is there already; and its tag."""
    mixed, mask = _hash(node), len(tree.slots) - 1
    slot, tag = mixed >> 32 & mask, (mixed >> 57 & 0x7F) << 24
    while tree.slots[slot] != _EMPTY_SLOT:
        taken = tree.slots[slot]
        if taken & ~_NUMBER == tag and _is_same(node, tree.nodes[(taken & _NUMBER) - 1]):
            return -1, tag
        slot = (slot + 1) & mask
    return slot, tag


@compiled
def keep(tree: Tree, slot: int, tag: int) -> None:
    """Make the working node the tree's last."""
    tree.size[0] += 1
    tree.slots[slot] = tag | tree.size[0]


@compiled
def _hash(node: Node) -> int:
    """Columns are interchangeable once the stock is empty, so then their order is left out."""
    total, step = 0, node["rows_left"] << 28
    for column in range(MAX_COLUMNS):
        mixed = (node["stacks"][column] + column * step) * MIXER
        total += mixed ^ mixed >> 29
    return total * MIXER


@compiled
def _is_same(node: Node, other: Node) -> bool:
    if node["rows_left"] != other["rows_left"]:
        return False
    for column in range(MAX_COLUMNS):
        stack = node["stacks"][column]
        if stack != other["stacks"][column] and (
            node["rows_left"] or _copies(node, stack) != _copies(other, stack)
        ):
            return False
    return True


@compiled
def _copies(node: Node, stack: int) -> int:
    copies = 0
    for column in range(MAX_COLUMNS):
        copies += node["stacks"][column] == stack
    return copies
