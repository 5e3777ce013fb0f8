"""What a player has done in puzzles, as their page shows it."""

from datetime import date
from typing import Annotated, TypedDict

from django.db.models import Count, Q

from accounts.models import User
from games.json_types import DateText, Timestamp
from games.models import PuzzleAttempt
from games.play.visible import timestamp
from games.puzzles.ratings import rating_of
from games.puzzles.rush import best_score
from games.puzzles.shipped import of_the_day

GRAPH_POINTS = 200


class RatingPoint(TypedDict):
    at: Timestamp
    rating: int


class DailyPuzzle(TypedDict):
    day: DateText
    id: str
    solved: Annotated[bool | None, "At the first try. Null if the caller has not tried it."]


class PuzzleProgress(TypedDict):
    rating: int
    tried: int
    solved: Annotated[int, "At the first try."]
    history: Annotated[list[RatingPoint], "After each of the latest 200, oldest first."]
    best_rush: int
    daily: DailyPuzzle


def puzzle_progress(player: User | None, today: date) -> PuzzleProgress:
    attempts = PuzzleAttempt.objects.filter(player=player)
    counts = attempts.aggregate(tried=Count("*"), won=Count("pk", filter=Q(solved=True)))
    latest = list(attempts.order_by("-pk").values_list("made_at", "rating")[:GRAPH_POINTS])
    daily = of_the_day(today).id
    return {
        "rating": round(rating_of(player).rating),
        "tried": counts["tried"],
        "solved": counts["won"],
        "history": [{"at": timestamp(at), "rating": round(rating)} for at, rating in latest[::-1]],
        "best_rush": best_score(player),
        "daily": {
            "day": today.isoformat(),
            "id": daily,
            "solved": attempts.filter(puzzle=daily).values_list("solved", flat=True).first(),
        },
    }
