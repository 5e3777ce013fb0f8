"""Tells sockets about what has been committed.

A push is a courtesy. It never holds up or fails the move that caused it, and a client that
misses one catches up at its next heartbeat.
"""

import asyncio
import contextvars
import logging
from collections.abc import Callable, Coroutine
from typing import Any

from channels import DEFAULT_CHANNEL_LAYER
from channels.layers import channel_layers
from django.db import transaction
from redis import RedisError

from accounts.models import User
from games.models import Game
from games.play.visible import VisibleGame

logger = logging.getLogger(__name__)

LAYER_ERRORS = (RedisError, OSError)
LAYER_TIMEOUT = 2
LEADERBOARD_DELAY = 0.5


def game_group(game_id: object) -> str:
    return f"game.{game_id}"


def player_group(player: User) -> str:
    return f"player.{player.pk}"


def progress_group(topic: str) -> str:
    return f"{topic}.progress"


def deal_group(variant: str, seed: str) -> str:
    return f"deal.{variant}.{seed}"


class Publisher:
    """Sends from the server's event loop, the only one that the in-memory layer works on."""

    def __init__(self, loop: asyncio.AbstractEventLoop) -> None:
        self.loop = loop
        self.tasks: set[asyncio.Task[None]] = set()
        self.waiting: set[str] = set()

    def start(self, sending: Coroutine[Any, Any, None]) -> None:
        task = self.loop.create_task(sending)
        self.tasks.add(task)
        task.add_done_callback(self.tasks.discard)

    async def send(self, group: str, message: dict[str, Any]) -> None:
        try:
            async with asyncio.timeout(LAYER_TIMEOUT):
                await channel_layers[DEFAULT_CHANNEL_LAYER].group_send(group, message)
        except LAYER_ERRORS as error:
            logger.warning("A push was lost: %r", error)

    async def send_changed(self, group: str) -> None:
        """One message stands for all the changes of the next moment."""
        if group not in self.waiting:
            self.waiting.add(group)
            await asyncio.sleep(LEADERBOARD_DELAY)
            self.waiting.remove(group)
            await self.send(group, {"type": "changed"})


_publisher: Publisher | None = None


def use_running_loop() -> None:
    """A process that serves no requests never calls this, and so pushes nothing."""
    global _publisher
    loop = asyncio.get_running_loop()
    if _publisher is None or _publisher.loop is not loop:
        _publisher = Publisher(loop)


def game_changed(game: VisibleGame) -> None:
    message = {"type": "game", **game}
    _after_commit(lambda publisher: publisher.send(game_group(game["id"]), message))


def leaderboards_changed(game: Game) -> None:
    if game.topic:
        _after_commit(lambda publisher: publisher.send_changed(game.topic))
    if seed := game.deal.public_seed:
        _after_commit(lambda publisher: publisher.send_changed(deal_group(game.deal.variant, seed)))


def progress_changed(topic: str) -> None:
    _after_commit(lambda publisher: publisher.send_changed(progress_group(topic)))


def recheck_access(player: User) -> None:
    _after_commit(lambda publisher: publisher.send(player_group(player), {"type": "recheck"}))


def _after_commit(sending: Callable[[Publisher], Coroutine[Any, Any, None]]) -> None:
    def hand_over() -> None:
        publisher = _publisher
        if publisher and not publisher.loop.is_closed():
            # An empty context, so that the task does not keep the request's connection alive.
            publisher.loop.call_soon_threadsafe(
                publisher.start, sending(publisher), context=contextvars.Context()
            )

    transaction.on_commit(hand_over)
