"""Hands pushes to the sockets of this process. It lives on the server's event loop."""

import asyncio
from collections.abc import Callable, Iterable, KeysView
from typing import Any, NamedTuple

GameJson = Any
"""A game as `play.visible` built it. This layer passes it on unchanged."""
Listener = Callable[[GameJson | None], None]

WAKES_A_SECOND = 200
TOLD_AT_A_TIME = 10
"""Each notified viewer fetches a page, so this limits the load that one change causes."""


class Push(NamedTuple):
    group: str
    game: GameJson | None = None
    """Without a game, a push tells the listener to read the database again."""
    delay: float = 0
    """Seconds to wait. The group's pushes during that time are merged into one."""


class Hub:
    def __init__(self) -> None:
        self._listeners: dict[str, set[Listener]] = {}
        self._changed: set[str] = set()
        self._rounds: dict[str, asyncio.Task[None]] = {}
        self._unwoken: set[str] = set()
        self._waking: asyncio.Task[None] | None = None

    @property
    def groups(self) -> KeysView[str]:
        return self._listeners.keys()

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
        elif push.group in self._listeners:
            self._changed.add(push.group)
            if push.group not in self._rounds:
                self._rounds[push.group] = asyncio.create_task(self._tell_in_turns(push))

    def wake_all(self) -> None:
        """Tells every listener to read again, a few at a time, after pushes may have been lost."""
        self._unwoken.update(self._listeners)
        if self._waking is None or self._waking.done():
            self._waking = asyncio.create_task(self._wake_gradually())

    async def _wake_gradually(self) -> None:
        while self._unwoken:
            self._tell(self._unwoken.pop(), None)
            await asyncio.sleep(1 / WAKES_A_SECOND)

    async def _tell_in_turns(self, push: Push) -> None:
        untold: list[Listener] = []
        while untold or push.group in self._changed:
            await asyncio.sleep(push.delay)
            present = self._listeners.get(push.group, set())
            if not untold:
                self._changed.remove(push.group)
                untold = list(present)
            for listener in present.intersection(untold[-TOLD_AT_A_TIME:]):
                listener(push.game)
            del untold[-TOLD_AT_A_TIME:]
        del self._rounds[push.group]

    def _tell(self, group: str, game: GameJson | None) -> None:
        for listener in self._listeners.get(group, ()):
            listener(game)
