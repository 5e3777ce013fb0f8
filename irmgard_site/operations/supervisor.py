"""Keeps the worker of `irmgard serve` running."""

import logging
import os
import subprocess
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager

logger = logging.getLogger(__name__)

LOOK_SECONDS = 5


@contextmanager
def supervised_worker() -> Iterator[None]:
    worker, stopping = _start_worker(), threading.Event()

    def replace_when_dead() -> None:
        nonlocal worker
        while not stopping.wait(LOOK_SECONDS):
            if worker.poll() is not None:
                logger.error("The worker ended with status %d. Starting another.", worker.poll())
                worker = _start_worker()

    watcher = threading.Thread(target=replace_when_dead, daemon=True)
    watcher.start()
    try:
        yield
    finally:
        stopping.set()
        watcher.join()
        worker.terminate()
        worker.wait()


def _start_worker() -> subprocess.Popen[bytes]:
    # -P keeps the current folder off the import path, where it could shadow an installed copy.
    command = [sys.executable, "-P", "-m", "irmgard_site", "worker", f"--parent={os.getpid()}"]
    # In a session of its own, so that Ctrl-C reaches it through us alone.
    return subprocess.Popen(command, start_new_session=True)
