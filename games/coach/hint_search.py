"""A small beam search through the useful moves, for the best place at which to show a card."""

from typing import NamedTuple

from games.coach import weights
from games.coach.network import Network
from games.coach.position_features import is_turning
from games.coach.progress import is_sorted, progress_of, safe_bank, shape_of
from games.engine.moves import play
from games.engine.notation import Move
from games.engine.position import Position
from games.engine.purposes import candidates

WIDTH = 8
MOST_POSITIONS = 1000
"""No further level is begun after this many. A count, so that both engines stop together."""


class Node(NamedTuple):
    position: Position
    first_move: Move | None
    moves: list[Move]
    bonus: int
    """For the progress that has been made, less the cost of the moves."""
    worth: int


def best_first_move(network: Network, start: Position, allowed: list[Move]) -> Move:
    if bank := safe_bank(start):
        return bank
    stops: list[Node] = []
    reached: list[Node] = []
    scores_seen: set[int] = set()
    shapes_seen: dict[object, int] = {}
    beam = [Node(start, None, allowed, 0, 0)]
    while beam and len(reached) < MOST_POSITIONS:
        level = []
        for node in (_step(network, parent, move) for parent in beam for move in parent.moves):
            if is_sorted(node.position):
                return node.first_move or allowed[0]
            # Scores are so finely graded that an equal one means the same position.
            if (score := node.worth - node.bonus) not in scores_seen:
                scores_seen.add(score)
                level.append(node)
        reached += level
        beam = []
        for node in sorted(level, key=lambda node: -node.worth):
            if is_turning(node.position):
                stops.append(node)
            elif len(beam) < WIDTH and _is_best_of_its_shape(node, shapes_seen):
                if moves := candidates(node.position):
                    beam.append(node._replace(moves=moves))
                elif start.stock:
                    stops.append(node)
    return max(stops or reached, key=lambda node: node.worth).first_move or allowed[0]


def _step(network: Network, parent: Node, move: Move) -> Node:
    """Plays the move, and then any safe banks."""
    position, bonus = parent.position, parent.bonus
    eagerness = weights.EAGERNESS if position.stock else weights.ENDGAME_EAGERNESS
    following: Move | None = move
    while following:
        bonus += eagerness * progress_of(position, following) - weights.MOVE_COST
        position = play(position, following)
        following = None if is_turning(position) else safe_bank(position)
    return Node(position, parent.first_move or move, [], bonus, network.score(position) + bonus)


def _is_best_of_its_shape(node: Node, shapes_seen: dict[object, int]) -> bool:
    shape = shape_of(node.position)
    if shape in shapes_seen and shapes_seen[shape] >= node.worth:
        return False
    shapes_seen[shape] = node.worth
    return True
