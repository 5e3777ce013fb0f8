"""How hard a deal is for someone who cannot see the hidden cards."""

import numpy as np

from games.engine.position import Position
from games.solver.compiling import compile_kernel
from games.solver.kernel.blind import Tastes, play_blind
from games.solver.kernel.layout import layout_of
from games.solver.kernel.nodes import tree_for_line

MAX_MOVES = 600

TASTES = Tastes(
    clear=58,
    turn=80,
    lift_loose=41,
    split_run=-41,
    uncover_bankable=34,
    uncover_movable=66,
    uncover_holder=38,
    dig=8,
    uncover_lower=4,
    bank=75,
    bank_early=-1,
    bank_second=-8,
    shift=13,
    cover_bankable=-4,
    cover_face_down=-1,
    cover_lower=-1,
    king_to_space=3,
    other_to_space=-30,
)


def blind_win_rate(position: Position, *, games: int = 400) -> float:
    """How often a fallible player wins who sees no hidden card and never undoes.

    A game's number seeds the player's whims, so the same games always give the same rate.
    """
    if games < 1:
        raise ValueError("A win rate needs at least one game.")
    compile_kernel()
    layout, tree, line = (
        layout_of(position),
        tree_for_line(MAX_MOVES),
        np.empty(MAX_MOVES, np.int64),
    )
    wins = 0
    for game in range(games):
        play_blind(layout, tree, TASTES, game, line)
        wins += int(tree.nodes[0]["cards_left"] == 0)
    return wins / games
