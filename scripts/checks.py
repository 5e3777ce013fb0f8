"""The parts of `scripts/test`."""

import argparse
import os
import signal
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

import services
from install import BIN, FRONTEND, ROOT, install


def run(*command: str, cwd: Path = ROOT, **environment: str) -> bool:
    print("$", *command, flush=True)
    return subprocess.call(command, cwd=cwd, env=os.environ | environment) == 0


def api_types_are_current() -> bool:
    schema = f"{os.environ['IRMGARD_DATA_DIR']}/schema.json"
    describe = ["spectacular", "--validate", "--fail-on-warn", "--format=openapi-json"]
    compare = ["openapi-typescript", schema, "--output=src/sync/schema.d.ts", "--check"]
    return run("irmgard", *describe, f"--file={schema}") and run("npx", *compare, cwd=FRONTEND)


def lint(extra: list[str]) -> bool:
    return all(
        [
            run("ruff", "check"),
            run("ruff", "format", "--check"),
            run("mypy"),
            run("lint-imports", "--no-logo"),
            run("irmgard", "makemigrations", "--check", "--dry-run"),
            api_types_are_current(),
            run("npm", "run", "--silent", "types", cwd=FRONTEND),
            run("npm", "run", "--silent", "lint", cwd=FRONTEND),
        ]
    )


def frontend(extra: list[str]) -> bool:
    return run("npm", "run", "--silent", "test", "--", *extra, cwd=FRONTEND)


def postgres(extra: list[str]) -> bool:
    with services.postgres() as database, services.redis() as redis:
        return run("pytest", "-q", *extra, DATABASE_URL=database, REDIS_URL=redis)


def sqlite(extra: list[str]) -> bool:
    # The engine touches no database, so once is enough for its tests.
    return run("pytest", "-q", "--ignore=tests/games/engine", *extra)


def browser(extra: list[str]) -> bool:
    chromium = str(services.require("chromium"))
    chosen = extra if any(word.startswith("tests/") for word in extra) else ["tests/e2e", *extra]
    with services.postgres() as database, services.redis() as redis:
        return run(
            "pytest", "-q", *chosen, DATABASE_URL=database, REDIS_URL=redis, CHROMIUM=chromium
        )


PARTS: dict[str, Callable[[list[str]], bool]] = {
    part.__name__: part for part in (lint, frontend, postgres, sqlite, browser)
}


class Verdict(NamedTuple):
    part: str
    passed: bool
    seconds: float

    def __str__(self) -> str:
        return f"{self.part:9}{'ok' if self.passed else 'FAILED':7}{self.seconds:4.0f} s"


def timed(part: str, extra: list[str]) -> Verdict:
    started = time.monotonic()
    return Verdict(part, PARTS[part](extra), time.monotonic() - started)


def everything() -> list[Verdict]:
    """The browser tests take as long as all the rest, so they run alongside and print last."""
    for program in services.PACKAGES:
        services.require(program)
    started = time.monotonic()
    with (
        tempfile.TemporaryFile("w+") as output,
        subprocess.Popen(
            [sys.executable, sys.argv[0], "browser"], stdout=output, stderr=output
        ) as lane,
    ):
        try:
            verdicts = [timed(part, []) for part in PARTS if part != "browser"]
            print("Waiting for the browser tests…", flush=True)
            passed = lane.wait() == 0
        finally:
            lane.terminate()
        output.seek(0)
        print(output.read())
    return [*verdicts, Verdict("browser", passed, time.monotonic() - started)]


def main() -> None:
    parser = argparse.ArgumentParser(prog="scripts/test", description="Run every check, or one.")
    parser.add_argument("part", nargs="?", choices=PARTS)
    parser.add_argument("extra", nargs=argparse.REMAINDER, help="passed to pytest or Vitest")
    options = parser.parse_args()
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    install("dev.txt")

    # The tests must never reach a developer's own database or mail server.
    for name in ("DATABASE_URL", "REDIS_URL", "EMAIL_URL", "IRMGARD_HTTPS", "IRMGARD_RATE_LIMITS"):
        os.environ.pop(name, None)
    os.environ["PATH"] = f"{BIN}{os.pathsep}{os.environ['PATH']}"
    with tempfile.TemporaryDirectory(prefix="irmgard-data-") as data_dir:
        os.environ["IRMGARD_DATA_DIR"] = data_dir
        verdicts = [timed(options.part, options.extra)] if options.part else everything()
    print("", *verdicts, sep="\n")
    sys.exit(0 if all(verdict.passed for verdict in verdicts) else 1)
