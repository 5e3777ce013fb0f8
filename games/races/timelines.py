"""A run's progress over time, from which it is replayed as a ghost. It holds no card."""

from bisect import bisect_right
from collections.abc import Iterable, Sequence
from math import ceil
from typing import NamedTuple

from games.engine.notation import UNDO
from games.engine.position import opening
from games.engine.variants import Variant
from games.models import Game

Timeline = list[tuple[float, int, int]]
"""The start and each move: the clock, the cards banked and the rows left."""


class Progress(NamedTuple):
    banked: int
    """The most so far."""
    result_moves: int | None
    seconds: float | None
    """These two are from when that many were first banked."""
    banked_now: int
    moves: int
    rows_left: int | None


def timeline_of(variant: Variant, log: Iterable[tuple[str, float]]) -> Timeline:
    rows = ceil(len(opening(variant, "1").stock) / variant.columns)
    standing = [(0, rows)]
    timeline = [(0.0, 0, rows)]
    for move, seconds in log:
        banked, rows = standing[-1]
        if move == UNDO:
            standing.pop()
        else:
            standing.append((banked + move.endswith("*"), rows - (move == "deal")))
        timeline.append((seconds, *standing[-1]))
    return timeline


def timeline_of_game(game: Game) -> Timeline:
    log = game.entries.filter(number__lte=game.counted_moves).values_list("move", "seconds")
    return timeline_of(game.deal.rules, ((move, seconds or 0) for move, seconds in log))


def progress_at(timeline: Sequence[Sequence[float]], clock: float) -> Progress:
    moves = max(0, bisect_right(timeline, clock, key=lambda point: point[0]) - 1)
    best = max(range(moves + 1), key=lambda number: timeline[number][1])
    _, banked_now, rows_left = map(int, timeline[moves])
    return Progress(
        banked=int(timeline[best][1]),
        result_moves=best or None,
        seconds=timeline[best][0] if best else None,
        banked_now=banked_now,
        moves=moves,
        rows_left=rows_left,
    )
