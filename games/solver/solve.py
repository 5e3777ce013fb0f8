"""Many quick searches, each with its own weights, do better than one long one."""

import random
import time
from collections.abc import Callable, Iterator
from functools import reduce
from typing import TypeAlias

from games.engine.moves import play
from games.engine.notation import DEAL, Move, Shift, parse_move
from games.engine.position import Position
from games.solver.beam import BeamSearch, SearchResult, SearchStatus
from games.solver.compiling import compile_kernel
from games.solver.exhaustive import ExhaustiveSearch
from games.solver.lines import checked
from games.solver.strategy import TO_SHORTEN, TO_WIN
from games.solver.verdicts import Solution, Verdict

Clock: TypeAlias = Callable[[], float]

FIRST_WIDTH = 12
GROWTH = 1.6
JITTER_TO_WIN = 0.3
PROOF_WORK = (60, 60, 45, 30, 20, 10, 4, 1)
"""The exhaustive search's work for each position of a beam, by the number of full rows left."""
_USUAL_LAYERS = 100

WIDTH_TO_SHORTEN = 200
JITTER_TO_SHORTEN = 0.2
FRESH_STARTS = 0.3
"""The share of the searches for a shorter win that keep nothing of the best so far."""


def solve(position: Position, *, seconds: float, clock: Clock = time.monotonic) -> Solution:
    """Search until the first win, a proof that there is none, or the end of the budget."""
    for outcome, line in _searches_in_turn(position, _search_for(seconds, clock)):
        match outcome:
            case SearchStatus.WON | SearchStatus.WON_SHORTEST:
                return Solution(Verdict.WINNABLE, checked(position, line))
            case SearchStatus.EXHAUSTED:
                return Solution(Verdict.LOST, [])
            case SearchStatus.OUT_OF_TIME:
                break
    return Solution(Verdict.UNKNOWN, [])


def _searches_in_turn(position: Position, beam: BeamSearch) -> Iterator[SearchResult]:
    """Ever wider beams, to find a win; and after each, more of one search to prove a loss."""
    exhaustive = ExhaustiveSearch(position, beam.out_of_time)
    rows_left = len(position.stock) // position.variant.columns
    share = PROOF_WORK[min(rows_left, len(PROOF_WORK) - 1)]
    dice = random.Random(0)
    strategy, width = TO_WIN, FIRST_WIDTH
    while True:
        yield (result := beam.attempt(position, strategy, width=width))
        # A beam that soon dies out suggests a loss, so the proof's turn goes by the width too.
        yield exhaustive.carry_on(share * max(beam.positions_searched, _USUAL_LAYERS * width))
        width = FIRST_WIDTH if result.outcome is SearchStatus.FULL else round(width * GROWTH)
        strategy = TO_WIN.jittered(JITTER_TO_WIN, dice)


def shorten(
    position: Position, moves: list[str], *, seconds: float, clock: Clock = time.monotonic
) -> list[str]:
    """The shortest win found in the time. Raises ValueError unless the moves given win."""
    return min(shortenings(position, moves, seconds=seconds, clock=clock), key=len)


def shortenings(
    position: Position, moves: list[str], *, seconds: float, clock: Clock = time.monotonic
) -> Iterator[list[str]]:
    """The win given, and then each shorter one as it is found."""
    best = [parse_move(move) for move in moves]
    yield checked(position, best)
    search = _search_for(seconds, clock)
    # Seeded by the line, so that shortening a result again tries other things.
    dice = random.Random(" ".join(moves))
    while not search.out_of_time():
        kept = _beginning(best, dice)
        outcome, ending = search.attempt(
            reduce(play, kept, position),
            TO_SHORTEN.jittered(JITTER_TO_SHORTEN, dice),
            width=WIDTH_TO_SHORTEN,
            max_shifts=_shifts(best) - _shifts(kept),
        )
        if ending:
            # Accept a line of equal length too, since it gives the next search new starting points.
            before, best = best, kept + ending
            if len(best) < len(before):
                yield checked(position, best)
        if outcome is SearchStatus.WON_SHORTEST and not kept:
            return


def _beginning(line: list[Move], dice: random.Random) -> list[Move]:
    """Nothing, or the line as far as one of its deals."""
    after_deals = [index + 1 for index, move in enumerate(line) if move == DEAL]
    return line[: dice.choice(after_deals)] if after_deals and dice.random() > FRESH_STARTS else []


def _shifts(line: list[Move]) -> int:
    return sum(isinstance(move, Shift) for move in line)


def _search_for(seconds: float, clock: Clock) -> BeamSearch:
    compile_kernel()
    deadline = clock() + seconds
    return BeamSearch(out_of_time=lambda: clock() >= deadline)
