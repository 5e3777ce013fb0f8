"""A server under test, with throw-away services of its own, all on loopback."""

import json
import os
import re
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from typing import Any, Literal, NamedTuple

import services

from benchmarks.load.resource_usage import cpu_seconds

Kind = Literal["floor", "Postgres", "SQLite"]

FLOOR = ["benchmarks.load.baseline_server"]
SERVE = ["irmgard_site", "serve", "--no-worker", "--port=0"]


class Seat(NamedTuple):
    """A signed-in player at a new game."""

    cookie: str
    game_id: str
    watch_key: str | None


class Stack(NamedTuple):
    kind: Kind
    address: str
    pid: int
    service_pids: list[int]
    environment: dict[str, str]

    def cpu(self) -> tuple[float, float]:
        """Seconds used so far by the web process, and by Postgres and Redis."""
        return cpu_seconds(self.pid), sum(map(cpu_seconds, self.service_pids))

    def prepare(self, task: str, *numbers: int) -> Any:
        """Runs a task of `fixtures` against this stack's database."""
        command = [sys.executable, "-m", "benchmarks.load.fixtures", task, *map(str, numbers)]
        return json.loads(subprocess.check_output(command, env=self.environment))

    def seats(self, count: int) -> list[Seat]:
        """One game in ten is shared with watchers."""
        if self.kind == "floor":
            return [Seat("", os.urandom(16).hex(), None) for _ in range(count)]
        return [Seat(*seat) for seat in self.prepare("seat", count)]


@contextmanager
def running(kind: Kind, *, rate_limits: bool = False) -> Iterator[Stack]:
    with ExitStack() as stack:
        environment = {
            "PATH": os.environ["PATH"],
            "IRMGARD_DATA_DIR": stack.enter_context(tempfile.TemporaryDirectory()),
            "IRMGARD_RATE_LIMITS": "on" if rate_limits else "off",
        }
        backing = {}
        if kind != "SQLite":
            backing["DATABASE_URL"] = stack.enter_context(services.postgres_service(durable=True))
        if kind == "Postgres":
            backing["REDIS_URL"] = stack.enter_context(services.redis_service())
        environment |= {name: service.url for name, service in backing.items()}

        address, pid = stack.enter_context(
            serving(FLOOR if kind == "floor" else SERVE, environment)
        )
        pids = [service.process.pid for service in backing.values() if service.process]
        yield Stack(kind, address, pid, pids, environment)


@contextmanager
def serving(module: list[str], environment: dict[str, str]) -> Iterator[tuple[str, int]]:
    """A web process's address and id."""
    command = [sys.executable, "-m", *module]
    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True) as server:
        try:
            line = server.stdout.readline() if server.stdout else ""
            announced = re.search(r"http://(\S+)/", line) or sys.exit("A server did not start.")
            yield announced[1], server.pid
        finally:
            server.terminate()
