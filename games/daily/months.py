"""The month's table: each account's best 20 dailies, by place."""

from collections import defaultdict
from collections.abc import Iterable
from datetime import date, timedelta
from typing import Annotated, NamedTuple, TypedDict
from uuid import UUID

from django.db import transaction
from django.db.models import Max, QuerySet
from django.utils.translation import gettext_lazy as _

from accounts.models import User
from games.daily.schedule import today
from games.models import Daily, Lock, MonthScore, Place, RatedContest
from games.play.refusals import NotFound
from games.ratings.jobs import LOCK

BEST_DAYS = 20
PAGE_SIZE = 50
MEDALS = 3


class Score(NamedTuple):
    player: UUID
    rank: int
    points: int
    days: int


class MonthRow(TypedDict):
    rank: Annotated[int, "Equal points share a rank."]
    player: str
    points: int
    days: int


class MonthTable(TypedDict):
    month: Annotated[str, "YYYY-MM."]
    counted_to: Annotated[date | None, "The latest daily that it counts."]
    final: bool
    count: int
    results: list[MonthRow]
    me: MonthRow | None


def points_for(rank: int, players: int) -> int:
    """100 for the winner, and evenly less down to the last, who still gets some."""
    return max(1, round(100 * (players + 1 - rank) / players))


def scores_of(places: Iterable[tuple[UUID, int, int]]) -> list[Score]:
    """From each player's rank and the number of players on each day. The best first."""
    days = defaultdict(list)
    for player, rank, players in places:
        days[player].append(points_for(rank, players))
    totals = {player: sum(sorted(points)[-BEST_DAYS:]) for player, points in days.items()}
    ranks: dict[int, int] = {}
    scores = []
    for number, player in enumerate(sorted(totals, key=lambda each: (-totals[each], each)), 1):
        rank = ranks.setdefault(totals[player], number)
        scores.append(Score(player, rank, totals[player], len(days[player])))
    return scores


def find_month(name: str) -> date:
    try:
        month = today().replace(day=1) if name == "current" else date.fromisoformat(f"{name}-01")
    except ValueError as error:
        raise NotFound(_("There is no such month. Write it as YYYY-MM.")) from error
    if month > today():
        raise NotFound(_("That month has not begun."))
    return month


def last_day(month: date) -> date:
    return (month + timedelta(days=31)).replace(day=1) - timedelta(days=1)


def months_with_dailies() -> list[date]:
    return list(Daily.objects.filter(day__lte=today()).dates("day", "month", order="DESC"))


def month_table(month: date, viewer: User | None, page: int = 1) -> MonthTable:
    # A banned player is gone at once, before the worker has ranked the others again.
    scores = MonthScore.objects.filter(month=month, player__is_active=True).select_related("player")
    own = scores.filter(player=viewer).first()
    counted = _dailies_of(month).filter(is_in_month=True).order_by("day").last()
    on_page = scores.filter(number__range=((page - 1) * PAGE_SIZE + 1, page * PAGE_SIZE))
    count = MonthScore.objects.filter(month=month).aggregate(last=Max("number"))["last"]
    return {
        "month": month.isoformat()[:7],
        "counted_to": counted.day if counted else None,
        "final": is_final(month),
        "count": count or 0,
        "results": list(map(_row, on_page.order_by("number"))),
        "me": _row(own) if own else None,
    }


def is_final(month: date) -> bool:
    """Its last daily has closed, and has been counted."""
    dailies = Daily.objects.filter(day__range=(month, last_day(month)))
    counted = _dailies_of(month).filter(is_in_month=True)
    return last_day(month) < today() and dailies.count() == counted.count()


def medals_of(player: User) -> list[MonthScore]:
    best = player.month_scores.filter(rank__lte=MEDALS, month__lt=today().replace(day=1))
    return [score for score in best.order_by("-month") if is_final(score.month)]


@transaction.atomic
def update_a_month() -> bool:
    """The worker's job. It waits for the ratings, which give it the places."""
    changed = RatedContest.objects.filter(day__isnull=False, is_in_month=False)
    if not changed.exists():
        return False
    Lock.hold(LOCK)
    stale = RatedContest.objects.filter(day__isnull=False, is_stale=True).dates("day", "month")
    month = min(set(changed.dates("day", "month")) - set(stale), default=None)
    if month is None:
        return False
    places = Place.objects.filter(contest__in=_dailies_of(month))
    MonthScore.objects.filter(month=month).delete()
    scores = scores_of(places.values_list("player", "rank", "players").iterator())
    MonthScore.objects.bulk_create(
        (
            MonthScore(month=month, number=n, player_id=player, rank=rank, points=points, days=days)
            for n, (player, rank, points, days) in enumerate(scores, 1)
        ),
        batch_size=1000,
    )
    _dailies_of(month).update(is_in_month=True)
    return True


def _dailies_of(month: date) -> QuerySet[RatedContest]:
    return RatedContest.objects.filter(day__range=(month, last_day(month)))


def _row(score: MonthScore) -> MonthRow:
    name = score.player.username
    return {"rank": score.rank, "player": name, "points": score.points, "days": score.days}
