"""Decides when a request may run, so that one visitor's many requests delay only that visitor."""

from collections import Counter
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from django.conf import settings
from django.http import HttpRequest

from games.concurrency_limits import ClientTurns

MAX_WAITING = 500
"""For each address and kind. A room of 40 browsers makes at most 240 requests at once."""
COSTLY_SECONDS = 0.02
REST_FACTOR = 4


class RequestTurns:
    def __init__(self) -> None:
        self._turns = ClientTurns()
        self._waiting: Counter[tuple[str, str]] = Counter()

    def is_full(self, request: HttpRequest) -> bool:
        return settings.RATE_LIMITS_ON and self._waiting[_line(request)] >= MAX_WAITING

    @asynccontextmanager
    async def take(self, request: HttpRequest) -> AsyncIterator[None]:
        line = _line(request)
        self._waiting[line] += 1
        try:
            async with self._turns.take(line, _browser(request)):
                yield
        finally:
            self._waiting[line] -= 1
            if not self._waiting[line]:
                del self._waiting[line]

    def charge(self, request: HttpRequest, cpu_seconds: float) -> None:
        """A browser that makes one costly request after another leaves most of the core free."""
        if settings.RATE_LIMITS_ON and cpu_seconds > COSTLY_SECONDS:
            self._turns.rest(_line(request), _browser(request), REST_FACTOR * cpu_seconds)


def _browser(request: HttpRequest) -> str | None:
    return request.META.get("HTTP_AUTHORIZATION") or request.META.get("HTTP_COOKIE")


def _line(request: HttpRequest) -> tuple[str, str]:
    return request.META.get("REMOTE_ADDR", ""), _kind(request)


def _kind(request: HttpRequest) -> str:
    """Each kind has its own line, so a room's moves never wait for its sign-ins or its reads."""
    if request.path == "/healthz":
        return "health check"
    if request.method in ("GET", "HEAD"):
        return "read"
    return "API write" if request.path.startswith("/api/") else "form"
