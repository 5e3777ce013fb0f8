"""What processes use, as Linux counts it."""

import os
import statistics
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

import psycopg


def cpu_seconds(pid: int) -> float:
    """User and system time of a process, with its children living and dead."""
    with suppress(FileNotFoundError, ProcessLookupError):
        fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
        children = Path(f"/proc/{pid}/task/{pid}/children").read_text().split()
        own = sum(map(int, fields[11:15])) / os.sysconf("SC_CLK_TCK")
        return own + sum(cpu_seconds(int(child)) for child in children)
    return 0


def resident_kib(pid: int) -> float:
    pages = int(Path(f"/proc/{pid}/statm").read_text().split()[1])
    return pages * os.sysconf("SC_PAGE_SIZE") / 1024


def stored_bytes(database_url: str) -> tuple[int, int]:
    """The size of a Postgres database, and all that it has written to its write-ahead log."""
    query = "SELECT pg_database_size(current_database()), pg_current_wal_lsn() - '0/0'"
    with psycopg.connect(database_url) as database:
        [(size, logged)] = database.execute(query)
    return size, int(logged)


def percentile_ms(seconds: Sequence[float], percent: int) -> float:
    return 1000 * statistics.quantiles(seconds, n=100, method="inclusive")[percent - 1]


def machine() -> str:
    lines = Path("/proc/cpuinfo").read_text().splitlines()
    model = next((line.split(": ")[1] for line in lines if "model name" in line), "unknown CPU")
    return f"{model}, {os.cpu_count()} cores, load average {os.getloadavg()[0]:.1f}"
