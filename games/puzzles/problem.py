"""A puzzle as it is mined, before a site stores and rates it."""

from hashlib import sha256
from typing import NamedTuple

from games.engine.cards import RANKS, UNKNOWN
from games.engine.position import Column, Position
from games.engine.variants import IRMGARD
from games.puzzles.goals import Goal


class Problem(NamedTuple):
    position: Position
    goal: Goal
    rating: int
    themes: list[str]

    @property
    def id(self) -> str:
        """It follows from the cards and the goal, so that it is the same on every site."""
        text = f"{format_position(self.position)} {self.goal.kind} {self.goal.cards}"
        return sha256(text.encode()).hexdigest()[:10]


def format_position(position: Position) -> str:
    """Such as "-A---2-- 70 0KH 1TD9S …": foundations, stock, and each column's hidden and shown."""
    foundations = "".join(f"-{RANKS}"[height] for height in position.foundations)
    columns = (f"{len(down)}{''.join(up)}" for down, up in position.columns)
    return " ".join([foundations, str(len(position.stock)), *columns])


def parse_position(text: str) -> Position:
    foundations, stock, *columns = text.split()
    return Position(
        IRMGARD,
        tuple(map(_parse_column, columns)),
        (UNKNOWN,) * int(stock),
        tuple(map(f"-{RANKS}".index, foundations)),
    )


def _parse_column(text: str) -> Column:
    cards = tuple(text[start : start + 2] for start in range(1, len(text), 2))
    return Column((UNKNOWN,) * int(text[0]), cards)
