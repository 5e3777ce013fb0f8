"""A rush: as many puzzles as possible in three minutes. Only a player's best is kept."""

from collections.abc import Sequence
from typing import TypedDict

from django.db import transaction
from django.utils import timezone

from accounts.models import User
from games.models import BestRush
from games.play.start import lock_starter
from games.puzzles.attempts import is_solution
from games.puzzles.library import all_puzzles

MOST_PUZZLES = 100
MISSES = 3
"""A rush ends at this many."""


class RushAttempt(TypedDict):
    puzzle: str
    moves: list[str]


class RushResult(TypedDict):
    score: int
    best: int


def score_of(attempts: Sequence[RushAttempt]) -> int:
    puzzles = all_puzzles().in_bulk([attempt["puzzle"] for attempt in attempts])
    score = 0
    for number, attempt in enumerate(attempts, 1):
        # Taken out, so that solving one puzzle twice is a miss.
        puzzle = puzzles.pop(attempt["puzzle"], None)
        score += puzzle is not None and is_solution(puzzle, attempt["moves"])
        if number - score == MISSES:
            break
    return score


def best_score(player: User | None) -> int:
    return BestRush.objects.filter(player=player).values_list("score", flat=True).first() or 0


def record_rush(*, player: User, attempts: Sequence[RushAttempt]) -> RushResult:
    score = score_of(attempts)
    with transaction.atomic():
        player = lock_starter(player)
        best = best_score(player)
        if score > best:
            fields = {"attempts": attempts, "score": score, "made_at": timezone.now()}
            BestRush.objects.update_or_create(player=player, defaults=fields)
    return {"score": score, "best": max(score, best)}
