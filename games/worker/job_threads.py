"""The worker's jobs, in threads, so that questions and dailies never wait for each other."""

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
from games.daily.months import update_a_month
from games.journey import jobs as journey_jobs
from games.machines.jobs import run_machines
from games.models import Heartbeat
from games.moderation.screening import screen_contests
from games.pool import refill
from games.puzzles.jobs import add_puzzles
from games.ranks.markers import update_markers
from games.ratings.jobs import rate_contests
from games.review import jobs as review_jobs
from games.review.reports.jobs import Judge, write_next_report
from games.worker.cleanup import delete_expired

logger = logging.getLogger(__name__)

TICK_SECONDS = 0.25
REST_AFTER_FAILURE = 5


class Job(NamedTuple):
    work: Callable[[], bool | None]
    """Does a short piece of work, and returns True if there was any."""
    rest: float
    """Seconds to wait after the job found no work."""


def record_heartbeat() -> None:
    name = f"{socket.gethostname()}:{os.getpid()}"
    Heartbeat.objects.update_or_create(worker=name, defaults={"seen_at": timezone.now()})


class Questions:
    """The solver's searches and the coach's reports alternate, so neither starves the other."""

    def __init__(self) -> None:
        self.judge: Judge | None = None
        """Reports wait until the coach has been compiled and put here."""

    def answer_next(self) -> bool:
        searched = review_jobs.run_next_search()
        reported = self.judge is not None and write_next_report(self.judge)
        return searched or reported


questions = Questions()

MAINTENANCE_JOBS = [
    Job(record_heartbeat, 10),
    Job(delete_expired, 600),
    Job(screen_contests, 120),
    Job(journey_jobs.store_proofs, 24 * 60 * 60),
]
ANALYSIS_JOBS = [Job(questions.answer_next, 0)]
RATING_JOBS = [Job(rate_contests, 10), Job(update_a_month, 10)]
RANK_JOBS = [Job(update_markers, 2)]
MACHINE_JOBS = [Job(run_machines, 10)]
DEAL_JOBS = [
    Job(daily_jobs.prove_todays, 10),
    Job(daily_jobs.schedule_ahead, 60),
    # Fill every pool to a low level before filling any completely.
    Job(partial(refill.fill_spares, 2), 2),
    Job(partial(refill.fill_winnable, 1), 60),
    Job(refill.fill_spares, 10),
    Job(daily_jobs.polish_pars, 60),
    Job(refill.fill_winnable, 60),
    Job(refill.find_pars, 30),
    Job(add_puzzles, 600),
]


def start_job_thread(chores: Sequence[Job]) -> None:
    # A daemon is safe: jobs find their work in the database, so interrupted work is redone.
    threading.Thread(target=_run, args=[chores], daemon=True).start()


def _run(jobs: Sequence[Job]) -> None:
    """Runs the first job that has work, so earlier jobs have priority."""
    due_at = dict.fromkeys(jobs, 0.0)
    while True:
        for job in jobs:
            if time.monotonic() >= due_at[job]:
                rest = _try(job)
                if rest is None:
                    break
                due_at[job] = time.monotonic() + rest
        else:
            time.sleep(TICK_SECONDS)


def _try(job: Job) -> float | None:
    """Runs the job. Returns the seconds to wait, or None if it did work."""
    try:
        return None if job.work() else job.rest
    except Exception:
        logger.exception("A job failed, and will be tried again")
        return REST_AFTER_FAILURE
    finally:
        connections.close_all()
