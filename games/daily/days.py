from datetime import date, timedelta
from typing import Annotated, TypedDict

from django.db.models import OuterRef, QuerySet, Subquery
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from accounts.models import User
from games import contests
from games.daily.schedule import closes_at, daily_deal, ends_at, today
from games.json_types import DateText, Timestamp
from games.models import Daily, Deal, Game, Proof, Result
from games.play.refusals import NotFound
from games.play.visible import GameSummary, game_summary, timestamp
from games.ranks.counting import RankPoint, leaderboard_key, rows_ahead

PAGE_SIZE = 50


class Day(TypedDict):
    day: DateText
    now: Timestamp
    next_at: Timestamp
    closes_at: Timestamp
    open: bool
    seed: str | None
    void: Annotated[bool, "A moderator has ruled that it ranks nobody."]
    proved: Annotated[bool, "Winnable with all cards known."]
    grade: Annotated[int | None, "From 1, the easiest, to 7."]
    par: int | None
    attempt: GameSummary | None
    second_attempt: Annotated[GameSummary | None, "Made as a guest. It does not count."]
    previous_attempt: GameSummary | None
    """The day before's, while it is unwon and still counts."""


class ArchivedDay(TypedDict):
    day: date
    seed: str | None
    void: bool
    players: int
    leader: str | None
    banked: int | None
    moves: int | None


class Archive(TypedDict):
    count: int
    results: list[ArchivedDay]


def find_day(name: str) -> date:
    try:
        day = today() if name == "today" else date.fromisoformat(name)
    except ValueError as error:
        raise NotFound(_("There is no such day. Write it as YYYY-MM-DD.")) from error
    if day > today():
        raise NotFound(_("That day's daily is not out yet."))
    return day


def ranked_deal(day: date) -> Deal | None:
    """The deal behind a day's leaderboard. A void day has none."""
    return Deal.objects.filter(daily__day=day, daily__void=False).first()


def describe_day(day: date, player: User | None) -> Day:
    deal, attempts = daily_deal(day), _attempts(player, day)
    day_before = _attempts(player, day - timedelta(days=1)) if day == today() else []
    previous = day_before[0] if day_before else None
    proof = Proof.objects.filter(deal=deal, par__isnull=False).first() if deal else None
    return {
        "day": day.isoformat(),
        "now": timestamp(timezone.now()),
        "next_at": timestamp(ends_at(today())),
        "closes_at": timestamp(closes_at(day)),
        # Today's deal is made when it is first asked for.
        "open": contests.is_open(deal) if deal else day == today(),
        "seed": deal.public_seed if deal else None,
        "void": Daily.objects.filter(day=day, void=True).exists(),
        "proved": proof is not None,
        "grade": proof.grade if proof else None,
        "par": proof.par if proof else None,
        "attempt": game_summary(attempts[0]) if attempts else None,
        "second_attempt": game_summary(attempts[-1]) if len(attempts) > 1 else None,
        "previous_attempt": (
            game_summary(previous)
            if previous and contests.is_counting(previous) and not previous.is_won
            else None
        ),
    }


def archive(page: int) -> Archive:
    """Past days, the latest first."""
    past = Daily.objects.filter(day__lt=today())
    rows = slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE)
    return {"count": past.count(), "results": _archived_days(past, rows)}


def archived_day(day: date) -> ArchivedDay | None:
    past = Daily.objects.filter(day=day, day__lt=today())
    return next(iter(_archived_days(past, slice(1))), None)


def _archived_days(dailies: QuerySet[Daily], wanted: slice) -> list[ArchivedDay]:
    rows = contests.daily_rows().filter(deal=OuterRef("deal"))
    first = rows.order_by(*Result.BEST_FIRST)[:1]
    days = dailies.select_related("deal").annotate(
        leader=Subquery(first.values("player__username")),
        banked=Subquery(first.values("banked")),
        moves=Subquery(first.values("moves")),
    )
    shown = list(days.order_by("-day")[wanted])
    counts = rows_ahead(
        [RankPoint(leaderboard_key(daily.deal_id, in_contest=True)) for daily in shown]
    )
    return [
        {
            "day": daily.day,
            "seed": daily.deal.public_seed,
            "void": daily.void,
            "players": 0 if daily.void else players,
            "leader": daily.leader,
            "banked": daily.banked,
            "moves": daily.moves,
        }
        for daily, players in zip(shown, counts, strict=True)
    ]


def _attempts(player: User | None, day: date) -> list[Game]:
    """The player's attempts at the day's daily, with the ranked one first."""
    if player is None:
        return []
    attempts = player.games.filter(deal__daily__day=day, topic__gt="")
    return list(attempts.select_related("deal").order_by("-contends", "started_at"))
