import numpy as np

from games.engine.position import Position
from games.solver.compiling import compile_kernel
from games.solver.kernel.blind import MAX_MOVES, play_blind
from games.solver.kernel.layout import layout_of


def blind_win_rate(position: Position, *, games: int = 200) -> float:
    """How often a fallible player wins who sees no hidden card and never undoes."""
    if games < 1:
        raise ValueError("A win rate needs at least one game.")
    compile_kernel()
    start = np.array([layout_of(position)])
    line = np.empty(MAX_MOVES, np.int16)
    wins = 0
    for game in range(games):
        layout = start.copy()[0]
        play_blind(layout, game, line)
        wins += int(layout["cards_left"] == 0)
    return wins / games
