"""What a profile lists of a player's games. It never says more than a leaderboard would."""

from datetime import date
from typing import NamedTuple

from django.db.models import Exists, F, OuterRef, Q, Subquery

from accounts.models import User
from games.models import Daily, Game, Result
from games.players.records import count_of

RECENT_GAMES = 10
RECENT_DAILIES = 7


class RecentGame(NamedTuple):
    game: Game
    day: date | None
    has_public_replay: bool


class Placing(NamedTuple):
    day: date
    result: Result
    rank: int
    players: int


def recent_games(player: User) -> list[RecentGame]:
    played = player.games.filter(seq__gt=0).select_related("deal").defer("cards")
    latest = played.order_by("-started_at").annotate(
        has_result=Exists(Result.objects.filter(game=OuterRef("pk"))),
        day=Subquery(Daily.objects.filter(deal=OuterRef("deal")).values("day")),
    )
    return [
        RecentGame(
            game,
            day=game.day if game.topic else None,
            has_public_replay=game.has_result and not game.removed and not game.is_sealed,
        )
        for game in latest[:RECENT_GAMES]
    ]


def recent_placings(player: User) -> list[Placing]:
    rows = Result.objects.filter(listed=True, in_contest=True, undo_free=False)
    own = rows.filter(player=player, deal__daily__void=False).order_by("-deal__daily__day")
    rivals = rows.filter(deal=OuterRef("deal"))
    ahead = rivals.filter(
        Q(penalty__lt=OuterRef("penalty")) | Q(arrival__lt=OuterRef("arrival")),
        penalty__lte=OuterRef("penalty"),
    )
    behind = rivals.filter(
        Q(penalty__gt=OuterRef("penalty")) | Q(arrival__gt=OuterRef("arrival")),
        penalty__gte=OuterRef("penalty"),
    )
    # Counted as two halves, each leaderboard is read once.
    latest = Result.objects.filter(pk__in=own.values("pk")[:RECENT_DAILIES]).annotate(
        day=F("deal__daily__day"), ahead=count_of(ahead), behind=count_of(behind)
    )
    return [
        Placing(result.day, result, result.ahead + 1, result.ahead + 1 + result.behind)
        for result in latest.order_by("-day")
    ]
