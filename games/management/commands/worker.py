import logging
import os
import signal
import socket
import threading
import time
from contextlib import suppress
from typing import Any, NoReturn

from django.core.management import BaseCommand, CommandError, CommandParser, call_command
from django.db import connections
from django.utils import timezone

from games.models import Heartbeat
from games.solver.compiling import compile_kernel, is_compiled
from games.worker import job_threads

logger = logging.getLogger("games.worker")

BELOW_THE_WEB_PROCESS = 10


class Command(BaseCommand):
    help = "Run the background worker: it proves deals, answers players' questions and clears out."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--parent", type=int, help="stop when this parent process is gone")
        parser.add_argument(
            "--check", action="store_true", help="only ask whether one is running on this machine"
        )

    def handle(self, *, parent: int | None, check: bool, **options: Any) -> None:
        if check:
            return _check_heartbeat()
        signal.signal(signal.SIGTERM, signal.default_int_handler)
        with suppress(KeyboardInterrupt):
            if parent is None:
                call_command("migrate", interactive=False, verbosity=0)
                connections.close_all()
            os.nice(BELOW_THE_WEB_PROCESS)
            job_threads.start_job_thread(job_threads.MAINTENANCE_JOBS)
            job_threads.start_job_thread(job_threads.RATING_JOBS)
            job_threads.start_job_thread(job_threads.RANK_JOBS)
            failed = threading.Event()
            # Compile in a thread, so that this one still handles Ctrl-C and the parent's exit.
            threading.Thread(target=_start_solving, args=[failed], daemon=True).start()
            while parent in (None, os.getppid()):
                if failed.is_set():
                    raise CommandError("The worker cannot run without its solver.")
                time.sleep(1)


def _start_solving(failed: threading.Event) -> None:
    first_time = not is_compiled()
    if first_time:
        logger.info("Compiling the solver, which happens once. You can play meanwhile.")
    try:
        compile_kernel()
    except Exception:
        logger.exception("The solver did not compile")
        return failed.set()
    if first_time:
        logger.info("The solver is ready.")
    job_threads.start_job_thread(job_threads.ANALYSIS_JOBS)
    job_threads.start_job_thread(job_threads.DEAL_JOBS)
    _start_coaching()


def _start_coaching() -> None:
    """Dailies do not need the coach, so it is compiled last, and its failure stops nothing else."""
    try:
        from games.coach import compiling, judge

        compiling.compile_kernel()
    except Exception:
        logger.exception("The coach did not compile, so this worker's reports will fail")
        job_threads.questions.judge = _no_coach
    else:
        job_threads.questions.judge = judge.judge_game
        job_threads.start_job_thread(job_threads.MACHINE_JOBS)


def _no_coach(*_: object) -> NoReturn:
    """A failed report says so and can be asked for again, while a waiting one never ends."""
    raise RuntimeError("The coach did not compile.")


def _check_heartbeat() -> None:
    here = Heartbeat.objects.filter(worker__startswith=f"{socket.gethostname()}:")
    if not here.filter(seen_at__gt=timezone.now() - Heartbeat.SILENCE).exists():
        raise CommandError("No worker on this machine has been heard from lately.")
