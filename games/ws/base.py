import asyncio
import json
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeVar

import orjson
from channels.consumer import get_handler_name
from channels.generic.websocket import AsyncWebsocketConsumer
from django.conf import settings
from django.utils import translation
from django.utils.translation import gettext_lazy as _

from games.concurrency_limits import ClientSlots
from games.languages import language_of_scope
from games.play import rates
from games.play.batches import decode_object, too_large
from games.play.refusals import Forbidden, Malformed, NotFound, RateLimited, Refusal, Unavailable
from games.play.visible import VisibleGame
from games.realtime import pushes
from games.ws.db_threads import in_thread

Message = dict[str, Any]
T = TypeVar("T")

ACCESS_ENDED = 4403
TRY_AGAIN_LATER = 1013
OTHER_ANSWERS_A_SECOND = 50
"""Moves have a rate limit. Past this rate, the answers to pings and mistakes are slowed down."""

_turns = ClientSlots()
_encode = json.JSONEncoder(separators=(",", ":"), check_circular=False, allow_nan=False).encode


def _echo(message: Message) -> Message:
    if "ref" not in message:
        return {}
    echo = {"ref": message["ref"]}
    if not isinstance(message["ref"], int | str):
        try:
            _encode(echo)
        except (ValueError, RecursionError) as error:
            raise Malformed(_("That ref cannot be sent back as JSON.")) from error
    return echo


