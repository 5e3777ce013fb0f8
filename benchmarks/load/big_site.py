"""Whether pages slow down as the site grows."""

import statistics
import time
from collections.abc import Callable

import httpx
import psycopg

from benchmarks.load.clients import http_client
from benchmarks.load.lines import SEED
from benchmarks.load.report import figure
from benchmarks.load.stacks import Stack, running

SIZES = (10_000, 100_000)
SAMPLES = 30
TARGET_MS = 50


async def reads() -> None:
    """Median wait over HTTP, for a regular player who is last on a crowded leaderboard."""
    with running("Postgres") as stack:
        for players in SIZES:
            _measure(stack, players)


def _measure(stack: Stack, players: int) -> None:
    crowd = stack.prepare("grow", players)
    print(
        f"  {players:,} results on the leaderboard; {crowd['games']:,} games, "
        f"{crowd['regulars_games']:,} of them the player's"
    )
    leaderboard = f"deals/irmgard/{SEED}/leaderboard"
    with (
        http_client(stack, crowd["cookie"]) as client,
        psycopg.connect(stack.environment["DATABASE_URL"], autocommit=True) as database,
    ):
        if client.get(leaderboard).json()["me"]["rank"] != players:
            raise RuntimeError("The player is not last.")

        def forget_statistics() -> object:
            return database.execute("DELETE FROM games_statistics")

        for name, route, before_each in (
            ("first page with own rank", leaderboard, None),
            ("profile", f"players/{crowd['regular']}", None),
            ("statistics", "me/stats", None),
            ("statistics, worked out again after a game", "me/stats", forget_statistics),
            ("history", "me/games", None),
        ):
            figure(name, _median_ms(client, route, before_each), "ms", at_most=TARGET_MS)


def _median_ms(client: httpx.Client, route: str, before_each: Callable[[], object] | None) -> float:
    waits = []
    for _ in range(SAMPLES):
        if before_each:
            before_each()
        started = time.perf_counter()
        client.get(route).raise_for_status()
        waits.append(time.perf_counter() - started)
    return 1000 * statistics.median(waits)
