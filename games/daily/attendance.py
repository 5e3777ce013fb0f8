from datetime import date, timedelta
from typing import Annotated, TypedDict

from django.db.models import F, Max
from django.utils import timezone

from accounts.models import User
from games import contests
from games.daily.schedule import today
from games.models import Daily, Game

ONE_DAY = timedelta(days=1)


class AttendedDay(TypedDict):
    day: date
    banked: Annotated[int, "At the close."]
    won_late: Annotated[bool, "It was won after the close."]


class LateDay(TypedDict):
    day: date
    banked: int


class Attendance(TypedDict):
    today: date
    current_streak: int
    best_streak: int
    days: list[AttendedDay]
    late_days: Annotated[list[LateDay], "Missed, and played after the close. They make no streak."]


def attendance(player: User | None) -> Attendance:
    """The days on whose daily a player made a move before it closed.

    Missing a void day breaks no streak, and nor does today until it ends.
    """
    # Given the deals, the database need not read all of a regular player's games.
    deals = list(Daily.objects.filter(day__lte=today()).values_list("deal", flat=True))
    days = _attended(player, deals) if player else []
    played = {attended["day"] for attended in days}
    void = Daily.objects.filter(void=True).values_list("day", flat=True)
    streaks: dict[date, int] = {}
    for day in sorted(played.union(void)):
        streaks[day] = streaks.get(day - ONE_DAY, 0) + (day in played)
    return {
        "today": today(),
        "current_streak": streaks.get(today()) or streaks.get(today() - ONE_DAY, 0),
        "best_streak": max(streaks.values(), default=0),
        "days": days,
        "late_days": [late for late in _played_late(player, deals) if late["day"] not in played],
    }


def _attended(player: User, deals: list[int]) -> list[AttendedDay]:
    attempts = player.games.filter(deal__in=deals, topic__gt="").defer("cards")
    dated = attempts.annotate(day=F("deal__daily__day")).order_by("day", "contends", "-started_at")
    # A second attempt, made as a guest, counts as attendance, but the account's own gives the
    # result.
    own_attempts = {attempt.day: attempt for attempt in dated}
    attended = {attempt.day for attempt in dated if attempt.counted_moves}
    return [
        {
            "day": day,
            "banked": contests.counted_banked(attempt),
            "won_late": contests.is_late_win(attempt),
        }
        for day, attempt in own_attempts.items()
        if day in attended
    ]


def _played_late(player: User | None, deals: list[int]) -> list[LateDay]:
    closed = Game.objects.filter(deal__in=deals, deal__sealed_until__lte=timezone.now())
    games = closed.filter(player=player, seq__gt=0, removed=False)
    best = games.values_list("deal__daily__day").annotate(Max("most_banked"))
    return [{"day": day, "banked": banked} for day, banked in best.order_by("deal__daily__day")]
