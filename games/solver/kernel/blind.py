"""A fallible player who judges one move at a time, by the face-up cards alone."""

import numpy as np
from numpy.typing import NDArray

from games.engine.cards import KING
from games.solver.kernel.cards import fits, rank
from games.solver.kernel.jit import compiled, entry_point, new_record
from games.solver.kernel.layout import LAYOUT, Layout
from games.solver.kernel.moves import (
    DEAL,
    FOUNDATION,
    NO_MOVE,
    can_bank,
    decode,
    head_of,
    list_moves,
    play,
    top,
)
from games.solver.kernel.pruning import is_safe

MAX_MOVES = 600
"""The player gives up after this many."""

# What the player likes about a move. Dealing a row scores nothing.
SAFE_BANK = 100
BANK = 15
TURN = 60
FREE_LOOSE_RUN = 35
CLEAR = 40
UNCOVER_BANK = 20
KING_TO_SPACE = 15
FILL_SPACE = -25
BURY_BANK = -15
RANK_MOVED = 1
IDLE = -45
WHIM = 30
"""The most by which chance raises or lowers a score."""


@entry_point(new_record(LAYOUT), 0, np.empty(0, np.int16))
def play_blind(layout: Layout, seed: int, line: NDArray[np.int16]) -> int:
    """Play until the game is won or stuck or the line is full, and return the line's length."""
    np.random.seed(seed)
    for length in range(len(line)):
        move = _choose(layout)
        if move == NO_MOVE:
            return length
        play(layout, move)
        line[length] = move
    return len(line)


@compiled
def _choose(layout: Layout) -> int:
    best, best_score = NO_MOVE, -np.inf
    for index in range(list_moves(layout)):
        move = layout["moves"][index]
        score = _appeal(layout, move) + WHIM * (np.random.random() - np.random.random())
        if score > best_score:
            best, best_score = move, score
    return best


@compiled
def _appeal(layout: Layout, move: int) -> int:
    if move == DEAL:
        return 0
    source, target, count = decode(move)
    card = head_of(layout, source, count)
    gain = _gain_at_source(layout, source, count)
    if target == FOUNDATION:
        return SAFE_BANK if is_safe(layout, card) else BANK + max(gain, 0) // 2
    if layout["height"][target]:
        return gain + RANK_MOVED * rank(card) + BURY_BANK * can_bank(layout, top(layout, target))
    if count == layout["height"][source]:
        return 2 * IDLE
    return gain + (KING_TO_SPACE if rank(card) == KING else FILL_SPACE)


@compiled
def _gain_at_source(layout: Layout, source: int, count: int) -> int:
    left = layout["height"][source] - count
    if not left:
        return CLEAR
    if left == layout["down"][source]:
        return TURN
    beneath = head_of(layout, source, count + 1)
    if not fits(head_of(layout, source, count), beneath):
        return FREE_LOOSE_RUN + UNCOVER_BANK * can_bank(layout, beneath)
    return UNCOVER_BANK // 2 if can_bank(layout, beneath) else IDLE
