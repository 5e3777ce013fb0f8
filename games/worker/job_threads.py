"""Each lane is a thread, so that players' questions and the dailies never wait for each other."""

import logging
import os
import socket
import threading
import time
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from django.db import connections
from django.utils import timezone

from games.daily import jobs as daily_jobs
from games.models import Heartbeat
from games.moderation.screening import screen_contests
from games.pool import refill
from games.review import jobs as review_jobs
from games.worker.cleanup import clear_out

logger = logging.getLogger(__name__)

TICK_SECONDS = 0.25
REST_AFTER_FAILURE = 5


class Chore(NamedTuple):
    work: Callable[[], bool | None]
    """Does a short piece of work, and returns True if there was any."""
    rest: float
    """Seconds until it is worth asking again, when there was none."""


def beat() -> None:
    name = f"{socket.gethostname()}:{os.getpid()}"
    Heartbeat.objects.update_or_create(worker=name, defaults={"seen_at": timezone.now()})


UPKEEP = [Chore(beat, 10), Chore(clear_out, 600), Chore(screen_contests, 120)]
QUESTIONS = [Chore(review_jobs.take_turn, 0)]
DEALS = [
    Chore(daily_jobs.prove_todays, 10),
    Chore(daily_jobs.schedule_ahead, 60),
    # A few of everything come before plenty of anything.
    Chore(partial(refill.fill_spares, 2), 2),
    Chore(partial(refill.fill_shelves, 1), 60),
    Chore(refill.fill_spares, 10),
    Chore(daily_jobs.polish_pars, 60),
    Chore(refill.fill_shelves, 60),
    Chore(refill.find_pars, 30),
]


def start_lane(chores: Sequence[Chore]) -> None:
    # Work cut short by the process ending is still owed, and is found again in the database.
    threading.Thread(target=_run, args=[chores], daemon=True).start()


def _run(chores: Sequence[Chore]) -> None:
    """Always does the first chore that has work."""
    due_at = dict.fromkeys(chores, 0.0)
    while True:
        for chore in chores:
            if time.monotonic() >= due_at[chore]:
                rest = _try(chore)
                if rest is None:
                    break
                due_at[chore] = time.monotonic() + rest
        else:
            time.sleep(TICK_SECONDS)


def _try(chore: Chore) -> float | None:
    """How long the chore should rest, if it should."""
    try:
        return None if chore.work() else chore.rest
    except Exception:
        logger.exception("A chore failed, and will be tried again")
        return REST_AFTER_FAILURE
    finally:
        connections.close_all()
