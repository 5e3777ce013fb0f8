"""Whether the viewers of a leaderboard make dearer the moves that change it."""

from benchmarks.load.clients import Audience, close_all
from benchmarks.load.saturation import cost_of_a_move
from benchmarks.load.servers import running
from benchmarks.load.won_game import SEED
from benchmarks.report import figure

CROWDS = (0, 100, 1000)


async def viewers() -> None:
    """Play at saturation, with sockets open on its leaderboard. Each message would cost a fetch."""
    with running("Postgres") as stack:
        for count in CROWDS:
            audience = await Audience.gather(stack, [f"deals/irmgard/{SEED}/leaderboard"] * count)
            cost = await cost_of_a_move(stack)
            told = audience.heard * cost.moves_a_second / cost.moves
            await close_all(audience.sockets)
            figure(f"{count:,} viewers: web process's CPU a move", cost.web_ms, "ms")
            figure(f"{count:,} viewers: told of a change, in all", told, "a second")
