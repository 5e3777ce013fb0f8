"""Tells sockets about what has been committed.

Delivery is best effort. A push never delays or fails the move that caused it, and a client that
misses one catches up at its next heartbeat.
"""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from contextvars import Context, ContextVar
from datetime import timedelta

from django.conf import settings
from django.db import transaction
from django.utils import timezone

from accounts.models import User
from games.models import Game
from games.realtime.hub import GameJson, Hub, Push
from games.realtime.relay import Relay

LEADERBOARD_DELAY = 0.5
RECENT_RACES = timedelta(days=8)
"""Longer than any race or challenge can be open."""


def game_group(game_id: object) -> str:
    return f"game.{game_id}"


def player_group(player: User) -> str:
    return f"player.{player.pk}"


def progress_group(topic: str) -> str:
    return f"{topic}.progress"


def deal_group(variant: str, seed: str) -> str:
    return f"deal.{variant}.{seed}"


class Publisher:
    """Sends to this process's sockets directly, and to other processes' if there is a Redis."""

    def __init__(self, loop: asyncio.AbstractEventLoop) -> None:
        self.loop = loop
        self.hub = Hub()
        self.relay = Relay(self.hub) if settings.REDIS_URL else None
        self.relaying = self.relay and loop.create_task(self.relay.run(), context=Context())

    def send(self, here: Push, elsewhere: Push) -> None:
        self.hub.deliver(here)
        if self.relay:
            self.relay.send(elsewhere)


_publisher: Publisher | None = None
_is_committed = ContextVar("is_committed", default=False)


def use_running_loop() -> Hub:
    """A process that serves no requests never calls this, and so pushes nothing."""
    global _publisher
    loop = asyncio.get_running_loop()
    if _publisher is None or _publisher.loop is not loop:
        _publisher = Publisher(loop)
    return _publisher.hub


async def hear_other_processes(groups: list[str]) -> None:
    """Call this after joining the groups in the hub, and before reading what they are about."""
    if _publisher and _publisher.relay:
        await _publisher.relay.subscribe(groups)


def game_changed(game: GameJson, *, is_shared: bool = True) -> None:
    """Sends the game to other processes only if it has watchers, to save encoding it.

    Otherwise they get an empty push, and a player's second socket there reads the game itself.
    """
    push = Push(game_group(game["id"]), game)
    _after_commit(push, elsewhere=push if is_shared else Push(push.group))


def leaderboards_changed(game: Game) -> None:
    if game.topic:
        _after_commit(Push(game.topic, delay=LEADERBOARD_DELAY))
    if seed := game.deal.public_seed:
        _after_commit(Push(deal_group(game.deal.variant, seed), delay=LEADERBOARD_DELAY))


def progress_changed(topic: str) -> None:
    _after_commit(Push(progress_group(topic), delay=LEADERBOARD_DELAY))


def racer_changed(player: User) -> None:
    """Refreshes the player's race rooms after a rename, a ban or a bot mark."""
    seats = player.seats.filter(taken_at__gt=timezone.now() - RECENT_RACES)
    for seat in seats.select_related("race"):
        progress_changed(seat.race.topic)


def recheck_access(player: User) -> None:
    _after_commit(Push(player_group(player)))


@contextmanager
def already_committed() -> Iterator[None]:
    """For code on the event loop, which has no transaction of Django's to wait for."""
    token = _is_committed.set(True)
    try:
        yield
    finally:
        _is_committed.reset(token)


def _after_commit(push: Push, *, elsewhere: Push | None = None) -> None:
    if _is_committed.get():
        if _publisher:
            _publisher.send(push, elsewhere or push)
        return

    def hand_over() -> None:
        if publisher := _publisher:
            with suppress(RuntimeError):  # The server has stopped, and its loop is closed.
                # An empty context, so that nothing keeps the request's own alive.
                publisher.loop.call_soon_threadsafe(
                    publisher.send, push, elsewhere or push, context=Context()
                )

    transaction.on_commit(hand_over)
