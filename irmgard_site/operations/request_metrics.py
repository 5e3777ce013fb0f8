"""Measures requests and sockets. It names each route by its pattern, which holds no secret."""

import logging
from collections.abc import Awaitable, Callable
from http import HTTPMethod
from time import perf_counter
from typing import Any

from django.conf import settings
from django.urls import Resolver404, resolve
from prometheus_client import Counter, Gauge, Histogram

logger = logging.getLogger(__name__)

Message = dict[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]

_SECONDS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5)
CLIENT_LEFT = 499

REQUESTS = Counter("irmgard_requests", "HTTP requests.", ["method", "route", "status"])
REQUEST_SECONDS = Histogram(
    "irmgard_request_seconds", "Time to answer an HTTP request.", ["route"], buckets=_SECONDS
)
SOCKETS = Gauge("irmgard_sockets", "Open websockets.")
MESSAGE_SECONDS = Histogram(
    "irmgard_socket_message_seconds", "Time to answer a socket's message.", buckets=_SECONDS
)


class MeasureRequests:
    def __init__(self, app: Callable[..., Awaitable[None]]) -> None:
        self.app = app

    async def __call__(self, scope: Message, receive: Receive, send: Send) -> None:
        started, status = perf_counter(), CLIENT_LEFT

        def send_noting_status(message: Message) -> Awaitable[None]:
            nonlocal status
            status = message.get("status", status)
            return send(message)

        try:
            await self.app(scope, receive, send_noting_status)
        finally:
            _record(scope, status, perf_counter() - started)


class MeasureSockets:
    def __init__(self, app: Callable[..., Awaitable[None]]) -> None:
        self.app = app

    async def __call__(self, scope: Message, receive: Receive, send: Send) -> None:
        arrived: float | None = None

        async def receive_timed() -> Message:
            # A consumer calls receive() again once it has answered, so this times the last message.
            nonlocal arrived
            if arrived is not None:
                MESSAGE_SECONDS.observe(perf_counter() - arrived)
            message = await receive()
            arrived = perf_counter() if message["type"] == "websocket.receive" else None
            return message

        with SOCKETS.track_inprogress():
            await self.app(scope, receive_timed, send)


def _record(scope: Message, status: int, seconds: float) -> None:
    # A label that clients could choose would let them fill the process's memory.
    method = scope["method"] if scope["method"] in HTTPMethod.__members__ else "other"
    route = _route(scope["path"])
    REQUESTS.labels(method, route, status).inc()
    REQUEST_SECONDS.labels(route).observe(seconds)
    if logger.isEnabledFor(logging.INFO):
        fields = {
            "client": (scope["client"] or ["-"])[0],
            "method": method,
            "route": route,
            "status": status,
            "ms": round(seconds * 1000, 1),
        }
        logger.info("%(client)s %(method)s %(route)s %(status)d %(ms)s ms", fields, extra=fields)


def _route(path: str) -> str:
    if path.startswith(settings.STATIC_URL):
        return "static"
    try:
        return f"/{resolve(path).route}"
    except Resolver404:
        return "unknown"
