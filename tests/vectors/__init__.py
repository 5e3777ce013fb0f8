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


def dead_end():
    """The variant, seed and moves of a game that can get no further."""
    game = next(game for game in load_lines("games.jsonl") if game["steps"][-1]["hint"][1])
    return game["variant"], game["seed"], [step["move"] for step in game["steps"][:-1]]
