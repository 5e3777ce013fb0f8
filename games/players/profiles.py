"""What a profile lists of a player's games. It never says more than a leaderboard would."""

from datetime import date
from typing import NamedTuple

from django.db.models import Exists, F, OuterRef, Subquery

from accounts.models import User
from games import contests
from games.models import Daily, Game, Result
from games.ranks.counting import RankPoint, leaderboard_key, rows_ahead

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
    dailies = list(Daily.objects.values_list("deal", flat=True))
    rows = contests.daily_rows().filter(player=player, deal__in=dailies)
    rows = rows.order_by("-deal__daily__day")
    latest = list(rows.select_related("deal").annotate(day=F("deal__daily__day"))[:RECENT_DAILIES])
    keys = [leaderboard_key(result.deal_id, in_contest=True) for result in latest]
    points = [
        RankPoint(key, own.penalty, own.arrival) for key, own in zip(keys, latest, strict=True)
    ]
    counts = rows_ahead([*points, *map(RankPoint, keys)])
    return [
        Placing(result.day, result, counts[number] + 1, counts[len(latest) + number])
        for number, result in enumerate(latest)
    ]
