"""The journey's deals. The list never changes, since players' stars depend on it."""

import json
from pathlib import Path
from typing import NamedTuple

LEVELS_FILE = Path(__file__).with_name("levels.json")
"""The browser reads it too."""
PROOFS_FILE = Path(__file__).with_name("proofs.txt")


class Level(NamedTuple):
    number: int
    seed: str
    par: int


def levels() -> list[Level]:
    rows = json.loads(LEVELS_FILE.read_text())
    return [Level(number, row["seed"], row["par"]) for number, row in enumerate(rows, 1)]


def proofs() -> dict[str, list[str]]:
    """For each seed, a win in par."""
    return {seed: line for seed, *line in map(str.split, PROOFS_FILE.read_text().splitlines())}
