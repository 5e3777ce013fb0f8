"""Data that pins the Python and TypeScript engines to each other."""

import json
from pathlib import Path

FOLDER = Path(__file__).parent


def load_lines(path):
    return [json.loads(line) for line in (FOLDER / path).read_text().splitlines()]


def layout(position):
    return {
        "columns": [{"down": list(down), "up": list(up)} for down, up in position.columns],
        "stock": list(position.stock),
    }


def winning_line(variant="irmgard", *, long_seed=False):
    return next(
        (win["seed"], win["moves"])
        for win in load_lines("wins.jsonl")
        if win["variant"] == variant and (len(win["seed"]) == 20) == long_seed
    )


def thrown_away():
    """The seed and moves of a game that was winnable until its very last move."""
    seed, line = winning_line()
    return seed, [*line[:54], "deal", "deal", "deal"]
