import asyncio
import json
import time
from collections.abc import Awaitable, Callable, Iterable
from typing import Any, TypeVar

import httpx
from websockets.asyncio.client import ClientConnection, connect
from websockets.typing import Origin

from benchmarks.load.servers import Seat, Stack

T = TypeVar("T")
U = TypeVar("U")

CSRF_TOKEN = "0" * 32
AT_ONCE = 20


async def open_socket(stack: Stack, path: str, cookie: str = "") -> ClientConnection:
    socket = await connect(
        f"ws://{stack.address}/ws/{path}",
        origin=Origin(f"http://{stack.address}"),
        additional_headers={"Cookie": cookie},
        proxy=None,
        ping_interval=None,
        open_timeout=60,
    )
    await socket.recv()
    return socket


def http_client(stack: Stack, cookie: str) -> httpx.Client:
    headers = {"Cookie": f"{cookie}; csrftoken={CSRF_TOKEN}", "X-CSRFToken": CSRF_TOKEN}
    url = f"http://{stack.address}/api/v1/"
    return httpx.Client(base_url=url, headers=headers, trust_env=False, timeout=60)


async def for_each(items: Iterable[T], work: Callable[[T], Awaitable[U]]) -> list[U]:
    """A few at a time, so that setting up overflows no backlog."""
    room = asyncio.Semaphore(AT_ONCE)

    async def in_turn(item: T) -> U:
        async with room:
            return await work(item)

    return await asyncio.gather(*map(in_turn, items))


class Player:
    def __init__(self, socket: ClientConnection) -> None:
        self.socket = socket
        self.seq = 0

    @classmethod
    async def sit(cls, stack: Stack, seat: Seat) -> "Player":
        return cls(await open_socket(stack, f"games/{seat.game_id}", seat.cookie))

    async def play(self, *moves: str) -> float:
        """Seconds until the acknowledgement. Any refusal ends the benchmark."""
        started = time.perf_counter()
        batch = {"type": "moves", "seq": self.seq, "moves": moves, "elapsed": self.seq}
        await self.socket.send(json.dumps(batch))
        answer: dict[str, Any] = {}
        while "ack" not in answer:
            answer = json.loads(await self.socket.recv())
            if "code" in answer:
                raise RuntimeError(answer)
        self.seq = answer["seq"]
        return time.perf_counter() - started


class Audience:
    """Sockets that only listen."""

    def __init__(self, sockets: list[ClientConnection]) -> None:
        self.sockets = sockets
        self.heard = 0
        self.listening = [asyncio.create_task(self._listen(socket)) for socket in sockets]

    @classmethod
    async def gather(cls, stack: Stack, paths: Iterable[str]) -> "Audience":
        return cls(await for_each(paths, lambda path: open_socket(stack, path)))

    @classmethod
    async def watching(cls, stack: Stack, seats: list[Seat]) -> "Audience":
        return await cls.gather(stack, [f"watch/{s.watch_key}" for s in seats if s.watch_key])

    async def _listen(self, socket: ClientConnection) -> None:
        async for _ in socket:
            self.heard += 1


async def close_all(sockets: Iterable[ClientConnection]) -> None:
    await for_each(sockets, ClientConnection.close)
