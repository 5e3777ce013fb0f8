"""Measures the solver on one core. Budgets are in CPU time. See docs/solver.md."""

import argparse
import math
import random
import statistics
from collections import Counter
from collections.abc import Iterator
from itertools import count, islice
from time import process_time
from typing import NamedTuple

from benchmarks.report import figure
from games.engine.hint import hint
from games.engine.moves import play
from games.engine.position import Position, is_won, opening
from games.engine.variants import IRMGARD, VARIANTS, Variant
from games.solver.compiling import compile_kernel
from games.solver.grades import difficulty_of
from games.solver.solve import shorten, solve
from games.solver.verdicts import Solution, Verdict
from games.solver.win_rate import blind_win_rate

HELD_OUT = 9_000_000_001
"""Tune on lower seeds than this."""
SECONDS = 10


class Sample(NamedTuple):
    first_seed: int
    size: int

    def openings(self, variant: Variant = IRMGARD) -> Iterator[Position]:
        return islice(self.endless(variant), self.size)

    def endless(self, variant: Variant = IRMGARD) -> Iterator[Position]:
        return (opening(variant, str(seed)) for seed in count(self.first_seed))


def deals(sample: Sample) -> None:
    """How soon a deal is decided."""
    waits, first_wins = [], []
    for position in sample.openings():
        solution, seconds = _timed(position, SECONDS)
        waits.append(math.inf if solution.verdict is Verdict.UNKNOWN else seconds)
        if solution.moves:
            first_wins.append(len(solution.moves))
    for seconds, target in ((0.1, None), (1, 95), (SECONDS, 98)):
        share = 100 * sum(wait <= seconds for wait in waits) / sample.size
        figure(f"decided within {seconds} s", share, "%", at_least=target)
    figure("median time to a verdict", 1000 * statistics.median(waits), "ms")
    figure("median first win", statistics.median(first_wins), "moves")


def par(sample: Sample) -> None:
    """The shortest win found. Each deal takes the whole budget."""
    lower, median, upper = statistics.quantiles(map(_par, sample.openings()))
    figure("median par", median, "moves", at_most=145)
    figure("lower quartile", lower, "moves")
    figure("upper quartile", upper, "moves")


def midgame(sample: Sample) -> None:
    """One position, drawn evenly, from each game that the hint lost."""
    dice, verdicts = random.Random(0), Counter[Verdict]()
    lost_games = (game for game in map(_hinted_game, sample.endless()) if not is_won(game[-1]))
    for game in islice(lost_games, sample.size):
        verdicts[_timed(dice.choice(game), 1)[0].verdict] += 1
    for verdict in Verdict:
        figure(verdict, 100 * verdicts[verdict] / sample.size, "%")
    decided = 100 * (1 - verdicts[Verdict.UNKNOWN] / sample.size)
    figure("decided within 1 s", decided, "%", at_least=96)


def variants(sample: Sample) -> None:
    """Winnability, and the win rates that cut the winnable deals into equal shares."""
    for variant in VARIANTS.values():
        verdicts, rates = Counter[Verdict](), []
        for position in sample.openings(variant):
            verdict = _timed(position, SECONDS)[0].verdict
            verdicts[verdict] += 1
            if verdict is Verdict.WINNABLE:
                rates.append(blind_win_rate(position))
        low = _wilson(verdicts[Verdict.WINNABLE], sample.size)[0]
        high = _wilson(sample.size - verdicts[Verdict.LOST], sample.size)[1]
        counts = ", ".join(f"{verdicts[verdict]} {verdict}" for verdict in Verdict)
        print(f"  {variant.name}: {counts}; between {low:.1%} and {high:.1%} can be won")
        print(f"    blind win rate: mean {statistics.mean(rates):.3f}", end="")
        for name, shares in (("thirds", 3), ("sevenths", 7)):
            cuts = reversed(statistics.quantiles(rates, n=shares))
            print(f"; {name}", *(f"{cut:.3f}" for cut in cuts), end="")
        print(flush=True)


def grades(sample: Sample) -> None:
    """Whether difficulty predicts how another blind player fares: the hint."""
    games: dict[str, list[bool]] = {"easy": [], "medium": [], "hard": []}
    for position in sample.openings():
        if _timed(position, SECONDS)[0].moves:
            difficulty = difficulty_of(blind_win_rate(position), IRMGARD.id)
            games[difficulty].append(is_won(_hinted_game(position)[-1]))
    for difficulty, wins in games.items():
        figure(f"the hint wins, of {len(wins)} {difficulty}", 100 * statistics.mean(wins), "%")


def _timed(position: Position, seconds: float) -> tuple[Solution, float]:
    started = process_time()
    return solve(position, seconds=seconds, clock=process_time), process_time() - started


def _par(position: Position) -> float:
    solution, spent = _timed(position, SECONDS)
    if not solution.moves:
        return math.inf
    return len(shorten(position, solution.moves, seconds=SECONDS - spent, clock=process_time))


def _hinted_game(position: Position) -> list[Position]:
    game = [position]
    while moves := hint(game[-1]).moves:
        game.append(play(game[-1], moves[0]))
    return game


def _wilson(hits: int, tries: int) -> tuple[float, float]:
    """A 95% interval for a proportion."""
    z = statistics.NormalDist().inv_cdf(0.975)
    centre, spread = hits + z * z / 2, z * math.sqrt(hits * (tries - hits) / tries + z * z / 4)
    return (centre - spread) / (tries + z * z), (centre + spread) / (tries + z * z)


def main() -> None:
    parts = {part.__name__: part for part in (deals, par, midgame, variants, grades)}
    parser = argparse.ArgumentParser(prog="python -m benchmarks.solver", description=__doc__)
    parser.add_argument("parts", nargs="+", choices=parts)
    parser.add_argument("--first-seed", type=int, default=HELD_OUT)
    parser.add_argument("--deals", type=int, default=1000)
    options = parser.parse_args()
    compile_kernel()
    for name in options.parts:
        print(f"\n{name}\n{parts[name].__doc__}", flush=True)
        parts[name](Sample(options.first_seed, options.deals))


if __name__ == "__main__":
    main()
