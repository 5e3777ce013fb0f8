"""The one rate limiter for REST and sockets. docs/limits.md lists these figures."""

import logging
import math
import time
from functools import cache
from typing import NamedTuple

from django.conf import settings
from limits import RateLimitItem, parse
from limits.errors import StorageError
from limits.storage import MemoryStorage, RedisStorage
from limits.strategies import FixedWindowRateLimiter

from games.play.refusals import RateLimited

logger = logging.getLogger(__name__)


class Rate(NamedTuple):
    what: str
    allowance: RateLimitItem


# For each player
APPENDS = Rate("moves", parse("2400/minute"))
NEW_GAMES = Rate("new games", parse("600/minute"))
HINTS = Rate("hints", parse("600/minute"))
ANALYSES = Rate("questions to the solver", parse("240/hour"))
COACH_REPORTS = Rate("questions to the coach", parse("120/hour"))
PUZZLES = Rate("puzzles", parse("300/minute"))
RACES = Rate("races", parse("60/hour"))
CIRCLES = Rate("circles", parse("60/hour"))
FOLLOWS = Rate("changes to whom you follow", parse("300/hour"))
REPORTS = Rate("reports", parse("20/day"))
EXPORTS = Rate("downloads of your data", parse("20/hour"))
# For each address, which a whole school may share
NEW_GUESTS = Rate("new players from this address", parse("300/hour"))
SOCKETS = Rate("connections from this address", parse("600/minute"))
ADMIN_SIGN_INS = Rate("sign-ins", parse("10/minute"))

REDIS_REST_SECONDS = 10


class Limiter:
    """Counts in Redis where there is one, and in this process while Redis is not answering."""

    def __init__(self, redis_url: str) -> None:
        self.local = FixedWindowRateLimiter(MemoryStorage())
        self.shared = self.local
        self.resting_until = 0.0
        if redis_url:
            self.shared = FixedWindowRateLimiter(
                RedisStorage(
                    redis_url, wrap_exceptions=True, socket_timeout=0.5, socket_connect_timeout=0.5
                )
            )

    def spend(self, rate: Rate, key: str, cost: int = 1) -> None:
        if time.monotonic() >= self.resting_until:
            try:
                return _spend(self.shared, rate, key, cost)
            except StorageError as error:
                logger.warning("Counting rates in this process alone: %s", error.storage_error)
                self.resting_until = time.monotonic() + REDIS_REST_SECONDS
        return _spend(self.local, rate, key, cost)


def _spend(counter: FixedWindowRateLimiter, rate: Rate, key: str, cost: int) -> None:
    if not counter.hit(rate.allowance, rate.what, key, cost=cost):
        reset = counter.get_window_stats(rate.allowance, rate.what, key).reset_time
        raise RateLimited(rate.what, retry_after=max(1, math.ceil(reset - time.time())))


_limiter = cache(Limiter)


def spend(rate: Rate, key: object, cost: int = 1) -> None:
    if settings.RATE_LIMITS_ON:
        _limiter(settings.REDIS_URL).spend(rate, str(key), cost)


class PrepaidAllowance:
    """Part of an allowance, spent in advance so that a socket need not ask Redis at each move.

    The parts start small, so a socket that closes early wastes little.
    """

    SLIVERS = 25
    GROWTH = 7

    def __init__(self) -> None:
        self.left = 0
        self.spent = 0
        self.lapses_at = 0.0

    def take(self) -> bool:
        self.left -= 1
        return self.left >= 0 and time.monotonic() < self.lapses_at

    def renew_and_take(self, rate: Rate, key: object) -> None:
        # The small parts add up to a whole one, so that the last ends exactly at the limit.
        whole = max(1, rate.allowance.amount // self.SLIVERS)
        sliver = min(max(1, self.GROWTH * self.spent), whole - self.spent % whole)
        spend(rate, key, sliver)
        self.spent += sliver
        self.left = sliver - 1
        self.lapses_at = time.monotonic() + rate.allowance.get_expiry()
