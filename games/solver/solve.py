"""Many quick searches, each with its own weights, do better than one long one."""

import random
import time
from collections.abc import Callable
from functools import reduce
from typing import TypeAlias

from games.engine.moves import play
from games.engine.notation import DEAL, Move, Shift, parse_move
from games.engine.position import Position
from games.solver.beam import BeamSearch, Outcome
from games.solver.compiling import compile_kernel
from games.solver.lines import checked
from games.solver.strategy import FITTED
from games.solver.verdicts import Solution, Verdict

Clock: TypeAlias = Callable[[], float]

FIRST_WIDTH = 12
GROWTH = 1.6
JITTER_TO_WIN = 0.3
THRIFT_TO_WIN = 0.15

WIDTHS_TO_SHORTEN = (100,)
JITTER_TO_SHORTEN = 0.2
THRIFT_TO_SHORTEN = (1.3, 2.6)
P0 = 0.2


def solve(position: Position, *, seconds: float, clock: Clock = time.monotonic) -> Solution:
    """Search until the first win, a proof that there is none, or the end of the budget."""
    search = _search_for(seconds, clock)
    dice = random.Random(0)
    usual = strategy = FITTED.thrifty(THRIFT_TO_WIN)
    width = FIRST_WIDTH
    while True:
        outcome, line = search.attempt(position, strategy, width=width)
        match outcome:
            case Outcome.WON:
                return Solution(Verdict.WINNABLE, checked(position, line))
            case Outcome.EXHAUSTED:
                return Solution(Verdict.LOST, [])
            case Outcome.OUT_OF_TIME:
                return Solution(Verdict.UNKNOWN, [])
        width = FIRST_WIDTH if outcome is Outcome.FULL else round(width * GROWTH)
        strategy = usual.jittered(JITTER_TO_WIN, dice)


def shorten(
    position: Position, moves: list[str], *, seconds: float, clock: Clock = time.monotonic
) -> list[str]:
    """The shortest win found in the time. Raises ValueError unless the moves given win."""
    best = [parse_move(move) for move in moves]
    checked(position, best)
    search = _search_for(seconds, clock)
    # Seeded by the line, so that shortening a result again tries other things.
    dice = random.Random(" ".join(moves))
    while _shifts(best) and not search.out_of_time():
        best = _with_new_ending(search, position, best, dice)
    return checked(position, best)


def _with_new_ending(
    search: BeamSearch, position: Position, line: list[Move], dice: random.Random
) -> list[Move]:
    """Search again from the start or from one of the deals. Equal length is a welcome change."""
    after_deals = [index + 1 for index, move in enumerate(line) if move == DEAL]
    kept = line[: dice.choice([0, *after_deals]) if dice.random() > P0 else 0]
    strategy = FITTED.thrifty(dice.uniform(*THRIFT_TO_SHORTEN)).jittered(JITTER_TO_SHORTEN, dice)
    outcome, ending = search.attempt(
        reduce(play, kept, position),
        strategy,
        width=dice.choice(WIDTHS_TO_SHORTEN),
        max_shifts=_shifts(line) - _shifts(kept),
    )
    return kept + ending if outcome is Outcome.WON else line


def _shifts(line: list[Move]) -> int:
    """Every win has the same banks, and the same deals: only shifts make one longer."""
    return sum(isinstance(move, Shift) for move in line)


def _search_for(seconds: float, clock: Clock) -> BeamSearch:
    compile_kernel()
    deadline = clock() + seconds
    return BeamSearch(out_of_time=lambda: clock() >= deadline)
