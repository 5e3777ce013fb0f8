"""How hard a deal is for someone who cannot see the hidden cards."""

import numpy as np

from games.engine.position import Position
from games.solver.compiling import compile_kernel
from games.solver.kernel.blind import Tastes, play_blind
from games.solver.kernel.layout import layout_of

MAX_MOVES = 600

TASTES = Tastes(
    clear=40,
    turn=60,
    lift_loose=35,
    split_run=-45,
    uncover_bankable=30,
    uncover_lower=2,
    bank=30,
    bank_early=-8,
    bank_second=10,
    shift=0,
    shift_rank=1,
    cover_bankable=-15,
    cover_face_down=-2,
    cover_lower=-2,
    king_to_space=15,
    other_to_space=-25,
)


def blind_win_rate(position: Position, *, games: int = 200, first_game: int = 0) -> float:
    """How often a fallible player wins who sees no hidden card and never undoes.

    A game's number seeds the player's whims, so the same games always give the same rate.
    """
    if games < 1:
        raise ValueError("A win rate needs at least one game.")
    compile_kernel()
    line = np.empty(MAX_MOVES, np.int64)
    start = layout_of(position)
    wins = 0
    for game in range(first_game, first_game + games):
        layout = start.copy()
        play_blind(layout, TASTES, game, line)
        wins += int(layout["cards_left"] == 0)
    return wins / games
