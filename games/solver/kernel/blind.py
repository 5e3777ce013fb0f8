"""A fallible player who judges one move at a time, by the face-up cards alone."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from games.engine.cards import KING
from games.solver.kernel.cards import fits, rank
from games.solver.kernel.jit import bit_count, compiled, entry_point, new_record
from games.solver.kernel.layout import LAYOUT, Layout
from games.solver.kernel.moves import (
    DEAL,
    FOUNDATION,
    NO_MOVE,
    decode,
    is_shift,
    list_moves,
    play,
    top,
    wanted,
)
from games.solver.kernel.nodes import Node, Tree, new_tree, set_out
from games.solver.kernel.pruning import is_redundant, safe_bank
from games.solver.kernel.sets import suit_of
from games.solver.kernel.stacks import EMPTY, Stacks, head_card, less_cards

WHIM = 30
"""The most by which chance raises or lowers a move's appeal."""
PATIENCE = 40
"""The player gives up after this many moves with no bank or deal."""


class Tastes(NamedTuple):
    """What adds to the appeal of a move. Dealing a row has none."""

    # What the move leaves behind.
    clear: int = 0
    turn: int = 0
    lift_loose: int = 0
    split_run: int = 0
    uncover_bankable: int = 0
    uncover_movable: int = 0
    uncover_holder: int = 0
    """If a loose run in another column can then move there."""
    dig: int = 0
    """For each face-down card in the column."""
    uncover_lower: int = 0
    """For each rank by which the run's head exceeds the lowest face-up card beneath."""
    # Where the cards go.
    bank: int = 0
    bank_early: int = 0
    """For each rank by which the card is ahead of the cards that it could hold."""
    bank_second: int = 0
    shift: int = 0
    cover_bankable: int = 0
    cover_face_down: int = 0
    cover_lower: int = 0
    king_to_space: int = 0
    other_to_space: int = 0


@entry_point(new_record(LAYOUT), new_tree(1), Tastes(), 0, np.empty(0, np.int64))
def play_blind(
    layout: Layout, tree: Tree, tastes: Tastes, seed: int, line: NDArray[np.int64]
) -> int:
    """Play until the game is won or given up or the line is full. Returns the line's length.

    The game is played on the tree's first node. The tree must come from `tree_for_line`.
    """
    np.random.seed(seed)
    node, idle = tree.nodes[0], 0
    set_out(layout, tree.stacks, node)
    for length in range(len(line)):
        move = _choose(layout, tree.stacks, node, tastes)
        if move == NO_MOVE or idle == PATIENCE:
            return length
        play(layout, tree.stacks, node, move)
        line[length] = move
        idle = idle + 1 if is_shift(move) else 0
    return len(line)


@compiled
def _choose(layout: Layout, stacks: Stacks, node: Node, tastes: Tastes) -> int:
    best, best_appeal = safe_bank(layout, stacks, node), -np.inf
    if best != NO_MOVE:
        return best
    for index in range(list_moves(layout, stacks, node)):
        move = layout["moves"][index]
        if is_redundant(stacks, node, move):
            continue
        whim = WHIM * (np.random.random() - np.random.random())
        appeal = _appeal(layout, stacks, node, move, tastes) + whim
        if appeal > best_appeal:
            best, best_appeal = move, appeal
    return best


@compiled
def _appeal(layout: Layout, stacks: Stacks, node: Node, move: int, tastes: Tastes) -> int:
    if move == DEAL:
        return 0
    source, target, count = decode(move)
    head = less_cards(stacks, node["stacks"][source], count - 1)
    card, leaving = stacks[head]["card"], _of_leaving(layout, stacks, node, source, head, tastes)
    if target == FOUNDATION:
        return leaving + _of_banking(node, card, tastes)
    if stacks[head]["below"] == EMPTY and node["stacks"][target] == EMPTY:
        return -2 * WHIM
    return leaving + _of_landing(stacks, node, card, node["stacks"][target], tastes)


@compiled
def _of_leaving(
    layout: Layout, stacks: Stacks, node: Node, source: int, head: int, tastes: Tastes
) -> int:
    """`head` is the stack whose top card is the first to leave."""
    left: int = stacks[head]["below"]
    if left == EMPTY:
        return tastes.clear
    face_down: int = stacks[head]["down"]
    if stacks[left]["height"] == face_down:
        return tastes.turn + tastes.dig * face_down
    appeal: int = tastes.uncover_bankable * (wanted(node) >> stacks[left]["card"] & 1)
    if stacks[head]["run_length"] > 1:
        return appeal + tastes.split_run
    return (
        appeal
        + tastes.lift_loose
        + tastes.dig * face_down
        + tastes.uncover_lower * _excess(stacks, left, stacks[head]["card"])
        + _of_sequel(layout, stacks, node, source, left, tastes)
    )


@compiled
def _of_sequel(
    layout: Layout, stacks: Stacks, node: Node, source: int, left: int, tastes: Tastes
) -> int:
    """Whether uncovering the stack that is left makes another shift possible."""
    is_movable = is_holder = False
    for other in range(layout["columns"]):
        if other != source and node["stacks"][other] != EMPTY:
            is_movable |= fits(head_card(stacks, left), top(stacks, node, other))
            is_holder |= fits(head_card(stacks, node["stacks"][other]), stacks[left]["card"])
    return tastes.uncover_movable * is_movable + tastes.uncover_holder * is_holder


@compiled
def _of_banking(node: Node, card: int, tastes: Tastes) -> int:
    other_colour = min(_lower_pile(node, card ^ 1), _lower_pile(node, card ^ 3))
    early = max(rank(card) - 2 - other_colour, 0)
    is_second = _lower_pile(node, card) == rank(card) - 1
    return tastes.bank + tastes.bank_early * early + tastes.bank_second * is_second


@compiled
def _lower_pile(node: Node, card: int) -> int:
    return bit_count(node["twice"] & suit_of(card))


@compiled
def _of_landing(stacks: Stacks, node: Node, card: int, target: int, tastes: Tastes) -> int:
    if target == EMPTY:
        return tastes.king_to_space if rank(card) == KING else tastes.other_to_space
    appeal: int = (
        tastes.shift
        + tastes.cover_bankable * (wanted(node) >> stacks[target]["card"] & 1)
        + tastes.cover_face_down * stacks[target]["down"]
        + tastes.cover_lower * _excess(stacks, target, card)
    )
    return appeal


@compiled
def _excess(stacks: Stacks, stack: int, card: int) -> int:
    """By how many ranks a card exceeds the lowest face-up one of the stack."""
    lowest = rank(card)
    for _ in range(stacks[stack]["height"] - stacks[stack]["down"]):
        lowest = min(lowest, rank(stacks[stack]["card"]))
        stack = stacks[stack]["below"]
    return rank(card) - lowest
