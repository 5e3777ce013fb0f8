"""A circle's own tables. They show no more of a member than the public leaderboards do."""

from datetime import date
from itertools import groupby
from typing import Annotated, TypedDict

from django.utils import timezone

from accounts.models import User
from games import contests
from games.circles.membership import members_of
from games.daily.days import ranked_deal
from games.daily.months import MonthRow, last_day, scores_of
from games.json_types import UuidText
from games.models import Circle, Result
from games.rankings import LeaderboardRow, leaderboard


class CircleName(TypedDict):
    id: UuidText
    name: str


class Circles(TypedDict):
    results: list[CircleName]


class CircleTables(CircleName):
    members: list[str]
    daily: list[LeaderboardRow]
    month: Annotated[list[MonthRow], "By places among the members, in dailies that have closed."]


def circle_tables(circle: Circle, day: date) -> CircleTables:
    members = User.objects.filter(pk__in=members_of(circle).values("player"))
    names = dict(members.order_by("folded_name").values_list("pk", "username"))
    deal, month = ranked_deal(day), day.replace(day=1)
    pages = (
        leaderboard(deal, in_contest=True, viewer=None, among=members, page=page) for page in (1, 2)
    )
    rows = contests.daily_rows().filter(
        player__in=names,
        deal__daily__day__range=(month, last_day(month)),
        deal__sealed_until__lte=timezone.now(),
    )
    in_order = rows.order_by("deal_id", *Result.BEST_FIRST).values_list("deal", "player")
    days = ([player for _, player in each] for _, each in groupby(in_order, key=lambda row: row[0]))
    places = ((player, rank, len(day)) for day in days for rank, player in enumerate(day, 1))
    return {
        "id": str(circle.pk),
        "name": circle.name,
        "members": list(names.values()),
        "daily": [row for page in pages for row in page["results"]],
        "month": [
            {"rank": rank, "player": names[player], "points": points, "days": days}
            for player, rank, points, days in scores_of(places)
        ],
    }
