"""What the players play."""

import json
from pathlib import Path

WINS = Path(__file__).resolve().parents[2] / "tests" / "vectors" / "wins.jsonl"
UNDO_EVERY = 15


def _first_win() -> tuple[str, list[str]]:
    win = json.loads(WINS.read_text().splitlines()[0])
    log = []
    for number, move in enumerate(win["moves"]):
        log += [move, "undo", move] if number % UNDO_EVERY == 0 else [move]
    return win["seed"], log


SEED, LINE = _first_win()
"""A won game of Irmgard, with some moves taken back and played again."""
