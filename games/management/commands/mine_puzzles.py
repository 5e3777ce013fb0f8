from collections import Counter
from pathlib import Path
from typing import Any

from django.core.management import CommandParser

from games.management.offline import OfflineCommand, count_argument, write_new_file
from games.puzzles.goals import Kind
from games.puzzles.mining import SEEDS, mine_game
from games.puzzles.problem import Problem
from games.puzzles.shipped import as_json

PROGRESS_GAMES = 20
ONE_WIN_IN = 50
"""Short wins that need thought are rare, so the search for them goes on for longer."""


class Command(OfflineCommand):
    help = "Find puzzles in the solver's games, as those that come with the site were found."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("out", type=Path, help="a new file to write them to")
        parser.add_argument(
            "--count", type=count_argument, default=2000, metavar="N", help="at least"
        )

    def handle(self, *, out: Path, count: int, **_: Any) -> None:
        write_new_file(out, lambda: as_json(self._mine(count)))
        self.stdout.write(f"Wrote {out}")

    def _mine(self, count: int) -> list[Problem]:
        found: dict[str, Problem] = {}
        counts = Counter[tuple[Kind, int]]()
        for games, seed in enumerate(SEEDS, 1):
            has_enough = len(found) >= count
            if has_enough and _wins(counts) >= count // ONE_WIN_IN:
                break
            found |= {each.id: each for each in mine_game(seed, counts, only_wins=has_enough)}
            if games % PROGRESS_GAMES == 0:
                self.note(f"{len(found):,} puzzles from {games:,} games…")
        # In the order of their ids, so that neighbours come from different games.
        return sorted(found.values(), key=lambda problem: problem.id)


def _wins(counts: Counter[tuple[Kind, int]]) -> int:
    return sum(count for (kind, _), count in counts.items() if kind is Kind.WIN)
