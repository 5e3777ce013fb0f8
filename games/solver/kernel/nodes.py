"""The positions that a search has reached. They are compared in full, never by hash alone."""

from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from games.engine.cards import PACK_SIZE
from games.solver.kernel.jit import compiled
from games.solver.kernel.layout import MAX_COLUMNS, Layout
from games.solver.kernel.moves import top

Node: TypeAlias = Any
"""A record with the fields of NODE."""

_KEY_WORDS = 16
_EMPTY_SLOT = 0
MIXER = 0x2545F4914F6CDD1D

NODE = np.dtype(
    [
        # The key, of _KEY_WORDS words. The foundations follow from the cards left.
        ("cards", np.int8, PACK_SIZE),
        ("height", np.int8, MAX_COLUMNS),
        ("down", np.int8, MAX_COLUMNS),
        ("rows_left", np.int32),
        # The rest of the layout, and the way here.
        ("order", np.int8, MAX_COLUMNS),
        ("high", np.int8, 4),
        ("low", np.int8, 4),
        ("cards_left", np.int16),
        ("move", np.int32),
        ("parent", np.int64),
    ]
)


class Tree(NamedTuple):
    nodes: NDArray[np.void]
    words: NDArray[np.int64]
    """The same memory, so that keys are hashed and compared eight bytes at a time."""
    size: NDArray[np.int64]
    """One number: how many nodes are in use."""
    slots: NDArray[np.int32]
    """An open-addressed table of node numbers, counted from 1. It is never more than half full."""


def new_tree(capacity: int) -> Tree:
    nodes = np.empty(capacity, NODE)
    words = nodes.view(np.int64).reshape(capacity, -1)
    return Tree(nodes, words, np.zeros(1, np.int64), np.zeros(_slots_for(capacity), np.int32))


def emptied(tree: Tree, capacity: int) -> Tree:
    """An empty tree in the same memory. A smaller one is quicker to clear, and to search."""
    slots = tree.slots[: _slots_for(capacity)]
    slots[:] = _EMPTY_SLOT
    tree.size[0] = 0
    return Tree(tree.nodes[:capacity], tree.words[:capacity], tree.size, slots)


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
def add_if_new(tree: Tree, layout: Layout) -> bool:
    """Make the layout the tree's last node, unless it is there already. There must be room."""
    key = tree.words[tree.size[0]]
    for word in range(_KEY_WORDS):
        key[word] = 0
    _pack(layout, tree.nodes[tree.size[0]])
    mask = len(tree.slots) - 1
    slot = _hash(key) & mask
    while tree.slots[slot] != _EMPTY_SLOT:
        if _same_key(key, tree.words[tree.slots[slot] - 1]):
            return False
        slot = (slot + 1) & mask
    tree.size[0] += 1
    tree.slots[slot] = tree.size[0]
    return True


@compiled
def unpack(node: Node, layout: Layout) -> None:
    start = 0
    for place in range(layout["columns"]):
        column, height = node["order"][place], node["height"][place]
        layout["height"][column] = height
        layout["down"][column] = node["down"][place]
        for index in range(height):
            layout["cards"][column, index] = node["cards"][start + index]
        start += height
    for own in range(4):
        layout["high"][own] = node["high"][own]
        layout["low"][own] = node["low"][own]
    layout["rows_left"] = node["rows_left"]
    layout["cards_left"] = node["cards_left"]


@compiled
def _pack(layout: Layout, node: Node) -> None:
    _order_columns(layout, node["order"])
    start = 0
    for place in range(layout["columns"]):
        column = node["order"][place]
        height = layout["height"][column]
        node["height"][place] = height
        node["down"][place] = layout["down"][column]
        for index in range(height):
            node["cards"][start + index] = layout["cards"][column, index]
        start += height
    for own in range(4):
        node["high"][own] = layout["high"][own]
        node["low"][own] = layout["low"][own]
    node["rows_left"] = layout["rows_left"]
    node["cards_left"] = layout["cards_left"]


@compiled
def _order_columns(layout: Layout, order: NDArray[np.int8]) -> None:
    """Columns are interchangeable once the stock is empty, and only then are they sorted."""
    for column in range(layout["columns"]):
        place = column
        if not layout["rows_left"]:
            key = _sort_key(layout, column)
            while place and _sort_key(layout, order[place - 1]) > key:
                order[place] = order[place - 1]
                place -= 1
        order[place] = column


@compiled
def _sort_key(layout: Layout, column: int) -> int:
    height: int = layout["height"][column]
    return height and layout["cards"][column, 0] << 16 | height << 8 | top(layout, column)


@compiled
def _hash(key: NDArray[np.int64]) -> int:
    mixed = 0
    for word in range(_KEY_WORDS):
        mixed = (mixed ^ key[word]) * MIXER
        mixed ^= mixed >> 32
    return mixed


@compiled
def _same_key(key: NDArray[np.int64], other: NDArray[np.int64]) -> bool:
    difference = 0
    for word in range(_KEY_WORDS):
        difference |= key[word] ^ other[word]
    return difference == 0
