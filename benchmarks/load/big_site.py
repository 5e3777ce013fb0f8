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

SMALLEST, SMALL, LARGE = SIZES = (1_000, 10_000, 1_000_000)
SAMPLES = 30

OUTDATE = "UPDATE games_statistics SET is_current = false"
# Postgres counts from an index alone only where a table is unchanged since its last vacuum.
CHURN = """ALTER TABLE games_result SET (autovacuum_enabled = false);
    UPDATE games_result SET arrival = -arrival WHERE in_contest AND id % 8 = 1"""
# About what two seconds of busy play leave for the worker.
LATEST_MOVES = """UPDATE games_result SET arrival = -arrival
    WHERE id IN (SELECT id FROM games_result WHERE in_contest ORDER BY id DESC LIMIT 500)"""
FIRST_PAGE = "the daily's first page with own rank"


async def reads() -> None:
    """Median wait over HTTP, for a regular player who came last in a daily. It is not vacuumed."""
    with running("Postgres") as stack:
        waits = {players: _measure(stack, players) for players in SIZES}
    for name, wait in waits[LARGE].items():
        base = SMALLEST if name == FIRST_PAGE else SMALL
        figure(f"{name}, over that at {base:,}", wait / waits[base][name], "times", at_most=2)


def _measure(stack: Stack, players: int) -> dict[str, float]:
    crowd, waits = stack.prepare("grow", players), {}
    print(
        f"  {players:,} results on the leaderboard; {crowd['games']:,} games, "
        f"{crowd['regulars_games']:,} of them the player's"
    )
    daily = f"daily/{crowd['day']}/leaderboard"
    with (
        http_client(stack, crowd["cookie"]) as client,
        psycopg.connect(stack.environment["DATABASE_URL"], autocommit=True) as database,
    ):
        database.execute(CHURN)
        stack.prepare("update_markers")
        database.execute(LATEST_MOVES)
        if client.get(daily).json()["me"]["rank"] != players:
            raise RuntimeError("The player is not last.")

        def show(name: str, route: str, before_each: Callable[[], object] = lambda: None) -> None:
            url = f"http://{stack.address}{route}" if route.startswith("/") else route
            waits[name] = _median_ms(client, url, before_each)
            figure(name, waits[name], "ms")

        show(FIRST_PAGE, daily)
        show("the same for its seed", f"deals/irmgard/{SEED}/leaderboard")
        show("the daily's summary", f"daily/{crowd['day']}/summary")
        show("profile", f"/players/{crowd['regular']}")
        show("statistics", "me/stats")
        show("statistics, just after a game", "me/stats", lambda: database.execute(OUTDATE))
        show("the month's table", f"/months/{crowd['day'][:7]}")
        show("ratings", "/ratings")
    return waits


def _median_ms(client: httpx.Client, url: str, before_each: Callable[[], object]) -> float:
    waits = []
    for _ in range(SAMPLES):
        before_each()
        started = time.perf_counter()
        client.get(url).raise_for_status()
        waits.append(time.perf_counter() - started)
    return 1000 * statistics.median(waits)
