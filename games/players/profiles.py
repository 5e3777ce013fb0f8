"""What a profile lists of a player's games. It never says more than a leaderboard would."""

from datetime import date
from typing import NamedTuple

from django.db.models import Exists, F, OuterRef, Q, Subquery

from accounts.models import User
from games import contests
from games.models import Daily, Game, Result
from games.players.records import count_of

RECENT_GAMES = 10
RECENT_DAILIES = 7


class RecentGame(NamedTuple):
    game: Game
    day: date | None
    has_public_replay: bool

    @property
    def banked(self) -> int:
        return self.game.counted_banked if self.game.topic else self.game.most_banked

    @property
    def moves(self) -> int:
        return self.game.counted_moves if self.game.topic else self.game.seq

    @property
    def won_late(self) -> bool:
        return bool(self.game.topic) and contests.is_late_win(self.game)


class Placing(NamedTuple):
    day: date
    result: Result
    rank: int
    players: int

    @property
    def is_final(self) -> bool:
        return contests.is_final(self.result.deal)


def recent_games(player: User) -> list[RecentGame]:
    played = contests.public_games(player).filter(seq__gt=0).select_related("deal").defer("cards")
    latest = played.order_by("-started_at").annotate(
        has_result=Exists(Result.objects.filter(game=OuterRef("pk"))),
        day=Subquery(Daily.objects.filter(deal=OuterRef("deal")).values("day")),
    )
    return [
        RecentGame(
            game,
            day=game.day if game.topic else None,
            has_public_replay=game.has_result and not game.is_sealed,
        )
        for game in latest[:RECENT_GAMES]
    ]


def recent_placings(player: User) -> list[Placing]:
    own = contests.daily_rows().filter(player=player).order_by("-deal__daily__day")
    rivals = Result.objects.filter(
        listed=True, in_contest=True, undo_free=False, deal=OuterRef("deal")
    )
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
        for result in latest.select_related("deal").order_by("-day")
    ]
