"""A month of dailies, laid out for a profile."""

from calendar import Calendar
from datetime import date, timedelta
from typing import NamedTuple

from django.utils.formats import date_format
from django.utils.translation import gettext_lazy as _

from games.daily.attendance import Attendance
from games.engine.cards import PACK_SIZE

_LABELS = {
    "won": _("%(day)s: won"),
    "late": _("%(day)s: played, and won after it closed"),
    "played": _("%(day)s: played"),
    "replayed": _("%(day)s: played late"),
    "missed": _("%(day)s: missed"),
}


class CalendarDay(NamedTuple):
    day: date
    state: str

    @property
    def label(self) -> str:
        return _LABELS[self.state] % {"day": date_format(self.day, "MONTH_DAY_FORMAT")}


class Month(NamedTuple):
    first: date
    squares: list[CalendarDay]
    earlier: date | None
    later: date | None


def month_of(attendance: Attendance, asked: str) -> Month:
    """The month asked for as YYYY-MM, kept between the first day played and today."""
    today, days = attendance["today"], attendance["days"]
    oldest, newest = (days[0]["day"] if days else today).replace(day=1), today.replace(day=1)
    try:
        first = min(max(date.fromisoformat(f"{asked}-01"), oldest), newest)
    except ValueError:
        first = newest
    by_day = {attended["day"]: attended for attended in days}
    played_late = {late["day"] for late in attendance["late_days"]}

    def state(day: date) -> str:
        if day.month != first.month:
            return "outside"
        if attended := by_day.get(day):
            if attended["banked"] == PACK_SIZE:
                return "won"
            return "late" if attended["won_late"] else "played"
        if day in played_late:
            return "replayed"
        return "future" if day > today else "missed"

    return Month(
        first,
        [
            CalendarDay(day, state(day))
            for day in Calendar().itermonthdates(first.year, first.month)
        ],
        earlier=first - timedelta(days=1) if first > oldest else None,
        later=first + timedelta(days=31) if first < newest else None,
    )
