import logging
import os
import signal
import time
from contextlib import suppress
from typing import Any

from django.core.management import BaseCommand, CommandParser
from django.db import DatabaseError, connections

from games.upkeep import run_upkeep

logger = logging.getLogger(__name__)

UPKEEP_SECONDS = 60


class Command(BaseCommand):
    help = "Run the background worker: each minute it readies dailies and clears old sessions."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--parent", type=int, help="stop when this parent process is gone")

    def handle(self, *, parent: int | None, **options: Any) -> None:
        signal.signal(signal.SIGTERM, signal.default_int_handler)
        due = time.monotonic()
        with suppress(KeyboardInterrupt):
            while parent in (None, os.getppid()):
                if time.monotonic() >= due:
                    due = time.monotonic() + UPKEEP_SECONDS
                    _try_upkeep()
                time.sleep(1)


def _try_upkeep() -> None:
    try:
        run_upkeep()
    except DatabaseError:
        logger.exception("Upkeep failed, and will be tried again in a minute")
    finally:
        connections.close_all()
