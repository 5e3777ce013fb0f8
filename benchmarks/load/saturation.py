"""What a move costs when every player sends the next as soon as the last is acknowledged."""

import asyncio
import time
from typing import NamedTuple

from benchmarks.load.clients import Audience, Player, close_all, for_each
from benchmarks.load.resource_usage import cpu_seconds, stored_bytes
from benchmarks.load.servers import SERVE, Stack, running, serving
from benchmarks.load.won_game import LINE
from benchmarks.report import figure

PLAYERS = 200
MAX_SECONDS = 40
ROUNDS = 7


class Cost(NamedTuple):
    moves_a_second: float
    web_ms: float
    services_ms: float
    moves: int

    def show(self, name: str) -> None:
        figure(f"{name}: moves", self.moves_a_second, "a second")
        figure(f"{name}: web process's CPU a move", self.web_ms, "ms")
        if self.services_ms:
            figure(f"{name}: services' CPU a move", self.services_ms, "ms")


class Round(NamedTuple):
    floor: Cost
    site: Cost
    relayed_seconds: float
    table_bytes: float
    wal_bytes: float

    @property
    def web_ratio(self) -> float:
        return self.site.web_ms / self.floor.web_ms


async def saturation() -> None:
    """200 accounts each play a whole game, flat out. One in ten is watched. Rate limits are on."""
    # The machine's speed drifts by more than the margin, so the two take turns.
    rounds = sorted([await _round() for _ in range(ROUNDS)], key=lambda each: each.web_ratio)
    median = rounds[ROUNDS // 2]
    floor, site, relayed, tables, wal = median
    floor.show("floor")
    site.show("Postgres")
    figure("Postgres: another web process's CPU a move", 1e6 * relayed, "µs")
    figure("Postgres: tables and indexes a move", tables, "bytes")
    figure("Postgres: write-ahead log a move", wal, "bytes")
    figure("web process's CPU over the floor's", median.web_ratio, "times", at_most=1.4)
    figure("the same in the best round", rounds[0].web_ratio, "times")
    figure("the same in the worst round", rounds[-1].web_ratio, "times")
    with_services = (site.web_ms + site.services_ms) / (floor.web_ms + floor.services_ms)
    figure("the median round's, with the services' CPU", with_services, "times", at_most=3)
    with running("SQLite", rate_limits=True) as stack:
        (await cost_of_a_move(stack)).show("SQLite")


async def _round() -> Round:
    with running("floor") as stack:
        floor = await cost_of_a_move(stack)
    with (
        running("Postgres", rate_limits=True) as stack,
        serving(SERVE, stack.environment) as (_, bystander),
    ):

        def totals() -> tuple[float, ...]:
            return cpu_seconds(bystander), *stored_bytes(stack.environment["DATABASE_URL"])

        before, site, after = totals(), await cost_of_a_move(stack), totals()
    relayed, tables, wal = ((b - a) / site.moves for a, b in zip(before, after, strict=True))
    return Round(floor, site, relayed, tables, wal)


async def cost_of_a_move(stack: Stack) -> Cost:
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
    return Cost(moves / seconds, web_ms, services_ms, moves)
