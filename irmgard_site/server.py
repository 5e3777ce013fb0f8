import socket
from collections.abc import Callable

import uvicorn
from django.conf import settings


class Server(uvicorn.Server):
    def __init__(self, *, when_ready: Callable[[], object]) -> None:
        super().__init__(
            uvicorn.Config(
                "irmgard_site.asgi:application",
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
        await super().startup(sockets)
        self.when_ready()
