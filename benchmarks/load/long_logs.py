"""Whether a long log makes its next entry dearer."""

import statistics
import time
from collections import defaultdict

import httpx

from benchmarks.load.clients import Player, close_all, http_client
from benchmarks.load.servers import Kind, Seat, Stack, running
from benchmarks.report import figure

KINDS: tuple[Kind, ...] = ("Postgres", "SQLite")
SAMPLES = 60
SHORT, LONG = 10, 10_000
BACK_AND_FORTH = ["deal", "undo"]


async def length() -> None:
    """Median wait for entries from 10 on (a new game each time) and from 10,000 on, in turns."""
    for kind in KINDS:
        with running(kind) as stack:
            waits = await _waits(stack)
        for what in sorted({what for what, _ in waits}):
            short, long = (1000 * statistics.median(waits[what, at]) for at in (SHORT, LONG))
            figure(f"{kind}, {what}: entry {SHORT}", short, "ms")
            figure(f"{kind}, {what}: entry {LONG:,} over that", long / short, "times", at_most=2)


async def _waits(stack: Stack) -> dict[tuple[str, int], list[float]]:
    long_seat, *short_seats = stack.seats(1 + SAMPLES)
    veteran = await _seated_at(stack, long_seat, LONG)
    waits = defaultdict(list)
    for short_seat in short_seats:
        beginner = await _seated_at(stack, short_seat, SHORT)
        for at, player, seat in ((SHORT, beginner, short_seat), (LONG, veteran, long_seat)):
            with http_client(stack, seat.cookie) as client:
                client.get("me")
                for what, move in zip(("move", "undo"), BACK_AND_FORTH, strict=True):
                    waits[f"HTTP {what}", at].append(_post(client, seat, player.seq, move))
                    player.seq += 1
            for what, move in zip(("move", "undo"), BACK_AND_FORTH, strict=True):
                waits[f"socket {what}", at].append(await player.play(move))
        await beginner.socket.close()
    await close_all([veteran.socket])
    return waits


async def _seated_at(stack: Stack, seat: Seat, entries: int) -> Player:
    player = await Player.sit(stack, seat)
    while player.seq < entries:
        await player.play(*BACK_AND_FORTH * min(500, (entries - player.seq) // 2))
    return player


def _post(client: httpx.Client, seat: Seat, seq: int, move: str) -> float:
    started = time.perf_counter()
    client.post(
        f"games/{seat.game_id}/moves", json={"seq": seq, "moves": [move]}
    ).raise_for_status()
    return time.perf_counter() - started
