from enum import Enum, auto

from games.engine.moves import play
from games.engine.notation import Move
from games.engine.position import Position
from games.engine.purposes import fingerprint, has_way_forward
from games.engine.rules import legal_moves

MAX_POSITIONS = 2000


class NoChain(Enum):
    EXHAUSTED = auto()
    GAVE_UP = auto()


def find_chain(start: Position) -> Move | NoChain:
    """The first move of the shortest sequence that reaches a FORWARD move, with the stock empty.

    Each depth is searched completely or not at all, so the search from the next position in the
    sequence also stays within the limit.
    """
    seen = {fingerprint(start)}
    level: list[tuple[Position, Move | None]] = [(start, None)]
    while level:
        following: list[tuple[Position, Move]] = []
        for position, first in level:
            for move in legal_moves(position):
                after = play(position, move)
                key = fingerprint(after)
                if key in seen:
                    continue
                seen.add(key)
                if len(seen) > MAX_POSITIONS:
                    return NoChain.GAVE_UP
                following.append((after, first or move))
        for position, first in following:
            if has_way_forward(position):
                return first
        level = list(following)
    return NoChain.EXHAUSTED
