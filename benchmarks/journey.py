"""Plays the journey with a player that had no part in ordering it. See docs/journey.md."""

import argparse
import random

from benchmarks.report import figure
from games.engine.hint import hint
from games.engine.moves import play
from games.engine.position import Position, is_won, opening
from games.engine.variants import IRMGARD
from games.journey.levels import levels

SLIPS = 0.2
MOST_MOVES = 600


def wins(position: Position, dice: random.Random) -> bool:
    """It follows the plain hint, but one time in five it takes any of the hint's moves."""
    for _ in range(MOST_MOVES):
        if not (moves := hint(position).moves):
            break
        position = play(position, dice.choice(moves) if dice.random() < SLIPS else moves[0])
    return is_won(position)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.journey", description=__doc__)
    parser.add_argument("--games", type=int, default=10, help="on each deal")
    games, dice = parser.parse_args().games, random.Random(0)
    for first in range(0, 100, 10):
        starts = [opening(IRMGARD, level.seed) for level in levels()[first : first + 10]]
        share = 100 * sum(wins(start, dice) for start in starts * games) / (10 * games)
        least, most = 80 if first == 0 else None, 10 if first == 90 else None
        figure(f"deals {first + 1} to {first + 10}", share, "% won", at_least=least, at_most=most)


if __name__ == "__main__":
    main()
