import os
from pathlib import Path
from time import monotonic
from typing import Any

from django.core.management import CommandError, CommandParser

from games.coach import training
from games.coach.weights import FOLDER, weights_file
from games.engine.variants import IRMGARD, VARIANTS, Variant
from games.management.offline import OfflineCommand, count_argument, variant_argument

PROGRESS_SECONDS = 15


class Command(OfflineCommand):
    help = "Train the coach's networks on their own games: see docs/coach-training.md."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "--variant", type=variant_argument, metavar="V", help="only this one (default: all)"
        )
        parser.add_argument(
            "--games",
            type=count_argument,
            metavar="N",
            help="for each (default: as the shipped weights)",
        )
        parser.add_argument(
            "--out", type=Path, default=FOLDER, metavar="DIR", help="default: replace those shipped"
        )

    def handle(self, *, variant: Variant | None, games: int | None, out: Path, **_: Any) -> None:
        if not (out.is_dir() and os.access(out, os.W_OK)):
            raise CommandError(f"{out} is not a folder that can be written to.", returncode=2)
        for each in [variant] if variant else VARIANTS.values():
            self._train(each, games or training.GAMES[each.id], out)

    def _train(self, variant: Variant, games: int, out: Path) -> None:
        self.note(f"{variant.name}: playing {games:,} games…")
        due, won, reported = monotonic() + PROGRESS_SECONDS, 0, 0
        # A sibling starts from Irmgard's weights: those in the folder, or else those shipped.
        folder = out if weights_file(IRMGARD, out).exists() else FOLDER
        start = None if variant is IRMGARD else weights_file(IRMGARD, folder).read_bytes()
        for latest in training.train(
            variant, games=games, threads=os.cpu_count() or 1, start=start
        ):
            won += latest.won
            if monotonic() >= due:
                share = won / (latest.games_so_far - reported)
                self.note(
                    f"{variant.name}: {latest.games_so_far:,} played, now winning {share:.0%}"
                )
                due, won, reported = monotonic() + PROGRESS_SECONDS, 0, latest.games_so_far
        weights_file(variant, out).write_bytes(latest.weights.tobytes())
        self.stdout.write(f"Wrote {weights_file(variant, out)}")
