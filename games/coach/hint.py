"""The hint that players get: the engine's, with the coach choosing among its moves.

frontend/src/coach has its twin, which must give the same moves in the same order.
"""

from games.coach.hint_search import best_first_move
from games.coach.network import network_for
from games.engine import hint as engine
from games.engine.position import Position, masked


def hint(actual: Position) -> engine.Hint:
    """Any of the engine's moves keeps the hint's promises, so only their order changes."""
    plain = engine.hint(actual)
    if len(plain.moves) < 2:
        return plain
    best = best_first_move(network_for(actual.variant), masked(actual), plain.moves)
    return plain._replace(moves=[best, *(move for move in plain.moves if move != best)])
