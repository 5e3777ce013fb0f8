"""A small beam search through the useful moves, for the best place at which to show a card."""

from itertools import takewhile
from typing import NamedTuple

from games.coach import weights
from games.coach.network import Network
from games.coach.position_features import is_turning
from games.coach.progress import is_sorted, progress_of, safe_bank, shape_of
from games.engine.moves import play
from games.engine.notation import Bank, Move, Shift
from games.engine.position import Position, can_bank
from games.engine.purposes import Purpose, candidates, purpose
from games.engine.rules import legal_moves

WIDTH = 10
MOST_POSITIONS = 1600
"""The search ends soon after this many. A count, so that both engines stop together."""


class Node(NamedTuple):
    position: Position
    first_move: Move | None
    moves: list[Move]
    bonus: int
    """For the progress that has been made, less the cost of the moves."""
    worth: int


def further_uncoverings(position: Position) -> list[Move]:
    """Those that `candidates` leaves out while a bank is available, though that bank may hurt.

    None covers a card that can be banked, so each adds a bank, and hints cannot loop.
    """
    has_bank = [bool(up) and can_bank(position, up[-1]) for _, up in position.columns]
    return [
        move
        for move in (legal_moves(position) if any(has_bank) else [])
        if isinstance(move, Shift)
        and not has_bank[move.target]
        and purpose(position, move) is Purpose.UNCOVER
    ]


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
        parents = takewhile(lambda _: len(scores_seen) < MOST_POSITIONS, beam)
        for node in (_step(network, parent, move) for parent in parents for move in parent.moves):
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
                if moves := candidates(node.position) + further_uncoverings(node.position):
                    beam.append(node._replace(moves=moves))
                elif start.stock:
                    stops.append(node)
    return max(stops or reached, key=lambda node: node.worth).first_move or allowed[0]


def _step(network: Network, parent: Node, move: Move) -> Node:
    """Plays the move, banks the card that it was meant to uncover, and makes any safe banks."""
    position, bonus = parent.position, parent.bonus
    eagerness = weights.EAGERNESS if position.stock else weights.ENDGAME_EAGERNESS
    following: Move | None = move
    while following:
        bonus += eagerness * progress_of(position, following) - weights.MOVE_COST
        played, aim = following, purpose(position, following)
        position = play(position, played)
        if aim is Purpose.UNCOVER and isinstance(played, Shift):
            following = Bank(played.source)
        else:
            following = None if is_turning(position) else safe_bank(position)
    return Node(position, parent.first_move or move, [], bonus, network.score(position) + bonus)


def _is_best_of_its_shape(node: Node, shapes_seen: dict[object, int]) -> bool:
    shape = shape_of(node.position)
    if shape in shapes_seen and shapes_seen[shape] >= node.worth:
        return False
    shapes_seen[shape] = node.worth
    return True
