"""Whether the viewers of a live leaderboard make work for the database."""

import asyncio
import json

import httpx
from websockets.asyncio.client import ClientConnection

from benchmarks.load.clients import Player, close_all, for_each, open_socket
from benchmarks.load.servers import Stack, running
from benchmarks.load.won_game import LINE, SEED
from benchmarks.report import figure

FEW, MANY = 10, 5000
PLAYERS = 60
SECONDS = 15
MOVES_A_SECOND = 10
BOARD = f"deals/irmgard/{SEED}/leaderboard"


async def viewers() -> None:
    """A full first page changes several times a second. Its viewers do what the app does."""
    with running("Postgres") as stack:
        few, many = [await _database_cpu(stack, count) for count in (FEW, MANY)]
    figure(f"the database's CPU for {MANY:,} viewers over {FEW}", many / few, "times", at_most=1)


async def _database_cpu(stack: Stack, count: int) -> float:
    players = await for_each(stack.seats(PLAYERS), lambda seat: Player.sit(stack, seat))
    await for_each(players, lambda player: player.play(*LINE[:-20]))
    sockets = await for_each(range(count), lambda _: open_socket(stack, f"{BOARD}?shared"))
    updates = 0

    async def view(socket: ClientConnection) -> None:
        nonlocal updates
        async for text in socket:
            if "first_page" not in json.loads(text):
                (await client.get(BOARD)).raise_for_status()
            updates += 1

    api = f"http://{stack.address}/api/v1/"
    async with httpx.AsyncClient(base_url=api, trust_env=False, timeout=60) as client:
        viewing = asyncio.gather(*map(view, sockets))
        before = stack.cpu()[1]
        for number in range(SECONDS * MOVES_A_SECOND):
            player = players[number % PLAYERS]
            await asyncio.gather(player.play(LINE[player.seq]), asyncio.sleep(1 / MOVES_A_SECOND))
        used = stack.cpu()[1] - before
        figure(f"{count:,} viewers: services' CPU, the moves' included", 1000 * used, "ms")
        figure(f"{count:,} viewers: updates for each", updates / count)
        await close_all([*sockets, *(player.socket for player in players)])
        await viewing
    return used
