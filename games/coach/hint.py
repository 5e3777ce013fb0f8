"""The hint that players get: the engine's, with the coach choosing the first move.

frontend/src/coach has its twin, which must give the same moves in the same order.
"""

from games.coach.hint_search import best_first_move, further_uncoverings
from games.coach.network import network_for
from games.engine import hint as engine
from games.engine.position import Position, masked


def hint(actual: Position) -> engine.Hint:
    plain, position = engine.hint(actual), masked(actual)
    allowed = plain.moves + further_uncoverings(position)
    if len(allowed) < 2:
        return plain
    best = best_first_move(network_for(actual.variant), position, allowed)
    return plain._replace(moves=[best, *(move for move in plain.moves if move != best)])
