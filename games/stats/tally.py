"""Adds up statistics game by game, so that a browser can continue with its unsent games.

frontend/src/stats/tally.ts must give the same results.
"""

from collections.abc import Sequence
from typing import Annotated, TypedDict

from games.json_types import Timestamp, UuidText


class Outcome(TypedDict):
    """A played game together with its forks."""

    id: UuidText
    started_at: Timestamp
    won: Annotated[bool, "Without the solver's help."]
    won_assisted: bool
    moves: Annotated[int, "Of a win; otherwise 0."]
    undos: int
    seconds: float | None
    removed: Annotated[list[UuidText], "Its wins that a moderator has removed."]


class Tally(TypedDict):
    played: int
    won: int
    assisted_wins: int
    current_streak: int
    best_streak: int
    wins_without_undo: int
    fewest_moves: int | None
    best_seconds: float | None
    timed_wins: int
    total_seconds: float


EMPTY_TALLY: Tally = {
    "played": 0,
    "won": 0,
    "assisted_wins": 0,
    "current_streak": 0,
    "best_streak": 0,
    "wins_without_undo": 0,
    "fewest_moves": None,
    "best_seconds": None,
    "timed_wins": 0,
    "total_seconds": 0,
}


def tally(start: Tally, outcomes: Sequence[Outcome], *, ends_with_latest: bool) -> Tally:
    """Add games in the order they were started. The latest may yet be won, so it is no loss."""
    total = start.copy()
    for outcome in outcomes:
        total["played"] += 1
        total["assisted_wins"] += outcome["won_assisted"] and not outcome["won"]
        if outcome["won"]:
            _add_win(total, outcome)
        elif not (ends_with_latest and outcome is outcomes[-1]):
            total["current_streak"] = 0
    return total


def _add_win(total: Tally, win: Outcome) -> None:
    total["won"] += 1
    total["current_streak"] += 1
    total["best_streak"] = max(total["best_streak"], total["current_streak"])
    total["wins_without_undo"] += win["undos"] == 0
    total["fewest_moves"] = min(win["moves"], total["fewest_moves"] or win["moves"])
    if seconds := win["seconds"]:
        total["best_seconds"] = min(seconds, total["best_seconds"] or seconds)
        total["timed_wins"] += 1
        total["total_seconds"] += seconds
