import os
import signal
import socket
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext, suppress
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError, CommandParser, call_command
from django.db import OperationalError, connections

from games.daily.schedule import ensure_daily, today
from irmgard_site.server import Server
from irmgard_site.storage import collect_if_stale


class Command(BaseCommand):
    help = "Migrate, ready today's daily, and serve the site with a background worker."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--host", default="127.0.0.1")
        parser.add_argument("--port", type=int, default=8000, help="0 picks a free one")
        parser.add_argument(
            "--no-worker", action="store_true", help="when `irmgard worker` runs separately"
        )

    def handle(self, *, host: str, port: int, no_worker: bool, **options: Any) -> None:
        # Uvicorn raises the signal again after it stops, and the worker must be ended first.
        signal.signal(signal.SIGTERM, signal.default_int_handler)
        with suppress(KeyboardInterrupt), _listen(host, port) as listener:
            _prepare()
            name = f"[{host}]" if ":" in host else host
            settings.ALLOWED_HOSTS.append(name)
            address = f"http://{name}:{listener.getsockname()[1]}/"
            with nullcontext() if no_worker else _worker():
                Server(when_ready=lambda: self.announce(address)).run([listener])

    def announce(self, address: str) -> None:
        self.stdout.write(f"Irmgard is at {address}  (Ctrl-C stops it)")
        self.stdout.flush()


def _listen(host: str, port: int) -> socket.socket:
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        return socket.create_server((host, port), family=family)
    except (OSError, OverflowError) as error:
        raise CommandError(f"Cannot listen on {host}:{port}: {error}. Try --port.") from error


def _prepare() -> None:
    if not (settings.FRONTEND_BUILD_DIR / "manifest.json").exists():
        raise CommandError("The frontend is not built. Run scripts/serve, which builds it.")
    try:
        call_command("migrate", interactive=False, verbosity=0)
    except OperationalError as error:
        raise CommandError(f"Cannot use the database (see DATABASE_URL): {error}") from error
    collect_if_stale()
    ensure_daily(today())
    connections.close_all()


@contextmanager
def _worker() -> Iterator[None]:
    command = [sys.executable, "-m", "irmgard_site", "worker", f"--parent={os.getpid()}"]
    # In a session of its own, so that Ctrl-C reaches it through us alone.
    with subprocess.Popen(command, start_new_session=True) as worker:
        try:
            yield
        finally:
            worker.terminate()
