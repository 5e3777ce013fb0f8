import random
import time

import numpy as np

from games.engine.moves import play
from games.engine.notation import Move, Shift, parse_move
from games.engine.position import Position
from games.solver.attempts import MAX_NODES, attempt
from games.solver.compiling import compile_kernel
from games.solver.kernel.cost import Weights
from games.solver.kernel.layout import layout_of
from games.solver.kernel.moves import NO_MOVE
from games.solver.kernel.nodes import NODE
from games.solver.kernel.search import Outcome
from games.solver.kernel.tidy import tidy
from games.solver.lines import checked, decode_move, encode_move
from games.solver.verdicts import Solution, Verdict

TO_WIN = Weights(
    card=10,
    face_down=30,
    loose=30,
    over_lower=20,
    over_own_suit=10,
    covering=3,
    king=30,
    occupied=20,
    burial=15,
    burial_gap=2,
    misfit=10,
    second_pile=2,
    shift=5,
)
TO_SHORTEN = TO_WIN._replace(shift=40)
JITTER = 0.4
FIRST_NODES = 3000
GROWTH = 1.25


def solve(position: Position, *, seconds: float) -> Solution:
    """Search until the first win, a proof that there is none, or the end of the budget."""
    compile_kernel()
    deadline = time.monotonic() + seconds
    dice = random.Random(0)
    nodes = FIRST_NODES
    while True:
        outcome, line = attempt(position, _jittered(TO_WIN, dice), nodes=nodes, deadline=deadline)
        if outcome is Outcome.WON:
            return Solution(Verdict.WINNABLE, checked(position, _tidied(position, line)))
        if outcome is Outcome.EXHAUSTED:
            return Solution(Verdict.LOST, [])
        if time.monotonic() >= deadline:
            return Solution(Verdict.UNKNOWN, [])
        nodes = min(round(nodes * GROWTH), MAX_NODES)


def shorten(position: Position, moves: list[str], *, seconds: float) -> list[str]:
    """The shortest win found in the time. Raises ValueError unless the moves given win."""
    best = [parse_move(move) for move in moves]
    checked(position, best)
    compile_kernel()
    deadline = time.monotonic() + seconds
    dice = random.Random(0)
    best = _tidied(position, best)
    while _shifts(best) and time.monotonic() < deadline:
        kept = dice.choice((0, dice.randrange(len(best))))
        start = position
        for move in best[:kept]:
            start = play(start, move)
        outcome, ending = attempt(
            start,
            _jittered(TO_SHORTEN, dice),
            nodes=50_000,
            deadline=deadline,
            shifts=_shifts(best[kept:]) - 1,
        )
        if outcome is Outcome.WON:
            best = _tidied(position, best[:kept] + ending)
    return checked(position, best)


def _shifts(line: list[Move]) -> int:
    return sum(isinstance(move, Shift) for move in line)


def _jittered(weights: Weights, dice: random.Random) -> Weights:
    return Weights(*(round(weight * dice.lognormvariate(0, JITTER)) for weight in weights))


def _tidied(position: Position, line: list[Move]) -> list[Move]:
    codes = np.array([encode_move(move) for move in line], np.int16)
    tidy(layout_of(position), np.empty(1, NODE), codes)
    return [decode_move(code) for code in codes.tolist() if code != NO_MOVE]
