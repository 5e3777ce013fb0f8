"""Hands pushes to the sockets of this process. It lives on the server's event loop."""

import asyncio
from collections.abc import Callable, Iterable
from typing import NamedTuple

from games.play.visible import VisibleGame

Listener = Callable[[VisibleGame | None], None]

WAKES_A_SECOND = 200


class Push(NamedTuple):
    group: str
    game: VisibleGame | None = None
    """Without one, a push means: look again."""
    delay: float = 0
    """It waits this long, and stands for all of its group's pushes in the meantime."""


class Hub:
    def __init__(self) -> None:
        self._listeners: dict[str, set[Listener]] = {}
        self._delayed: set[str] = set()
        self._unwoken: set[str] = set()
        self._waking: asyncio.Task[None] | None = None

    def join(self, groups: Iterable[str], listener: Listener) -> None:
        for group in groups:
            self._listeners.setdefault(group, set()).add(listener)

    def leave(self, groups: Iterable[str], listener: Listener) -> None:
        for group in groups:
            self._listeners[group].remove(listener)
            if not self._listeners[group]:
                del self._listeners[group]

    def deliver(self, push: Push) -> None:
        if not push.delay:
            self._tell(push.group, push.game)
        elif push.group in self._listeners and push.group not in self._delayed:
            self._delayed.add(push.group)
            asyncio.get_running_loop().call_later(push.delay, self._end_delay, push)

    def wake_all(self) -> None:
        """Pushes may have been lost, so have everybody look again, a few at a time."""
        self._unwoken.update(self._listeners)
        if self._waking is None or self._waking.done():
            self._waking = asyncio.create_task(self._wake_gradually())

    async def _wake_gradually(self) -> None:
        while self._unwoken:
            self._tell(self._unwoken.pop(), None)
            await asyncio.sleep(1 / WAKES_A_SECOND)

    def _end_delay(self, push: Push) -> None:
        self._delayed.remove(push.group)
        self._tell(push.group, push.game)

    def _tell(self, group: str, game: VisibleGame | None) -> None:
        for listener in self._listeners.get(group, ()):
            listener(game)
