"""What a move costs when every player sends the next as soon as the last is acknowledged."""

import asyncio
import time
from typing import NamedTuple

from benchmarks.load.clients import Audience, Player, close_all, for_each
from benchmarks.load.lines import LINE, SEED
from benchmarks.load.report import figure
from benchmarks.load.stacks import Stack, running

PLAYERS = 200
VIEWERS = 1000
MAX_SECONDS = 40


class Cost(NamedTuple):
    moves_a_second: float
    web_ms: float
    services_ms: float
    seconds: float

    def show(self, name: str) -> None:
        figure(f"{name}: moves", self.moves_a_second, "a second")
        figure(f"{name}: web process's CPU a move", self.web_ms, "ms")
        if self.services_ms:
            figure(f"{name}: services' CPU a move", self.services_ms, "ms")


async def saturation() -> None:
    """200 accounts each play a whole game, flat out. One in ten is watched. Rate limits are on."""
    with running("floor") as stack:
        floor = await _cost(stack)
    floor.show("floor")
    with running("Postgres", rate_limits=True) as stack:
        site = await _cost(stack)
    site.show("Postgres")
    figure("web process's CPU over the floor's", site.web_ms / floor.web_ms, "times", at_most=3)
    with_services = (site.web_ms + site.services_ms) / (floor.web_ms + floor.services_ms)
    figure("the same with the services' CPU", with_services, "times", at_most=3)
    with running("SQLite", rate_limits=True) as stack:
        (await _cost(stack)).show("SQLite")


async def viewers() -> None:
    """The same play, without and with 1,000 sockets on the leaderboard that it changes."""
    with running("Postgres") as stack:
        alone = await _cost(stack)
        audience = await Audience.gather(stack, [f"deals/irmgard/{SEED}/leaderboard"] * VIEWERS)
        viewed = await _cost(stack)
        await close_all(audience.sockets)
    figure("CPU a move, with no viewers", alone.web_ms, "ms")
    figure(f"CPU a move, with {VIEWERS:,}", viewed.web_ms, "ms")
    figure("messages to each viewer", audience.heard / VIEWERS / viewed.seconds, "a second")


async def _cost(stack: Stack) -> Cost:
    seats = stack.seats(PLAYERS)
    players = await for_each(seats, lambda seat: Player.sit(stack, seat))
    watchers = await Audience.watching(stack, seats)

    async def play_through(player: Player) -> None:
        while player.seq < len(LINE) and time.perf_counter() < started + MAX_SECONDS:
            await player.play(LINE[player.seq])

    before, started = stack.cpu(), time.perf_counter()
    await asyncio.gather(*map(play_through, players))
    after, seconds = stack.cpu(), time.perf_counter() - started
    await close_all([*watchers.sockets, *(player.socket for player in players)])
    if watchers.sockets and not watchers.heard:
        raise RuntimeError("No move reached a watcher.")
    moves = sum(player.seq for player in players)
    web_ms, services_ms = (1000 * (b - a) / moves for a, b in zip(before, after, strict=True))
    return Cost(moves / seconds, web_ms, services_ms, seconds)
