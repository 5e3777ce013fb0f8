"""Decides when a request may run, so that one visitor's many requests delay only that visitor."""

from collections import Counter
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from django.conf import settings
from django.http import HttpRequest

from games.play.turns import Turns

FOR_A_BROWSER = 2
FOR_AN_ADDRESS = 4
"""A script can pose as any number of browsers. Three kinds of request still leave connections."""
MAX_WAITING = 500
"""For each address and kind. A room of 40 browsers makes at most 240 requests at once."""


class RequestTurns:
    def __init__(self) -> None:
        self._browsers = Turns(FOR_A_BROWSER)
        self._addresses = Turns(FOR_AN_ADDRESS)
        self._waiting: Counter[tuple[str, str]] = Counter()

    def is_full(self, request: HttpRequest) -> bool:
        return settings.RATE_LIMITS_ON and self._waiting[_line(request)] >= MAX_WAITING

    @asynccontextmanager
    async def take(self, request: HttpRequest) -> AsyncIterator[None]:
        line = _line(request)
        browser = line, request.META.get("HTTP_AUTHORIZATION") or request.META.get("HTTP_COOKIE")
        self._waiting[line] += 1
        try:
            async with self._browsers.take(browser), self._addresses.take(line):
                yield
        finally:
            self._waiting[line] -= 1
            if not self._waiting[line]:
                del self._waiting[line]


def _line(request: HttpRequest) -> tuple[str, str]:
    return request.META.get("REMOTE_ADDR", ""), _kind(request)


def _kind(request: HttpRequest) -> str:
    """Each kind has its own line, so a room's moves never wait for its sign-ins or its reads."""
    if request.path == "/healthz":
        return "health check"
    if request.method in ("GET", "HEAD"):
        return "read"
    return "API write" if request.path.startswith("/api/") else "form"
