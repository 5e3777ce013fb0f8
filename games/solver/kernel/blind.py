"""A fallible player who judges one move at a time, by the face-up cards alone."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from games.engine.cards import KING
from games.solver.kernel.cards import fits, rank, suit
from games.solver.kernel.jit import compiled, entry_point, new_record
from games.solver.kernel.layout import LAYOUT, Layout
from games.solver.kernel.moves import (
    DEAL,
    FOUNDATION,
    NO_MOVE,
    can_bank,
    decode,
    head_of,
    is_packed,
    is_shift,
    list_moves,
    play,
    run_length,
    top,
)
from games.solver.kernel.pruning import is_redundant, safe_bank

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


@entry_point(new_record(LAYOUT), Tastes(), 0, np.empty(0, np.int64))
def play_blind(layout: Layout, tastes: Tastes, seed: int, line: NDArray[np.int64]) -> int:
    """Play until the game is won or given up or the line is full. Returns the line's length."""
    np.random.seed(seed)
    idle = 0
    for length in range(len(line)):
        move = _choose(layout, tastes)
        if move == NO_MOVE or idle == PATIENCE:
            return length
        play(layout, move)
        line[length] = move
        idle = idle + 1 if is_shift(move) else 0
    return len(line)


@compiled
def _choose(layout: Layout, tastes: Tastes) -> int:
    best, best_appeal = safe_bank(layout), -np.inf
    if best != NO_MOVE:
        return best
    for index in range(list_moves(layout)):
        move = layout["moves"][index]
        if is_redundant(layout, move):
            continue
        appeal = _appeal(layout, move, tastes) + WHIM * (np.random.random() - np.random.random())
        if appeal > best_appeal:
            best, best_appeal = move, appeal
    return best


@compiled
def _appeal(layout: Layout, move: int, tastes: Tastes) -> int:
    if move == DEAL:
        return 0
    source, target, count = decode(move)
    card = head_of(layout, source, count)
    if target == FOUNDATION:
        return _of_leaving(layout, source, count, tastes) + _of_banking(layout, card, tastes)
    if count == layout["height"][source] and not layout["height"][target]:
        return -2 * WHIM
    return _of_leaving(layout, source, count, tastes) + _of_landing(layout, card, target, tastes)


@compiled
def _of_leaving(layout: Layout, source: int, count: int, tastes: Tastes) -> int:
    left = layout["height"][source] - count
    if not left:
        return tastes.clear
    face_down: int = layout["down"][source]
    if left == face_down:
        return tastes.turn + tastes.dig * face_down
    uncovered = head_of(layout, source, count + 1)
    appeal = tastes.uncover_bankable * can_bank(layout, uncovered)
    if is_packed(layout, source, left):
        return appeal + tastes.split_run
    return (
        appeal
        + tastes.lift_loose
        + tastes.dig * face_down
        + tastes.uncover_lower * _excess(layout, source, left, head_of(layout, source, count))
        + _of_sequel(layout, source, left - 1, tastes)
    )


@compiled
def _of_sequel(layout: Layout, source: int, index: int, tastes: Tastes) -> int:
    """Whether uncovering the card at this height makes another shift possible."""
    uncovered = layout["cards"][source, index]
    while is_packed(layout, source, index):
        index -= 1
    is_movable = is_holder = False
    for other in range(layout["columns"]):
        if other != source and layout["height"][other]:
            is_movable |= fits(layout["cards"][source, index], top(layout, other))
            is_holder |= fits(head_of(layout, other, run_length(layout, other)), uncovered)
    return tastes.uncover_movable * is_movable + tastes.uncover_holder * is_holder


@compiled
def _of_banking(layout: Layout, card: int, tastes: Tastes) -> int:
    low, own = layout["low"], suit(card)
    early: int = max(rank(card) - 2 - min(low[own ^ 1], low[own ^ 3]), 0)
    is_second: bool = low[own] == rank(card) - 1
    return tastes.bank + tastes.bank_early * early + tastes.bank_second * is_second


@compiled
def _of_landing(layout: Layout, card: int, target: int, tastes: Tastes) -> int:
    if not layout["height"][target]:
        return tastes.king_to_space if rank(card) == KING else tastes.other_to_space
    face_down: int = layout["down"][target]
    return (
        tastes.shift
        + tastes.cover_bankable * can_bank(layout, top(layout, target))
        + tastes.cover_face_down * face_down
        + tastes.cover_lower * _excess(layout, target, layout["height"][target], card)
    )


@compiled
def _excess(layout: Layout, column: int, height: int, card: int) -> int:
    """By how many ranks a card exceeds the lowest face-up one below this height."""
    lowest = rank(card)
    for index in range(layout["down"][column], height):
        lowest = min(lowest, rank(layout["cards"][column, index]))
    return rank(card) - lowest
