import json
from pathlib import Path
from typing import Any

from django.core.management import CommandError, CommandParser

from games.journey.choosing import choose
from games.journey.levels import LEVELS_FILE, PROOFS_FILE
from games.management.offline import OfflineCommand, count_argument, seconds_argument

SEEDS_A_DEAL = 15


class Command(OfflineCommand):
    help = "Choose deals from easy to hard, as the journey's were chosen: see docs/journey.md."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("out", type=Path, help="a new folder to write them to")
        parser.add_argument("--count", type=count_argument, default=100, metavar="N")
        parser.add_argument(
            "--seconds", type=seconds_argument, default=4, metavar="S", help="to find each par"
        )

    def handle(self, *, out: Path, count: int, seconds: float, **_: Any) -> None:
        try:
            out.mkdir()
        except OSError as error:
            raise CommandError(f"{out} cannot be made: {error.strerror}.", returncode=2) from None
        self.note(f"Playing {count * SEEDS_A_DEAL:,} deals…")
        rows, proofs = [], []
        for seed, rate, line in choose(count, among=count * SEEDS_A_DEAL, seconds=seconds):
            rows.append(json.dumps({"seed": seed, "par": len(line)}))
            proofs.append(" ".join([seed, *line]) + "\n")
            self.note(f"{len(rows)}: seed {seed}, par {len(line)}, won {rate:.0%} of the time")
        (out / LEVELS_FILE.name).write_text("[\n" + ",\n".join(rows) + "\n]\n")
        (out / PROOFS_FILE.name).write_text("".join(proofs))
        self.stdout.write(f"Wrote {out}")
