"""How long a move waits on a server that is busy, and far from full."""

import asyncio
import gc
import json
import random
import time

from websockets.asyncio.client import ClientConnection

from benchmarks.load.clients import Audience, Player, close_all, for_each
from benchmarks.load.resource_usage import percentile_ms, resident_kib
from benchmarks.load.servers import Kind, Stack, running
from benchmarks.load.won_game import LINE
from benchmarks.report import figure

IDLE_SOCKETS = 2000
PLAYERS = 200
MOVES_A_SECOND = 200
SECONDS = 20
"""Also the time between a browser's heartbeats, so each idle socket sends one."""
KINDS: tuple[Kind, ...] = ("floor", "Postgres", "SQLite")


async def latency() -> None:
    """200 moves a second at random moments, beside 2,000 idle sockets. One in ten is watched."""
    found = {}
    for kind in KINDS:
        with running(kind) as stack:
            found[kind] = await _measure(stack)
    (opening, wait), (floors_opening, floors_wait) = found["Postgres"], found["floor"]
    figure("opening a socket, over the floor", opening / floors_opening, "times", at_most=8)
    figure("acknowledgement, p50, over the floor", wait / floors_wait, "times", at_most=3)


async def _measure(stack: Stack) -> tuple[float, float]:
    name, has_targets = stack.kind, stack.kind == "Postgres"
    seats = stack.seats(PLAYERS + IDLE_SOCKETS)
    players = await for_each(seats[:PLAYERS], lambda seat: Player.sit(stack, seat))
    watchers = await Audience.watching(stack, seats[:PLAYERS])

    memory, cpu = resident_kib(stack.pid), stack.cpu()[0]
    idlers = await for_each(seats[PLAYERS:], lambda seat: Player.sit(stack, seat))
    opening = 1000 * (stack.cpu()[0] - cpu) / IDLE_SOCKETS
    figure(f"{name}: CPU to open a socket", opening, "ms")
    beating = [] if name == "floor" else [idler.socket for idler in idlers]
    if beating:
        before = stack.cpu()
        await for_each(beating, _ping)
        for whose, earlier, later in zip(("web", "services'"), before, stack.cpu(), strict=True):
            figure(
                f"{name}: {whose} CPU a heartbeat", 1000 * (later - earlier) / len(beating), "ms"
            )
    each = (resident_kib(stack.pid) - memory) / IDLE_SOCKETS
    figure(f"{name}: an idle socket", each, "KiB", at_most=50 if has_targets else None)

    cpu, waits = await _play_steadily(stack, players, beating)
    figure(f"{name}: moves", len(waits) / SECONDS, "a second")
    figure(f"{name}: web process's share of a core", 100 * cpu / SECONDS, "%")
    for percent, target in ((50, 10), (99, 50)):
        wait = percentile_ms(waits, percent)
        at_most = target if has_targets else None
        figure(f"{name}: acknowledgement, p{percent}", wait, "ms", at_most=at_most)
    await close_all([*watchers.sockets, *(player.socket for player in players + idlers)])
    return opening, percentile_ms(waits, 50)


async def _ping(socket: ClientConnection) -> None:
    await socket.send(json.dumps({"type": "ping"}))
    await socket.recv()


async def _beat(socket: ClientConnection, at: float) -> None:
    await asyncio.sleep(at)
    await _ping(socket)


async def _play_steadily(
    stack: Stack, players: list[Player], beating: list[ClientConnection]
) -> tuple[float, list[float]]:
    """The web process's CPU seconds, and each move's wait."""
    chance, moves_each = random.Random(0), MOVES_A_SECOND * SECONDS // PLAYERS
    # Players start all through the game, since its end is nearly all banks.
    for player in players:
        await player.play(*LINE[: chance.randint(1, len(LINE) - moves_each)])
    waits: list[float] = []

    async def play_at(player: Player, moments: list[float]) -> None:
        for moment in moments:
            # A move that its predecessor held back has been waiting since it was due.
            overdue = time.perf_counter() - started - moment
            await asyncio.sleep(max(0, -overdue))
            waits.append(max(0, overdue) + await player.play(LINE[player.seq]))

    schedules = [sorted(chance.uniform(0, SECONDS) for _ in range(moves_each)) for _ in players]
    # This process's own pauses would count as the server's.
    gc.disable()
    cpu, started = stack.cpu()[0], time.perf_counter()
    beats = [_beat(socket, chance.uniform(0, SECONDS)) for socket in beating]
    await asyncio.gather(*beats, *map(play_at, players, schedules))
    gc.enable()
    return stack.cpu()[0] - cpu, waits
