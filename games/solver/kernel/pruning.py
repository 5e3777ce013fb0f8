"""Moves that a search can leave out and still be complete. docs/solver.md gives the arguments."""

from games.solver.kernel.jit import compiled
from games.solver.kernel.layout import Layout
from games.solver.kernel.moves import (
    FOUNDATION,
    NO_MOVE,
    bank,
    decode,
    encode,
    is_shift,
    top,
    wanted,
)
from games.solver.kernel.nodes import Node
from games.solver.kernel.sets import next_after, partners, recoloured
from games.solver.kernel.stacks import EMPTY, Stacks, less_cards

_UP_TO_TWOS, _UP_TO_THREES = 0xFF0, 0xFFF0


@compiled
def safe_cards(node: Node) -> int:
    """Such a card's twin will not miss the pile, and what it could hold can be banked instead."""
    twice = node["twice"]
    other_colour = recoloured(twice & partners(twice)) << 8 | _UP_TO_TWOS
    return next_after(twice) & other_colour & (partners(twice) << 12 | _UP_TO_THREES)


@compiled
def safe_bank(layout: Layout, stacks: Stacks, node: Node) -> int:
    """A bank that cannot spoil a win, so that no other move need be tried; or NO_MOVE."""
    safe = safe_cards(node)
    for column in range(layout["columns"]):
        if safe >> top(stacks, node, column) & 1:
            return encode(column, FOUNDATION, 1)
    return NO_MOVE


@compiled
def bank_safe_cards(layout: Layout, stacks: Stacks, node: Node) -> None:
    while True:
        move = safe_bank(layout, stacks, node)
        if move == NO_MOVE:
            return
        bank(stacks, node, decode(move)[0])


@compiled
def is_redundant(stacks: Stacks, node: Node, move: int) -> bool:
    """With the stock empty, a shift that only trades one place for another as good."""
    if node["rows_left"] or not is_shift(move):
        return False
    source, target, count = decode(move)
    stack = node["stacks"][source]
    left = less_cards(stacks, stack, count)
    if node["stacks"][target] == EMPTY and (left == EMPTY or target != _first_space(node)):
        return True
    return count < stacks[stack]["run_length"] and not wanted(node) >> stacks[left]["card"] & 1


@compiled
def _first_space(node: Node) -> int:
    column = 0
    while node["stacks"][column] != EMPTY:
        column += 1
    return column
