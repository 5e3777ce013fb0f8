"""Keeps one client from taking all of a process's threads and database connections."""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator, Hashable
from contextlib import asynccontextmanager
from contextvars import Context

FOR_A_BROWSER = 2
FOR_AN_ADDRESS = 4
"""Needed as well, because a script can pose as any number of browsers."""


class KeyedSemaphore:
    """A semaphore for each key, kept only while it is in use. It lives on the event loop."""

    def __init__(self, at_once: int) -> None:
        self._at_once = at_once
        self._semaphores: dict[Hashable, asyncio.Semaphore] = {}
        self._users: Counter[Hashable] = Counter()

    @asynccontextmanager
    async def take(self, key: Hashable) -> AsyncIterator[None]:
        semaphore = self._semaphores.setdefault(key, asyncio.Semaphore(self._at_once))
        self._users[key] += 1
        try:
            async with semaphore:
                yield
        finally:
            self._users[key] -= 1
            if not self._users[key]:
                del self._users[key], self._semaphores[key]


class ClientSlots:
    """Limits each browser first, so that its backlog cannot use up its address's slots."""

    def __init__(self) -> None:
        self._browsers = KeyedSemaphore(FOR_A_BROWSER)
        self._addresses = KeyedSemaphore(FOR_AN_ADDRESS)
        self._rests: set[asyncio.Task[None]] = set()

    @asynccontextmanager
    async def take(self, address: Hashable, browser: Hashable) -> AsyncIterator[None]:
        async with self._browsers.take((address, browser)), self._addresses.take(address):
            yield

    def rest(self, address: Hashable, browser: Hashable, seconds: float) -> None:
        """Holds one of the browser's slots for a while, to slow it down."""

        async def hold() -> None:
            async with self._browsers.take((address, browser)):
                await asyncio.sleep(seconds)

        self._rests.add(rest := asyncio.create_task(hold(), context=Context()))
        rest.add_done_callback(self._rests.discard)
