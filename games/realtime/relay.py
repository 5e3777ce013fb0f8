"""Carries pushes between web processes, in bundles, over one channel-layer subscription each."""

import asyncio
import logging
from contextlib import suppress
from typing import Any
from uuid import uuid4

from channels import DEFAULT_CHANNEL_LAYER
from channels.layers import channel_layers
from redis import RedisError

from games.realtime.hub import Hub, Push

logger = logging.getLogger(__name__)

GROUP = "web-processes"
LAYER_ERRORS = (RedisError, OSError)

BUNDLE_SECONDS = 0.02
HEARTBEAT_SECONDS = 1
SILENCE_SECONDS = 5
"""A process hears its own heartbeats, so silence means that its subscription is dead."""
RETRY_SECONDS = 1


class Relay:
    def __init__(self, hub: Hub) -> None:
        self._hub = hub
        self._name = uuid4().hex
        self._is_down = False
        self._outbox: list[Push] = []
        self._has_mail = asyncio.Event()

    def send(self, push: Push) -> None:
        if not self._is_down:
            self._outbox.append(push)
            self._has_mail.set()

    async def run(self) -> None:
        while True:
            layer = channel_layers.make_backend(DEFAULT_CHANNEL_LAYER)
            try:
                await self._exchange(layer)
            except* LAYER_ERRORS as errors:
                if not self._is_down:
                    logger.warning("Pushes stay within this process: %r", errors.exceptions[0])
                self._is_down = True
                self._outbox.clear()
            finally:
                with suppress(*LAYER_ERRORS):
                    await layer.flush()
            await asyncio.sleep(RETRY_SECONDS)

    async def _exchange(self, layer: Any) -> None:
        async with asyncio.timeout(SILENCE_SECONDS):
            channel = await layer.new_channel()
            await layer.group_add(GROUP, channel)
            was_down, self._is_down = self._is_down, False
            await self._publish(layer, lost_some=was_down)
        if was_down:
            logger.warning("Pushes reach other processes again.")
        self._hub.wake_all()
        async with asyncio.TaskGroup() as tasks:
            tasks.create_task(self._keep_publishing(layer))
            tasks.create_task(self._keep_receiving(layer, channel))

    async def _keep_publishing(self, layer: Any) -> None:
        while True:
            with suppress(TimeoutError):
                async with asyncio.timeout(HEARTBEAT_SECONDS):
                    await self._has_mail.wait()
            await self._publish(layer)
            await asyncio.sleep(BUNDLE_SECONDS)

    async def _publish(self, layer: Any, *, lost_some: bool = False) -> None:
        pushes, self._outbox = self._outbox, []
        self._has_mail.clear()
        bundle = {"type": "bundle", "sender": self._name, "lost_some": lost_some, "pushes": pushes}
        await layer.group_send(GROUP, bundle)

    async def _keep_receiving(self, layer: Any, channel: str) -> None:
        while True:
            async with asyncio.timeout(SILENCE_SECONDS):
                bundle = await layer.receive(channel)
            if bundle["sender"] != self._name:
                if bundle["lost_some"]:
                    self._hub.wake_all()
                for push in bundle["pushes"]:
                    self._hub.deliver(Push(*push))
