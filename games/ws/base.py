import asyncio
import json
import logging
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import Any, ParamSpec, TypeVar

from channels import DEFAULT_CHANNEL_LAYER
from channels.db import DatabaseSyncToAsync
from channels.generic.websocket import AsyncWebsocketConsumer
from channels.layers import channel_layers
from django.db import DatabaseError

from games.play import rates
from games.play.batches import decode_object
from games.play.pushes import LAYER_ERRORS, LAYER_TIMEOUT
from games.play.refusals import Forbidden, Malformed, RateLimited, Refusal

logger = logging.getLogger(__name__)

Message = dict[str, Any]
P = ParamSpec("P")
T = TypeVar("T")

# Channels would run every socket's queries on one thread, where a slow one stalls them all.
_threads = ThreadPoolExecutor(max_workers=8, thread_name_prefix="sockets")


async def in_thread(work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
    return await DatabaseSyncToAsync(work, thread_sensitive=False, executor=_threads)(
        *args, **kwargs
    )


class JsonSocket(AsyncWebsocketConsumer):
    """Answers each message once and in order, and relays pushes."""

    # No such layer exists. Channels' own subscription would fail a socket while Redis is down.
    channel_layer_alias = "subscribed by hand"
    relay: asyncio.Task[None] | None = None

    def admit(self) -> list[str]:
        """Refuse the connection, or name the groups that it listens to. Runs in a thread."""
        raise NotImplementedError

    async def greet(self) -> None:
        raise NotImplementedError

    async def answer(self, message: Message) -> Message:
        if message.get("type") != "ping":
            raise Malformed("That is not a type of message that this socket takes.")
        return {"type": "pong"}

    async def pushed(self, message: Message) -> None:
        await self.send_json(message)

    async def connect(self) -> None:
        try:
            self._check_origin()
            await in_thread(rates.spend, rates.SOCKETS, (self.scope["client"] or [""])[0])
            groups = await in_thread(self.admit)
        except Refusal as refusal:
            return await self._deny(refusal)
        await self.accept()
        # Subscribing before the greeting leaves no gap in which a commit could go unheard.
        subscribed = asyncio.Event()
        self.relay = asyncio.create_task(self._relay(groups, subscribed))
        await subscribed.wait()
        await self.greet()

    async def websocket_disconnect(self, message: Any) -> None:
        if self.relay:
            self.relay.cancel()
        await super().websocket_disconnect(message)

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        echo: Message = {}
        try:
            if text_data is None:
                raise Malformed("Send JSON in a text frame.")
            message = decode_object(text_data.encode())
            echo = {"ref": message["ref"]} if "ref" in message else {}
            reply = await self.answer(message)
        except Refusal as refusal:
            reply = {"type": "error", **refusal.as_json()}
            if isinstance(refusal, RateLimited):
                reply["retry_after"] = refusal.retry_after
        except DatabaseError:
            logger.exception("A socket's message could not be answered")
            reply = {"type": "error", "code": "unavailable", "detail": "Please send that again."}
        await self.send_json(reply | echo)

    async def send_json(self, message: Message) -> None:
        await self.send(json.dumps(message, separators=(",", ":")))

    def _check_origin(self) -> None:
        # Channels' validator would accept any port on the same host.
        headers = {name: value.decode("latin-1") for name, value in self.scope["headers"]}
        # No page can make a browser send a token, and a socket that has one ignores cookies.
        if headers.get(b"authorization", "").lower().startswith("bearer "):
            return
        origin = headers.get(b"origin", "")
        if not origin or origin.partition("://")[2] != headers.get(b"host"):
            raise Forbidden("Connect with this site's own address as the Origin header.")

    async def _deny(self, refusal: Refusal) -> None:
        headers = [(b"content-type", b"application/json")]
        if isinstance(refusal, RateLimited):
            headers.append((b"retry-after", b"%d" % refusal.retry_after))
        start: Any = {"type": "websocket.http.response.start", "status": refusal.status}
        await self.base_send(start | {"headers": headers})
        end: Any = {"type": "websocket.http.response.body"}
        await self.base_send(end | {"body": json.dumps(refusal.as_json()).encode()})

    async def _relay(self, groups: list[str], subscribed: asyncio.Event) -> None:
        layer, channel = channel_layers[DEFAULT_CHANNEL_LAYER], ""
        try:
            async with asyncio.timeout(LAYER_TIMEOUT):
                channel = await layer.new_channel()
                for group in groups:
                    await layer.group_add(group, channel)
            subscribed.set()
            while True:
                await self.pushed(await layer.receive(channel))
        except LAYER_ERRORS as error:
            logger.warning("A socket goes on without pushes: %r", error)
        finally:
            subscribed.set()
            with suppress(*LAYER_ERRORS):
                for group in groups if channel else []:
                    await layer.group_discard(group, channel)
