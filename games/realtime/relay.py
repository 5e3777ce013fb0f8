"""Carries pushes between web processes. Each subscribes only to its own sockets' groups."""

import asyncio
import logging
from collections.abc import Iterable
from contextlib import suppress
from functools import partial
from uuid import uuid4

import orjson
from django.conf import settings
from redis import RedisError
from redis.asyncio import Redis
from redis.asyncio.client import PubSub
from redis.asyncio.retry import Retry
from redis.backoff import NoBackoff

from games.realtime.hub import Hub, Push

logger = logging.getLogger(__name__)

PREFIX = "irmgard:"
GROUP = "web-processes"
"""On it, a process says that it has failed to send some pushes."""
LAYER_ERRORS = (RedisError, OSError)

BUNDLE_SECONDS = 0.05
HEARTBEAT_SECONDS = 1
SILENCE_SECONDS = 5
"""A process pings its subscription, so silence means that it is dead."""
RETRY_SECONDS = 1
SUBSCRIBE_SECONDS = 0.5

# Most pushes have no listener but their sender, which would only have to read and drop them.
_PUBLISH = """
    for _, push in ipairs(cjson.decode(ARGV[1])) do
        local channel, own_subscriptions, message = unpack(push)
        if redis.call('PUBSUB', 'NUMSUB', channel)[2] > own_subscriptions then
            redis.call('PUBLISH', channel, message)
        end
    end"""


class Relay:
    def __init__(self, hub: Hub) -> None:
        self._hub = hub
        self._name = uuid4().hex
        self._is_down = False
        self._outbox: list[Push] = []
        self._has_mail = asyncio.Event()
        self._subscribed: set[str] = set()
        self._unconfirmed: dict[str, asyncio.Future[None]] = {}
        self._unasked: set[str] = set()
        self._has_groups = asyncio.Event()

    def send(self, push: Push) -> None:
        if not self._is_down:
            self._outbox.append(push)
            self._has_mail.set()

    async def subscribe(self, groups: Iterable[str]) -> None:
        """Waits briefly until these are heard. If Redis is slower, their listeners look again."""
        missing = set() if self._is_down else set(groups) - self._subscribed
        self._ask_for(missing)
        if missing:
            waits = {group: self._unconfirmed[group] for group in missing}
            await asyncio.wait(waits.values(), timeout=SUBSCRIBE_SECONDS)
            for group, wait in waits.items():
                if not wait.done():
                    wait.add_done_callback(partial(self._look_again, group))

    def _look_again(self, group: str, _wait: object) -> None:
        self._hub.deliver(Push(group))

    def _ask_for(self, groups: Iterable[str]) -> None:
        for group in groups:
            if group not in self._unconfirmed:
                self._unconfirmed[group] = asyncio.get_running_loop().create_future()
                self._unasked.add(group)
                self._has_groups.set()

    async def run(self) -> None:
        while True:
            # A connection that mended itself would hide that pushes were lost.
            redis = Redis.from_url(
                settings.REDIS_URL,
                decode_responses=True,
                socket_connect_timeout=1,
                retry=Retry(NoBackoff(), 0),
            )
            subscription = redis.pubsub()
            try:
                await self._exchange(redis, subscription)
            except* LAYER_ERRORS as errors:
                if not self._is_down:
                    logger.warning("Pushes stay within this process: %r", errors.exceptions[0])
                self._is_down = True
                for each in (self._outbox, self._subscribed, self._unconfirmed, self._unasked):
                    each.clear()
            finally:
                with suppress(*LAYER_ERRORS):
                    await subscription.aclose()  # type: ignore[no-untyped-call]
                    await redis.aclose()
            await asyncio.sleep(RETRY_SECONDS)

    async def _exchange(self, redis: Redis, subscription: PubSub) -> None:
        async with asyncio.timeout(SILENCE_SECONDS):
            await subscription.subscribe(PREFIX + GROUP)
            await subscription.get_message(timeout=None)
        async with asyncio.TaskGroup() as tasks:
            tasks.create_task(self._keep_publishing(redis, subscription))
            tasks.create_task(self._keep_subscribing(subscription))
            tasks.create_task(self._keep_receiving(subscription))
            if self._is_down:
                logger.warning("Pushes reach other processes again.")
                self._is_down = False
                self.send(Push(GROUP))
                self._ask_for(self._hub.groups)
                if self._unconfirmed:
                    await asyncio.wait(self._unconfirmed.values())
                self._hub.wake_all()

    async def _keep_subscribing(self, subscription: PubSub) -> None:
        while await self._has_groups.wait():
            self._has_groups.clear()
            groups, self._unasked = self._unasked, set()
            if groups:
                await subscription.subscribe(*(PREFIX + group for group in groups))

    async def _keep_publishing(self, redis: Redis, subscription: PubSub) -> None:
        loop, ping_at = asyncio.get_running_loop(), 0.0
        while True:
            if loop.time() >= ping_at:
                ping_at = loop.time() + HEARTBEAT_SECONDS
                await subscription.ping()
                await self._unsubscribe(subscription)
            await self._publish(redis)
            await asyncio.sleep(BUNDLE_SECONDS)
            with suppress(TimeoutError):
                async with asyncio.timeout_at(ping_at):
                    await self._has_mail.wait()

    async def _unsubscribe(self, subscription: PubSub) -> None:
        """Never during `_publish`, which counts on the subscriptions that it names."""
        if unwanted := self._subscribed - self._hub.groups:
            self._subscribed -= unwanted
            await subscription.unsubscribe(*(PREFIX + group for group in unwanted))

    async def _publish(self, redis: Redis) -> None:
        pushes, self._outbox = self._outbox, []
        self._has_mail.clear()
        # Empty pushes for one group all say the same, so one is enough.
        distinct = {(push.group, id(push.game)): push for push in pushes}.values()
        bundle = [
            (PREFIX + push.group, int(push.group in self._subscribed), self._encode(push))
            for push in distinct
        ]
        if bundle:
            async with asyncio.timeout(SILENCE_SECONDS):
                await redis.execute_command("EVAL", _PUBLISH, 0, orjson.dumps(bundle))  # type: ignore[no-untyped-call]

    def _encode(self, push: Push) -> str:
        return orjson.dumps([self._name, *push]).decode()

    async def _keep_receiving(self, subscription: PubSub) -> None:
        while True:
            async with asyncio.timeout(SILENCE_SECONDS):
                message = await subscription.get_message(timeout=None) or {"type": None}
            if message["type"] == "subscribe":
                group = message["channel"].removeprefix(PREFIX)
                if wait := self._unconfirmed.pop(group, None):
                    self._subscribed.add(group)
                    wait.set_result(None)
            elif message["type"] == "message":
                sender, *fields = orjson.loads(message["data"])
                if sender != self._name:
                    self._hear(Push(*fields))

    def _hear(self, push: Push) -> None:
        if push.group == GROUP:
            self._hub.wake_all()
        else:
            self._hub.deliver(push)
