"""Runs one part of `scripts/test`, or all of them side by side."""

import argparse
import os
import signal
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from subprocess import DEVNULL
from typing import NamedTuple

import services
from install import BIN, check_machine, install
from parts import PARTS, QUICK_PARTS

# A part uses up to two cores, but often waits. On two cores, it takes three to keep both busy.
LANES = max(3, (os.cpu_count() or 1) // 2)


class Verdict(NamedTuple):
    part: str
    passed: bool
    seconds: float

    def __str__(self) -> str:
        return f"{self.part:16}{'ok' if self.passed else 'FAILED':7}{self.seconds:4.0f} s"


class Lane:
    """A part in a process of its own, whose output is held back until it ends."""

    def __init__(self, part: str, cleanup: ExitStack) -> None:
        print(f"Started {part}…", flush=True)
        self.part, self.started = part, time.monotonic()
        self.output = cleanup.enter_context(tempfile.TemporaryFile("w+"))  # noqa: SIM115
        command = [sys.executable, sys.argv[0], part]
        self.process = subprocess.Popen(
            command, stdin=DEVNULL, stdout=self.output, stderr=self.output, process_group=0
        )
        cleanup.enter_context(self.process)
        cleanup.callback(self.interrupt)

    def interrupt(self) -> None:
        """As Ctrl-C would, so that its servers and browsers hear too."""
        if self.process.poll() is None:
            os.killpg(self.process.pid, signal.SIGINT)

    def report(self) -> Verdict:
        self.output.seek(0)
        print(f"\n{self.output.read()}", flush=True)
        return Verdict(self.part, self.process.returncode == 0, time.monotonic() - self.started)


def every_part() -> list[Verdict]:
    check_machine()
    with ThreadPoolExecutor() as pool:
        # This one goes to the thread, because it stops at the first command that Ctrl-C ends.
        installing = pool.submit(install, "dev.txt")
        services.require_all()
        installing.result()
    return side_by_side(list(PARTS))


def named_part(part: str, extra: list[str]) -> list[Verdict]:
    install("dev.txt")
    return side_by_side(list(QUICK_PARTS)) if part == "quick" else [one_part(part, extra)]


def side_by_side(waiting: list[str]) -> list[Verdict]:
    verdicts = []
    running: list[Lane] = []
    with ExitStack() as cleanup:
        while waiting or running:
            while waiting and len(running) < LANES:
                running.append(Lane(waiting.pop(0), cleanup))
            time.sleep(0.2)
            for lane in [lane for lane in running if lane.process.poll() is not None]:
                running.remove(lane)
                verdicts.append(lane.report())
    return verdicts


def one_part(part: str, extra: list[str]) -> Verdict:
    # The tests must never reach a developer's own database or mail server.
    for name in list(os.environ):
        if name.startswith(("IRMGARD_", "EMAIL_")) and name != "IRMGARD_REFERENCE_DIR":
            del os.environ[name]
    for name in ("DATABASE_URL", "REDIS_URL", "DJANGO_SETTINGS_MODULE"):
        os.environ.pop(name, None)
    # The tests start Python scores of times, and without bytecode each start costs thrice as much.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    os.environ["PATH"] = f"{BIN}{os.pathsep}{os.environ['PATH']}"
    started = time.monotonic()
    with tempfile.TemporaryDirectory(prefix="irmgard-data-") as data_dir:
        os.environ["IRMGARD_DATA_DIR"] = data_dir
        return Verdict(part, (PARTS | QUICK_PARTS)[part](extra), time.monotonic() - started)


def main() -> None:
    parser = argparse.ArgumentParser(prog="scripts/test", description="Run every check, or one.")
    parser.add_argument("part", nargs="?", choices=[*PARTS, "quick", *QUICK_PARTS])
    parser.add_argument("extra", nargs=argparse.REMAINDER, help="passed to pytest or Vitest")
    options = parser.parse_args()
    for stop in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        signal.signal(stop, signal.default_int_handler)
    with suppress(KeyboardInterrupt):
        verdicts = named_part(options.part, options.extra) if options.part else every_part()
        print("", *verdicts, sep="\n")
        sys.exit(0 if all(verdict.passed for verdict in verdicts) else 1)
    sys.exit(130)
