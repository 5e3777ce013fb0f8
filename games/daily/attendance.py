from datetime import date, timedelta
from typing import TypedDict

from django.db.models import Max

from accounts.models import User
from games.daily.schedule import today

ONE_DAY = timedelta(days=1)


class AttendedDay(TypedDict):
    day: date
    banked: int


class Attendance(TypedDict):
    today: date
    current_streak: int
    best_streak: int
    days: list[AttendedDay]


def attendance(player: User | None) -> Attendance:
    """The days on whose daily a player made a move. Today, until it ends, breaks no streak."""
    days = _attended(player) if player else []
    streaks: dict[date, int] = {}
    for attended in days:
        streaks[attended["day"]] = streaks.get(attended["day"] - ONE_DAY, 0) + 1
    return {
        "today": today(),
        "current_streak": streaks.get(today()) or streaks.get(today() - ONE_DAY, 0),
        "best_streak": max(streaks.values(), default=0),
        "days": days,
    }


def _attended(player: User) -> list[AttendedDay]:
    attempts = player.games.filter(deal__daily__isnull=False, topic__gt="", seq__gt=0)
    by_day = attempts.values_list("deal__daily__day").annotate(banked=Max("most_banked"))
    return [{"day": day, "banked": banked} for day, banked in sorted(by_day)]
