"""Asks the coach about the advice in the lessons and on the rules pages. See docs/learning.md."""

import argparse
import math
import random
import statistics
from collections.abc import Iterator
from functools import reduce

from benchmarks import advice_cases as cases
from benchmarks.report import figure
from games.coach.planner import Planner
from games.engine.moves import play, reveals, step_of
from games.engine.notation import DEAL, Move
from games.engine.position import Position, opening
from games.engine.purposes import candidates
from games.engine.variants import VARIANTS, Variant

EVERYWHERE = [cases.bank_low_cards, cases.join_runs, cases.keep_a_card_to_hold_another]
ADVICE: dict[str, list[cases.Advice]] = {
    "irmgard": [
        *(cases.turn_before_dealing, cases.make_room_for_a_king),
        *(
            cases.uncover_the_most_hidden,
            cases.prefer_a_skipped_column,
            cases.work_on_the_shortest_column,
        ),
    ],
    "gypsy": [cases.turn_before_dealing, cases.keep_a_space, cases.uncover_the_fewest_hidden],
    "yeast-dough": [cases.keep_a_space, cases.work_on_the_shortest_column],
    "milligan-harp": [
        *(cases.turn_before_dealing, cases.keep_a_space),
        cases.uncover_the_fewest_hidden,
    ],
    "eternal-triangle": [cases.make_room_for_a_king, cases.work_on_the_shortest_column],
}


def careless_game(variant: Variant, seed: int) -> Iterator[tuple[list[Move], Position]]:
    """Useful moves at random, until the stock is empty. Each position comes with its moves."""
    dice, position, moves = random.Random(seed), opening(variant, str(seed)), list[Move]()
    while position.stock:
        yield moves, position
        moves = [*moves, dice.choice(candidates(position) or [DEAL])]
        position = play(position, moves[-1])


def chance_after(planner: Planner, position: Position, line: list[Move]) -> float:
    before = reduce(play, line[:-1], position)
    if reveals(step_of(before, line[-1])):
        return planner.chance_of_showing(before, line[-1])
    return planner.plan(play(before, line[-1])).chance


def measure(variant: Variant, advice: cases.Advice, count: int) -> None:
    """One case from each game, so that the cases are independent."""
    planner, gains, seed = Planner(variant), list[float](), 0
    while len(gains) < count:
        seed += 1
        found = [(at, case) for _, at in careless_game(variant, seed) for case in advice(at)]
        if found:
            at, case = random.Random(seed).choice(found)
            follows, ignores = (chance_after(planner, at, line) for line in case)
            gains.append(100 * (follows - ignores))
    margin = 1.96 * statistics.stdev(gains) / math.sqrt(count)
    better, worse = (sum(sign * gain >= 1 for gain in gains) / count for sign in (1, -1))
    name = f"{advice.__name__} (±{margin:.1f}; better in {better:.0%}, worse in {worse:.0%})"
    figure(name, statistics.fmean(gains), "points", at_least=round(margin, 1))


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.advice", description=__doc__)
    parser.add_argument("--cases", type=int, default=150)
    count = parser.parse_args().cases
    for variant in VARIANTS.values():
        print(f"\n{variant.name}", flush=True)
        for advice in EVERYWHERE + ADVICE[variant.id]:
            measure(variant, advice, count)


if __name__ == "__main__":
    main()
