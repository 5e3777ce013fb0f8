"""Measures the coach on one core, on seeds that training never draws. See docs/coach.md."""

import argparse
import math
import random
import statistics
from collections import defaultdict
from itertools import islice
from time import process_time

from benchmarks.coach_games import coach_plans, plant_blunder
from benchmarks.report import figure
from benchmarks.solver import Sample
from games.coach.compiling import compile_kernel
from games.coach.judge import judge_game
from games.coach.planner import Planner
from games.engine.position import is_won
from games.engine.variants import IRMGARD, VARIANTS, Variant
from games.review.reports.accuracy import mistakes


def strength(sample: Sample, variant: Variant, seconds: float | None) -> None:
    """How often the coach wins, and whether its stated chances come true."""
    planner, wins, began = Planner(variant), 0, process_time()
    tenths: defaultdict[int, list[tuple[float, bool]]] = defaultdict(list)
    for start in sample.openings(variant):
        *choices, (end, _) = coach_plans(planner, start, seconds)
        wins += is_won(end)
        for _, plan in choices:
            tenths[min(int(10 * plan.chance), 9)].append((plan.chance, is_won(end)))
    share = wins / sample.size
    figure("won", 100 * share, "%", at_least=55 if variant is IRMGARD else None)
    figure("95% interval, either way", 196 * math.sqrt(share * (1 - share) / sample.size), "points")
    figure("time for a game", 1000 * (process_time() - began) / sample.size, "ms")
    for _, rows in sorted(tenths.items()):
        stated, won = (100 * statistics.fmean(column) for column in zip(*rows, strict=True))
        name = f"{len(rows):,} choices: stated {stated:.1f}%, won {won:.1f}%"
        figure(name, abs(won - stated), "points", at_most=5)


def blunders(sample: Sample, variant: Variant, seconds: float | None) -> None:
    """Whether a report names a planted blunder, and how long the report takes."""
    planner, dice, named, times = Planner(variant), random.Random(0), 0, []
    planted = ((start, plant_blunder(planner, start, dice)) for start in sample.endless(variant))
    games = ((start, blunder) for start, blunder in planted if blunder)
    for start, blunder in islice(games, sample.size):
        began = process_time()
        judged = judge_game(start, blunder.moves)
        times.append(process_time() - began)
        named += blunder.number in mistakes([move.loss for move in judged.moves])[:3]
    figure("among the three costliest", 100 * named / sample.size, "%", at_least=80)
    figure("median time for a report", statistics.median(times), "s", at_most=10)
    figure("longest time for a report", max(times), "s", at_most=10)


def main() -> None:
    parts = {part.__name__: part for part in (strength, blunders)}
    parser = argparse.ArgumentParser(prog="python -m benchmarks.coach", description=__doc__)
    parser.add_argument("part", choices=parts)
    parser.add_argument("--variant", choices=VARIANTS, default=IRMGARD.id)
    parser.add_argument("--first-seed", type=int, default=1)
    parser.add_argument("--deals", type=int, default=1000)
    parser.add_argument("--seconds", type=float, help="for each choice (default: quick strength)")
    options = parser.parse_args()
    compile_kernel()
    print(f"\n{options.part}\n{parts[options.part].__doc__}", flush=True)
    sample = Sample(options.first_seed, options.deals)
    parts[options.part](sample, VARIANTS[options.variant], options.seconds)


if __name__ == "__main__":
    main()
