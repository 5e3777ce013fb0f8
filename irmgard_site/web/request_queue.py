"""Decides when a request may run, so that one visitor's many requests delay only that visitor."""

from collections import Counter
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from django.conf import settings
from django.http import HttpRequest

from games.concurrency_limits import ClientSlots

MAX_WAITING = 500
"""For each address and kind. A room of 40 browsers makes at most 240 requests at once."""
COSTLY_SECONDS = 0.02
REST_FACTOR = 4


class RequestQueue:
    def __init__(self) -> None:
        self._slots = ClientSlots()
        self._waiting: Counter[tuple[str, str]] = Counter()

    def is_full(self, request: HttpRequest) -> bool:
        return settings.RATE_LIMITS_ON and self._waiting[_queue_key(request)] >= MAX_WAITING

    @asynccontextmanager
    async def take(self, request: HttpRequest) -> AsyncIterator[None]:
        key = _queue_key(request)
        self._waiting[key] += 1
        try:
            async with self._slots.take(key, _browser(request)):
                yield
        finally:
            self._waiting[key] -= 1
            if not self._waiting[key]:
                del self._waiting[key]

    def charge(self, request: HttpRequest, cpu_seconds: float) -> None:
        """Delays a browser's next requests after a costly one, so that it cannot fill the core."""
        if settings.RATE_LIMITS_ON and cpu_seconds > COSTLY_SECONDS:
            self._slots.rest(_queue_key(request), _browser(request), REST_FACTOR * cpu_seconds)


def _browser(request: HttpRequest) -> str | None:
    return request.META.get("HTTP_AUTHORIZATION") or request.META.get("HTTP_COOKIE")


def _queue_key(request: HttpRequest) -> tuple[str, str]:
    return request.META.get("REMOTE_ADDR", ""), _kind(request)


def _kind(request: HttpRequest) -> str:
    """Each kind has its own queue, so that moves never wait behind sign-ins or reads."""
    if request.path == "/healthz":
        return "health check"
    if request.method in ("GET", "HEAD"):
        return "read"
    return "API write" if request.path.startswith("/api/") else "form"
