"""The viewers of one leaderboard in this process. Past a few, they share one reading of it."""

import asyncio
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Protocol

from games.play.refusals import Unavailable
from games.rankings import Leaderboard
from games.realtime.hub import TOLD_AT_A_TIME, Hub
from games.ws.db_threads import in_thread

PAGES_A_SECOND = 2000
"""Each is some kilobytes, so a larger audience gets them less often."""
SENT_AT_A_TIME = 100
HEARTBEAT_SECONDS = 20


class Viewer(Protocol):
    def hear(self, game: None) -> None: ...

    def offer(self, first_page: Leaderboard) -> None: ...


class Audience:
    def __init__(self, hub: Hub, group: str, read_first_page: Callable[[], Leaderboard]) -> None:
        self._hub, self._group, self._read = hub, group, read_first_page
        self._viewers: set[Viewer] = set()
        self._is_stale = False
        self._read_at = time.monotonic()
        self._sharing: asyncio.Task[None] | None = None

    @property
    def is_crowded(self) -> bool:
        return len(self._viewers) > TOLD_AT_A_TIME

    def add(self, viewer: Viewer) -> None:
        self._viewers.add(viewer)
        self._hub.join([self._group], self._hear)

    def remove(self, viewer: Viewer) -> None:
        self._viewers.remove(viewer)
        if not self._viewers:
            self._hub.leave([self._group], self._hear)
            del _audiences[self._group]

    def catch_up(self) -> None:
        """A crowd does not fetch at its heartbeats, so this makes up for a lost push."""
        if time.monotonic() > self._read_at + HEARTBEAT_SECONDS:
            self._hear(None)

    def _hear(self, game: None) -> None:
        if not self.is_crowded:
            for viewer in self._viewers:
                viewer.hear(None)
            return
        self._is_stale = True
        if self._sharing is None or self._sharing.done():
            self._sharing = asyncio.create_task(self._share())

    async def _share(self) -> None:
        while self._is_stale:
            self._is_stale, self._read_at = False, time.monotonic()
            # If the database is down, a later heartbeat brings another try.
            with suppress(Unavailable):
                first_page = await in_thread(self._read)
                for number, viewer in enumerate(list(self._viewers), 1):
                    viewer.offer(first_page)
                    if number % SENT_AT_A_TIME == 0:
                        await asyncio.sleep(SENT_AT_A_TIME / PAGES_A_SECOND)


_audiences: dict[str, Audience] = {}


def audience_of(hub: Hub, group: str, read_first_page: Callable[[], Leaderboard]) -> Audience:
    return _audiences.setdefault(group, Audience(hub, group, read_first_page))
