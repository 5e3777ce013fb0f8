"""Dailies on deals with known wins, and the worker's jobs that follow their close."""

from datetime import timedelta

from games.daily.months import update_a_month
from games.daily.schedule import closes_at, today
from games.models import Daily, Deal
from games.ratings.jobs import rate_contests
from tests.players import banking
from tests.simulation.site import LINES


def catch_up():
    while rate_contests() or update_a_month():
        pass


def play_a_daily(clock, cards):
    """Each player banks so many cards. Then the clock moves to the next day, after the close."""
    seed = next(seed for seed in LINES if not Deal.objects.filter(seed=seed).exists())
    deal = Deal.objects.create(variant="irmgard", seed=seed, sealed_until=closes_at(today()))
    Daily.objects.create(day=today(), deal=deal)
    games = [p.play(p.start_daily(), banking(LINES[seed], count)) for p, count in cards.items()]
    clock.shift(timedelta(days=1))
    return games
