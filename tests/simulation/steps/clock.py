from datetime import UTC, datetime, time, timedelta

from tests.simulation.site import DAILY_SEEDS
from tests.simulation.steps.common import (
    DoesNotApply,
)


def _wait_until(site, moment):
    if moment.date() >= site.model.dailies[0].day + timedelta(days=len(DAILY_SEEDS)):
        raise DoesNotApply
    site.move_clock_to(moment)


def _next(site, hour):
    now = site.model.now
    moment = datetime.combine(now.date(), time(hour, second=1), UTC)
    return moment if moment > now else moment + timedelta(days=1)


def wait(site, _, __, how_long):
    _wait_until(site, site.model.now + timedelta(seconds=(7, 40, 100, 320)[how_long % 4]))


def pass_midnight(site, *_):
    _wait_until(site, _next(site, hour=0))


def pass_the_dailys_close(site, *_):
    _wait_until(site, _next(site, hour=1))
