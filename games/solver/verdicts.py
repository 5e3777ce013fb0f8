from enum import StrEnum
from typing import NamedTuple


class Verdict(StrEnum):
    WINNABLE = "winnable"
    """With all cards known. The engine has replayed the line."""
    LOST = "lost"
    """A complete search found no win."""
    UNKNOWN = "unknown"
    """The budget ran out first."""


class Solution(NamedTuple):
    verdict: Verdict
    moves: list[str]
    """Empty unless the position is winnable."""
