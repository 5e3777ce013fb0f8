"""A player's rating with its history, and the table of the best."""

from typing import Annotated, TypedDict

from accounts.models import User
from games.json_types import Timestamp
from games.models import Place, Rating
from games.play.visible import timestamp
from games.ratings.skill import SETTLED_AFTER, Skill

BEST = 100
GRAPH_POINTS = 100


class RatingAfter(TypedDict):
    at: Timestamp
    rating: int


class PlayerRating(TypedDict):
    rating: Annotated[int | None, "Null before the first contest with a rival."]
    contests: int
    provisional: bool
    history: Annotated[list[RatingAfter], "After each of the latest 100, oldest first."]


class RatingRow(TypedDict):
    rank: int
    player: str
    rating: int
    contests: int


class BestRatings(TypedDict):
    results: Annotated[list[RatingRow], "Up to 100 whose ratings have settled."]


def rating_of(player: User | None) -> PlayerRating:
    rated = Place.objects.filter(player=player, players__gt=1).order_by("-closed_at", "-contest_id")
    places = list(rated[:GRAPH_POINTS])
    skill = _skill(places[0]) if places else Skill()
    return {
        "rating": skill.rating if places else None,
        "contests": skill.contests,
        "provisional": skill.is_provisional,
        "history": [
            {"at": timestamp(p.closed_at), "rating": _skill(p).rating} for p in places[::-1]
        ],
    }


def best_ratings() -> BestRatings:
    """Without private profiles, and without bots, which are rated only for what they did before."""
    shown = Rating.objects.filter(
        contests__gte=SETTLED_AFTER,
        player__is_active=True,
        player__is_private=False,
        player__bot_since=None,
    )
    best = shown.select_related("player").order_by("-mu")[:BEST]
    return {
        "results": [
            {
                "rank": rank,
                "player": row.player.username,
                "rating": _skill(row).rating,
                "contests": row.contests,
            }
            for rank, row in enumerate(best, 1)
        ]
    }


def _skill(row: Place | Rating) -> Skill:
    return Skill(row.mu, row.sigma, row.contests)
