"""What one slow or greedy visitor costs a web process, and the player next to them."""

import socket
import statistics
import threading
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager

import httpx

from benchmarks.load.clients import http_client
from benchmarks.load.resource_usage import resident_kib
from benchmarks.load.servers import Seat, Stack, running
from benchmarks.report import figure

LONG_GAMES, ENTRIES, BATCH = 5, 20_000, 1000
AT_ONCE = 16
SAMPLES = 10


async def neighbours() -> None:
    """A player with five games of 20,000 entries makes 16 requests at once, while another moves."""
    with running("Postgres") as stack:
        keen, bystander = stack.seats(2)
        with http_client(stack, keen.cookie) as client:
            game = [_long_game(client) for _ in range(LONG_GAMES)][-1]
            client.post(f"games/{game}/analysis").raise_for_status()
            routes = [f"games/{game}/{part}" for part in ("record", "analysis", "hint")]
            routes += [f"replays/{game}", "me/stats", "me/games?page=1000000", "schema"]
            for route in routes:
                figure(f"CPU for {route.replace(game, 'ID')}", _cpu_ms(stack, client, route), "ms")
        figure("A bystander's move, with nobody else there", _move_ms(stack, bystander), "ms")
        with _asking_flat_out(stack, keen, routes[0]):
            figure("The same, beside requests for a record", _move_ms(stack, bystander), "ms")
        before = resident_kib(stack.pid)
        with _stalled_exports(stack, keen):
            grown = (resident_kib(stack.pid) - before) / 1024
            figure("Memory taken by stalled exports", grown, "MiB", at_most=50)
            figure("A bystander's move, beside those", _move_ms(stack, bystander), "ms")


def _long_game(client: httpx.Client) -> str:
    game: str = client.post("games", json={"seed": "1"}).raise_for_status().json()["id"]
    for seq in range(0, ENTRIES, BATCH):
        batch = {"seq": seq, "moves": ["deal", "undo"] * (BATCH // 2)}
        client.post(f"games/{game}/moves", json=batch).raise_for_status()
    return game


def _cpu_ms(stack: Stack, client: httpx.Client, route: str) -> float:
    client.get(route)
    before = sum(stack.cpu())
    for _ in range(SAMPLES):
        client.get(route)
    return 1000 * (sum(stack.cpu()) - before) / SAMPLES


def _move_ms(stack: Stack, seat: Seat) -> float:
    waits = []
    with http_client(stack, seat.cookie) as client:
        seq = client.get(f"games/{seat.game_id}").raise_for_status().json()["seq"]
        for number, move in enumerate(["deal", "undo"] * SAMPLES, seq):
            started, batch = time.perf_counter(), {"seq": number, "moves": [move]}
            client.post(f"games/{seat.game_id}/moves", json=batch).raise_for_status()
            waits.append(time.perf_counter() - started)
    return 1000 * statistics.median(waits)


@contextmanager
def _asking_flat_out(stack: Stack, seat: Seat, route: str) -> Iterator[None]:
    done = threading.Event()

    def keep_asking() -> None:
        with http_client(stack, seat.cookie) as client:
            while not done.is_set():
                client.get(route, timeout=None)

    with ThreadPoolExecutor(AT_ONCE) as threads:
        for _ in range(AT_ONCE):
            threads.submit(keep_asking)
        try:
            yield
        finally:
            done.set()


@contextmanager
def _stalled_exports(stack: Stack, seat: Seat) -> Iterator[None]:
    host, port = stack.address.split(":")
    request = f"GET /accounts/export.json HTTP/1.1\r\nHost: {host}\r\nCookie: {seat.cookie}\r\n\r\n"
    with ExitStack() as downloads:
        for _ in range(AT_ONCE):
            download = downloads.enter_context(socket.create_connection((host, int(port))))
            download.sendall(request.encode())
        # The process falls idle once every buffer is full.
        used = -1.0
        while (now := stack.cpu()[0]) - used > 0.05:
            used = now
            time.sleep(2)
        yield
