"""Closes connections that stall or send oversized headers. Uvicorn has no limit on either."""

import asyncio
import socket
from typing import Any

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol

REQUEST_SECONDS = 60.0
"""For a whole request to arrive. The largest then needs about a kilobyte a second."""
STALL_SECONDS = 60.0
MAX_HEAD_BYTES = 64 * 1024
MAX_PIPELINED = 100
MAX_UNSENT_BYTES = 2**20


def drop_stalled_readers(listener: socket.socket) -> None:
    """The kernel then ends each connection that reads nothing, whether page, file or socket."""
    if hasattr(socket, "TCP_USER_TIMEOUT"):  # macOS has none.
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, int(STALL_SECONDS * 1000))


class HttpProtocol(HttpToolsProtocol):
    arrival_timer: asyncio.TimerHandle | None = None
    head_bytes: int | None = 0
    """None while a body arrives."""

    def connection_made(self, transport: Any) -> None:
        super().connection_made(transport)
        self._start_timer()

    def connection_lost(self, exc: Exception | None) -> None:
        self._stop_timer()
        super().connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        self._start_timer()
        if self.head_bytes is not None:
            self.head_bytes += len(data)
        super().data_received(data)
        if len(self.pipeline) > MAX_PIPELINED:
            self.transport.abort()
        elif (self.head_bytes or 0) > MAX_HEAD_BYTES and not self.transport.is_closing():
            self.send_400_response("The request's headers are too long.")

    def on_message_begin(self) -> None:
        self._start_timer()
        super().on_message_begin()

    def on_headers_complete(self) -> None:
        self.head_bytes = None
        super().on_headers_complete()

    def on_message_complete(self) -> None:
        self.head_bytes = 0
        self._stop_timer()
        super().on_message_complete()

    def handle_websocket_upgrade(self) -> None:
        self._stop_timer()
        super().handle_websocket_upgrade()

    def _start_timer(self) -> None:
        if self.arrival_timer is None:
            self.arrival_timer = self.loop.call_later(REQUEST_SECONDS, self.transport.abort)

    def _stop_timer(self) -> None:
        if self.arrival_timer:
            self.arrival_timer.cancel()
            self.arrival_timer = None


class WebSocketProtocol(WebSocketsSansIOProtocol):
    def data_received(self, data: bytes) -> None:
        super().data_received(data)
        # Our messages wait for a client that does not read, but Uvicorn's pongs pile up.
        if self.transport.get_write_buffer_size() > MAX_UNSENT_BYTES:
            self.transport.abort()
