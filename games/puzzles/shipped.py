"""The puzzles that come with the site. The browser reads the same file, to have them offline."""

import json
from collections.abc import Iterable
from datetime import date
from functools import cache
from pathlib import Path

from games.puzzles.goals import Goal, Kind
from games.puzzles.problem import Problem, format_position, parse_position

FILE = Path(__file__).with_name("shipped.json")
DAILY_RATINGS = range(1100, 1700)


@cache
def shipped() -> list[Problem]:
    return [
        Problem(parse_position(position), Goal(Kind(kind), moves, cards), rating, themes)
        for _, kind, moves, cards, rating, themes, position in json.loads(FILE.read_text())
    ]


def of_the_day(day: date) -> Problem:
    """frontend/src/sync/shipped-puzzles.ts chooses the same one."""
    suitable = [problem for problem in shipped() if problem.rating in DAILY_RATINGS]
    return suitable[(day - date(1970, 1, 1)).days % len(suitable)]


def as_json(problems: Iterable[Problem]) -> str:
    """A row a puzzle, and a line a row."""
    rows = (
        [each.id, *each.goal, each.rating, each.themes, format_position(each.position)]
        for each in problems
    )
    return "[\n" + ",\n".join(json.dumps(row, separators=(",", ":")) for row in rows) + "\n]\n"
