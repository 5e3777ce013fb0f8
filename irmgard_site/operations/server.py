import gc
import socket
import sys
from collections.abc import Callable

import uvicorn
from django.conf import settings

from games.realtime import pushes
from irmgard_site.web.slow_clients import HttpProtocol, WebSocketProtocol, drop_stalled_readers


class Server(uvicorn.Server):
    def __init__(self, *, when_ready: Callable[[], object]) -> None:
        super().__init__(
            uvicorn.Config(
                "irmgard_site.asgi:application",
                http=HttpProtocol,
                ws=WebSocketProtocol,
                # Otherwise Uvicorn reads WEB_CONCURRENCY, which some hosts set.
                workers=1,
                lifespan="off",
                log_config=None,
                access_log=False,
                server_header=False,
                proxy_headers=bool(settings.TRUSTED_PROXIES),
                forwarded_allow_ips=settings.TRUSTED_PROXIES,
                timeout_graceful_shutdown=5,
                # Well past our own limit, so that a message a little too long gets an answer.
                ws_max_size=2**20,
                # Compression would multiply the memory of an idle socket.
                ws_per_message_deflate=False,
            )
        )
        self.when_ready = when_ready

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        pushes.use_running_loop()
        for listener in sockets or []:
            drop_stalled_readers(listener)
        await super().startup(sockets)
        _shorten_collections()
        # A move needs the GIL dozens of times, and by default waits 5 ms for a busy thread at each.
        sys.setswitchinterval(0.0005)
        self.when_ready()


def _shorten_collections() -> None:
    """Tunes the garbage collector, since every socket stalls while it runs."""
    gc.freeze()
    # Collect rarely, so that a move's objects are freed before they are promoted.
    gc.set_threshold(20_000)
