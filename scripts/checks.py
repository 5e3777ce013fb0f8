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

import services
from install import BIN, FRONTEND, ROOT, install


def run(*command: str, cwd: Path = ROOT, **environment: str) -> bool:
    print("$", *command, flush=True)
    return subprocess.call(command, cwd=cwd, env=os.environ | environment) == 0


def lint(extra: list[str]) -> bool:
    return all(
        [
            run("ruff", "check"),
            run("ruff", "format", "--check"),
            run("mypy"),
            run("lint-imports", "--no-logo"),
            run("irmgard", "makemigrations", "--check", "--dry-run"),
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
    report, all_passed = [], True
    with tempfile.TemporaryDirectory(prefix="irmgard-data-") as data_dir:
        os.environ["IRMGARD_DATA_DIR"] = data_dir
        for name in [options.part] if options.part else PARTS:
            started = time.monotonic()
            passed = PARTS[name](options.extra)
            all_passed &= passed
            verdict = "ok" if passed else "FAILED"
            report.append(f"{name:9}{verdict:7}{time.monotonic() - started:4.0f} s")
    print("", *report, sep="\n")
    sys.exit(0 if all_passed else 1)
