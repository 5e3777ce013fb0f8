from datetime import UTC, date, datetime, time, timedelta

from django.db import IntegrityError, transaction
from django.db.models import F
from django.db.models.functions import Abs
from django.utils import timezone

from accounts.models import User
from games.engine.variants import IRMGARD
from games.models import Daily, Deal, Game
from games.play.start import enter_contest
from games.pool.sealed import secret_seed, spare_deals, take_deal

GRACE = timedelta(hours=1)
"""Time to finish for those who start late in the day."""
DAYS_AHEAD = 14


def today() -> date:
    return timezone.now().astimezone(UTC).date()


def coming_days() -> list[date]:
    """The days whose dailies the worker prepares, today first."""
    return [today() + timedelta(days=ahead) for ahead in range(DAYS_AHEAD + 1)]


def ends_at(day: date) -> datetime:
    return datetime.combine(day + timedelta(days=1), time(), UTC)


def closes_at(day: date) -> datetime:
    return ends_at(day) + GRACE


def topic(day: date) -> str:
    return f"daily.{day}"


def daily_deal(day: date) -> Deal | None:
    return Deal.objects.filter(daily__day=day).first()


def grade_for(day: date) -> int:
    return day.isoweekday()


def ensure_daily(day: date) -> Deal:
    """The day's deal. A new day gets the spare nearest its grade, or else an unproved deal."""
    if deal := daily_deal(day):
        return deal
    try:
        with transaction.atomic():
            nearest = spare_deals(IRMGARD).order_by(Abs(F("proof__grade") - grade_for(day)), "pk")
            deal = take_deal(nearest, sealed_until=closes_at(day)) or Deal.objects.create(
                variant=IRMGARD.id, seed=secret_seed(), sealed_until=closes_at(day)
            )
            Daily.objects.create(day=day, deal=deal)
            return deal
    except IntegrityError:
        # Another request made the day's daily first.
        return Deal.objects.get(daily__day=day)


def play_today(player: User) -> tuple[Game, bool]:
    day = today()
    return enter_contest(player=player, deal=ensure_daily(day), topic=topic(day))