class JsonSocket(AsyncWebsocketConsumer):
    """Answers each message once and in order, and forwards pushes.

    A push only sets a flag. Nothing is queued, so a slow client costs no memory and gets just the
    latest state.
    """

    is_open = False
    is_stale = False
    is_answering = False
    telling: asyncio.Task[None] | None = None
    paced_until = 0.0

    def admit(self) -> list[str]:
        """Refuse the connection, or name the groups that it listens to. Runs in a thread."""
        raise NotImplementedError

    async def look(self) -> None:
        """Reads the current state and sends it. Raises NotFound if access has ended."""
        raise NotImplementedError

    async def answer(self, message: Message) -> Message:
        if message.get("type") != "ping":
            raise Malformed(_("That is not a type of message that this socket takes."))
        return {"type": "pong"}

    def hear(self, game: VisibleGame | None) -> None:
        """The hub calls this for each push."""
        self.is_stale = True
        self.start_telling()

    def start_listening(self) -> None:
        self.hub.join(self.groups, self.hear)

    def stop_listening(self) -> None:
        self.hub.leave(self.groups, self.hear)

    def has_news(self) -> bool:
        return self.is_stale

    async def tell_news(self) -> None:
        self.is_stale = False
        try:
            await self.look()
        except NotFound:
            await self.close(ACCESS_ENDED)
        except Unavailable:
            await self.close(TRY_AGAIN_LATER)

    async def in_turn(self, work: Callable[..., T], *args: Any, **kwargs: Any) -> T:
        """Runs `work` in a thread, within this client's limit on concurrent work."""
        headers = dict(self.scope["headers"])
        async with _turns.take(
            self.address, headers.get(b"authorization") or headers.get(b"cookie")
        ):
            return await in_thread(work, *args, **kwargs)

    @property
    def address(self) -> str:
        return str((self.scope["client"] or [""])[0])

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        # Channels' own loop subscribes each socket to the layer, which fails while Redis is down,
        # and spends a task and a thread hop on each message.
        self.scope, self.base_send, self.groups = scope, send, []
        self.hub = pushes.use_running_loop()
        try:
            while (event := await receive())["type"] != "websocket.disconnect":
                await getattr(self, get_handler_name(event))(event)
        finally:
            self.is_open = False
            self.stop_listening()

    async def connect(self) -> None:
        try:
            self._check_origin()
            groups = await self.in_turn(self._admit_within_limit)
        except Refusal as refusal:
            return await self._deny(refusal)
        await self.accept()
        self.is_open = True
        # Join before the first read, or a commit between the two would be missed.
        self.groups = groups
        self.start_listening()
        await pushes.hear_other_processes(groups)
        self.hear(None)
        if self.telling:
            await self.telling

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        if not self.is_open:
            return
        echo: Message = {}
        # Hold pushes until the reply is sent: an ack usually carries the same position.
        self.is_answering = True
        try:
            if text_data is None:
                raise Malformed(_("Send JSON in a text frame."))
            raw = text_data.encode()
            if len(raw) > settings.DATA_UPLOAD_MAX_MEMORY_SIZE:
                with suppress(Malformed):
                    echo = _echo(decode_object(raw))
                raise too_large()
            message = decode_object(raw)
            echo = _echo(message)
            reply = await self.answer(message)
        except Refusal as refusal:
            reply = {"type": "error", **self._worded(refusal)}
            if isinstance(refusal, RateLimited):
                reply["retry_after"] = refusal.retry_after
            # NotFound means that access ended and the push about it was lost. Check again.
            self.is_stale |= isinstance(refusal, NotFound)
        await self.send_json(reply | echo)
        self.is_answering = False
        self.start_telling()
        if "ack" not in reply:
            await self._pace()

    async def _pace(self) -> None:
        """Always yields, or a backlog of messages would block the event loop."""
        now = time.monotonic()
        # Starting from a second ago allows a burst of a second's worth.
        self.paced_until = max(self.paced_until, now - 1) + 1 / OTHER_ANSWERS_A_SECOND
        await asyncio.sleep(self.paced_until - now if settings.RATE_LIMITS_ON else 0)

    async def send_json(self, message: Message) -> None:
        if self.is_open:
            # orjson is faster, but refuses some values that a `ref` may hold.
            is_plain = type(message.get("ref", 0)) is int and abs(message.get("ref", 0)) < 2**53
            text = orjson.dumps(message).decode() if is_plain else _encode(message)
            await self.send(text)

    async def close(self, code: int | None = None, reason: str | None = None) -> None:
        if self.is_open:
            self.is_open = False
            await super().close(code, reason)

    def start_telling(self) -> None:
        """Starts a task that sends pending pushes, unless a reply or such a task is under way."""
        if not self.is_answering and not self.telling and self.has_news():
            self.telling = asyncio.create_task(self._tell_all())

    async def _tell_all(self) -> None:
        try:
            with suppress(OSError):  # The client has gone.
                while self.is_open and self.has_news():
                    await self.tell_news()
        finally:
            self.telling = None

    def _admit_within_limit(self) -> list[str]:
        rates.spend(rates.SOCKETS, self.address)
        return self.admit()

    def _check_origin(self) -> None:
        # Channels' validator would accept any port on the same host.
        headers = {name: value.decode("latin-1") for name, value in self.scope["headers"]}
        # No page can make a browser send a token, and a socket that has one ignores cookies.
        if headers.get(b"authorization", "").lower().startswith("bearer "):
            return
        scheme, _separator, host = headers.get(b"origin", "").partition("://")
        is_downgrade = (self.scope["scheme"], scheme) == ("wss", "http")
        if not host or host != headers.get(b"host") or is_downgrade:
            raise Forbidden(_("Connect with this site's own address as the Origin header."))

    def _worded(self, refusal: Refusal) -> dict[str, str]:
        with translation.override(language_of_scope(self.scope)):
            return refusal.as_json()

    async def _deny(self, refusal: Refusal) -> None:
        language = language_of_scope(self.scope).encode()
        headers = [(b"content-type", b"application/json"), (b"content-language", language)]
        if isinstance(refusal, RateLimited):
            headers.append((b"retry-after", b"%d" % refusal.retry_after))
        start: Any = {"type": "websocket.http.response.start", "status": refusal.status}
        await self.base_send(start | {"headers": headers})
        end: Any = {"type": "websocket.http.response.body"}
        await self.base_send(end | {"body": json.dumps(self._worded(refusal)).encode()})
