import re
from dataclasses import dataclass
from functools import cache
from typing import TypeAlias

from games.engine.variants import LETTERS


@dataclass(frozen=True, slots=True)
class Shift:
    source: int
    target: int
    count: int


@dataclass(frozen=True, slots=True)
class Bank:
    source: int


@dataclass(frozen=True, slots=True)
class DealRow:
    pass


Move: TypeAlias = Shift | Bank | DealRow

DEAL = DealRow()

UNDO = "undo"
"""A log entry, but not a move: what it does depends on the log."""

WELL_FORMED = re.compile(r"deal|undo|[a-j]\*|[a-j][a-j](?:[2-9]|1[0-3])?")


def is_well_formed(text: str) -> bool:
    return WELL_FORMED.fullmatch(text) is not None


@cache
def parse_move(text: str) -> Move:
    if text == UNDO or not is_well_formed(text):
        raise ValueError(f"Not a move: {text}")
    if text == "deal":
        return DEAL
    source = LETTERS.index(text[0])
    if text[1] == "*":
        return Bank(source)
    return Shift(source, LETTERS.index(text[1]), int(text[2:] or 1))


def format_move(move: Move) -> str:
    if isinstance(move, Shift):
        count = move.count if move.count > 1 else ""
        return f"{LETTERS[move.source]}{LETTERS[move.target]}{count}"
    return f"{LETTERS[move.source]}*" if isinstance(move, Bank) else "deal"
