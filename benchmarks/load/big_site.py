"""Whether pages slow down as the site grows."""

import statistics
import time
from collections.abc import Callable

import httpx
import psycopg

from benchmarks.load.clients import http_client
from benchmarks.load.servers import Stack, running
from benchmarks.load.won_game import SEED
from benchmarks.report import figure

SIZES = (10_000, 100_000)
SAMPLES = 30
TARGET_MS = 50

FORGET = "DELETE FROM games_statistics"
# Postgres counts from an index alone only where a table is unchanged since its last vacuum.
CHURN = """ALTER TABLE games_result SET (autovacuum_enabled = false);
    UPDATE games_result SET arrival = -arrival WHERE in_contest AND id % 8 = 1"""


async def reads() -> None:
    """Median wait over HTTP, for a regular player who came last in a crowded daily."""
    with running("Postgres") as stack:
        for players in SIZES:
            _measure(stack, players)


def _measure(stack: Stack, players: int) -> None:
    crowd = stack.prepare("grow", players)
    print(
        f"  {players:,} results on the leaderboard; {crowd['games']:,} games, "
        f"{crowd['regulars_games']:,} of them the player's"
    )
    daily, profile = f"daily/{crowd['day']}/leaderboard", f"/players/{crowd['regular']}"
    with (
        http_client(stack, crowd["cookie"]) as client,
        psycopg.connect(stack.environment["DATABASE_URL"], autocommit=True) as database,
    ):
        if client.get(daily).json()["me"]["rank"] != players:
            raise RuntimeError("The player is not last.")

        def show(name: str, route: str, before_each: Callable[[], object] = lambda: None) -> None:
            url = f"http://{stack.address}{route}" if route.startswith("/") else route
            cpu = sum(stack.cpu())
            wait = _median_ms(client, url, before_each)
            figure(name, wait, "ms", at_most=TARGET_MS)
            figure("  CPU, with Postgres's", 1000 * (sum(stack.cpu()) - cpu) / SAMPLES, "ms")

        show("the daily's first page with own rank", daily)
        show("the same for its seed", f"deals/irmgard/{SEED}/leaderboard")
        show("profile", profile)
        show("statistics", "me/stats")
        show("statistics, worked out again", "me/stats", lambda: database.execute(FORGET))
        show("history", "me/games")
        database.execute(CHURN)
        show("the daily's first page, in full play and not vacuumed", daily)
        show("profile, likewise", profile)


def _median_ms(client: httpx.Client, url: str, before_each: Callable[[], object]) -> float:
    waits = []
    for _ in range(SAMPLES):
        before_each()
        started = time.perf_counter()
        client.get(url).raise_for_status()
        waits.append(time.perf_counter() - started)
    return 1000 * statistics.median(waits)
