import os
import signal
import threading
import time
from contextlib import suppress
from typing import Any

from django.core.management import BaseCommand, CommandParser

from games.solver.compiling import compile_kernel, is_compiled
from games.worker import lanes

BELOW_THE_WEB_PROCESS = 10


class Command(BaseCommand):
    help = "Run the background worker: it proves deals, answers players' questions and clears out."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--parent", type=int, help="stop when this parent process is gone")

    def handle(self, *, parent: int | None, **options: Any) -> None:
        signal.signal(signal.SIGTERM, signal.default_int_handler)
        os.nice(BELOW_THE_WEB_PROCESS)
        with suppress(KeyboardInterrupt):
            lanes.start_lane(lanes.UPKEEP)
            # Compiling would swallow an interrupt, and would not notice the parent going.
            threading.Thread(target=self.start_solving, daemon=True).start()
            while parent in (None, os.getppid()):
                time.sleep(1)

    def start_solving(self) -> None:
        first_time = not is_compiled()
        if first_time:
            self.say("Compiling the solver, which happens once. You can play meanwhile.")
        compile_kernel()
        if first_time:
            self.say("The solver is ready.")
        lanes.start_lane(lanes.QUESTIONS)
        lanes.start_lane(lanes.DEALS)

    def say(self, news: str) -> None:
        self.stdout.write(news)
        self.stdout.flush()
