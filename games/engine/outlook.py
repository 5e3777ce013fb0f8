"""How the hint weighs a move. The weights were fitted by playing deals: see docs/engine.md."""

from collections import deque
from functools import lru_cache
from itertools import pairwise

from games.engine.cards import KING, UNKNOWN, fits, rank
from games.engine.moves import play
from games.engine.position import Column, Position, banked
from games.engine.purposes import candidates, fingerprint

MAX_POSITIONS = 40

BANKED_CARD = 2
SPACE = 27
KING_AT_HOME = 10
FACE_DOWN_CARD = -70
CARD_OVER_FACE_DOWN = -3
BREAK = -12
BREAK_OVER_LOWER_CARD = -12
RANK_ON_TOP = -1
MOVE = -1


def outlook(start: Position) -> int:
    """The best score among the nearest positions that useful moves lead to."""
    seen = {fingerprint(start)}
    queue = deque([(start, 1)])
    best = _score(start)
    while queue:
        position, depth = queue.popleft()
        for move in candidates(position):
            after = play(position, move)
            key = fingerprint(after)
            if key in seen:
                continue
            seen.add(key)
            if len(seen) > MAX_POSITIONS:
                return best
            best = max(best, _score(after) + MOVE * depth)
            queue.append((after, depth + 1))
    return best


def _score(position: Position) -> int:
    return BANKED_CARD * banked(position) + sum(map(_column_score, position.columns))


@lru_cache(maxsize=4096)
def _column_score(column: Column) -> int:
    down, up = column
    if not up:
        return SPACE
    score = FACE_DOWN_CARD * len(down)
    if up[0] == UNKNOWN:
        return score
    if down:
        score += CARD_OVER_FACE_DOWN * len(up)
    elif rank(up[0]) == KING:
        score += KING_AT_HOME
    lowest = rank(up[0])
    for beneath, card in pairwise(up):
        if not fits(card, beneath):
            score += BREAK + (BREAK_OVER_LOWER_CARD if rank(card) > lowest else 0)
        lowest = min(lowest, rank(card))
    return score + RANK_ON_TOP * rank(up[-1])
