"""What more web processes add, on one Postgres and Redis."""

import asyncio
import time
from contextlib import ExitStack

from benchmarks.load.clients import Player, close_all, for_each
from benchmarks.load.resource_usage import cpu_seconds
from benchmarks.load.servers import SERVE, Stack, running, serving
from benchmarks.load.won_game import LINE
from benchmarks.report import figure

PLAYERS = 200


async def processes() -> None:
    """200 accounts each play a whole game, flat out, spread over one, two and four processes."""
    with running("Postgres") as first, ExitStack() as started:
        stacks = [first]
        for count in (1, 2, 4):
            while len(stacks) < count:
                address, pid = started.enter_context(serving(SERVE, first.environment))
                stacks.append(first._replace(address=address, pid=pid))
            await _measure(stacks)


async def _measure(stacks: list[Stack]) -> None:
    seats = enumerate(stacks[0].seats(PLAYERS))
    players = await for_each(seats, lambda each: Player.sit(stacks[each[0] % len(stacks)], each[1]))

    def cpu() -> tuple[float, float]:
        return sum(cpu_seconds(stack.pid) for stack in stacks), stacks[0].cpu()[1]

    async def play_through(player: Player) -> None:
        for move in LINE:
            await player.play(move)

    before, started = cpu(), time.perf_counter()
    await asyncio.gather(*map(play_through, players))
    moves, name = PLAYERS * len(LINE), f"{len(stacks)} processes"
    figure(f"{name}: moves", moves / (time.perf_counter() - started), "a second")
    for whose, earlier, later in zip(("web", "services'"), before, cpu(), strict=True):
        figure(f"{name}: {whose} CPU a move", 1000 * (later - earlier) / moves, "ms")
    await close_all(player.socket for player in players)
