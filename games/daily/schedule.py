import secrets
from datetime import UTC, date, datetime, time, timedelta

from django.db import IntegrityError, transaction
from django.utils import timezone

from accounts.models import User
from games.engine.variants import IRMGARD
from games.models import Daily, Deal, Game
from games.play.start import enter_contest

GRACE = timedelta(hours=1)
"""Time to finish for those who start late in the day."""


def today() -> date:
    return timezone.now().astimezone(UTC).date()


def ends_at(day: date) -> datetime:
    return datetime.combine(day + timedelta(days=1), time(), UTC)


def closes_at(day: date) -> datetime:
    return ends_at(day) + GRACE


def topic(day: date) -> str:
    return f"daily.{day}"


def daily_deal(day: date) -> Deal | None:
    return Deal.objects.filter(daily__day=day).first()


def ensure_daily(day: date) -> Deal:
    if deal := daily_deal(day):
        return deal
    try:
        with transaction.atomic():
            seed = str(10**19 + secrets.randbelow(9 * 10**19))
            deal = Deal.objects.create(variant=IRMGARD.id, seed=seed, sealed_until=closes_at(day))
            Daily.objects.create(day=day, deal=deal)
            return deal
    except IntegrityError:
        # Another request made the day's daily first.
        return Deal.objects.get(daily__day=day)


def play_today(player: User) -> tuple[Game, bool]:
    day = today()
    return enter_contest(player=player, deal=ensure_daily(day), topic=topic(day))
