import resource
import signal
import socket
from contextlib import ExitStack, suppress
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError, CommandParser, call_command
from django.db import connections

from games.daily.schedule import ensure_daily, today
from irmgard_site.operations.locks import Busy, database_lock, holding
from irmgard_site.operations.metrics import serving_metrics
from irmgard_site.operations.server import Server
from irmgard_site.operations.start_checks import check_before_serving
from irmgard_site.operations.supervisor import supervised_worker
from irmgard_site.postgresql.watchdog import WatchedConnection
from irmgard_site.web.static_storage import collect_if_stale

# Postgres may take a moment to notice that a predecessor has died.
HANDOVER_SECONDS = 3
# For a Postgres that answers others but not this query, as when its disk has stalled.
QUERY_SECONDS = 20

NEEDS_REDIS = (
    "Another web process is serving this database. Several can run only if each has REDIS_URL "
    "set to one Redis, which carries moves between them and holds their shared rate limits."
)


class Command(BaseCommand):
    help = "Migrate, ready today's daily, and serve the site with a background worker."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--host", default="127.0.0.1")
        parser.add_argument("--port", type=int, default=8000, help="0 picks a free one")
        parser.add_argument(
            "--no-worker", action="store_true", help="when `irmgard worker` runs separately"
        )
        parser.add_argument("--metrics-port", type=int, help="serve Prometheus metrics on it")
        parser.add_argument("--metrics-host", default="127.0.0.1")

    def handle(self, *, host: str, port: int, no_worker: bool, **options: Any) -> None:
        # Uvicorn raises the signal again after it stops, and the worker must be ended first.
        signal.signal(signal.SIGTERM, signal.default_int_handler)
        with suppress(KeyboardInterrupt), ExitStack() as running:
            listener = running.enter_context(_listen(host, port))
            _prepare()
            WatchedConnection.longest_wait = QUERY_SECONDS
            _allow_many_sockets()
            _join_web_processes(running)
            settings.ALLOWED_HOSTS.append(_in_url(host))
            address = f"http://{_in_url(host)}:{listener.getsockname()[1]}/"
            news = f"Irmgard is at {address}  (Ctrl-C stops it)"
            if options["metrics_port"] is not None:
                metrics = _serve_metrics(running, options["metrics_host"], options["metrics_port"])
                news += f"\nMetrics are at {metrics}"
            if not no_worker:
                running.enter_context(supervised_worker())
            Server(when_ready=lambda: self.announce(news)).run([listener])

    def announce(self, news: str) -> None:
        self.stdout.write(news)
        self.stdout.flush()


def _in_url(host: str) -> str:
    return f"[{host}]" if ":" in host else host


def _listen(host: str, port: int) -> socket.socket:
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        return socket.create_server((host, port), family=family)
    except (OSError, OverflowError) as error:
        raise CommandError(
            f"Cannot listen on {host}:{port}: {error}. Check --host, or try --port."
        ) from error


def _prepare() -> None:
    check_before_serving()
    call_command("migrate", interactive=False, verbosity=0)
    collect_if_stale()
    ensure_daily(today())
    connections.close_all()


def _allow_many_sockets() -> None:
    """Each is an open file, and the usual soft limit is 1,024."""
    _, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    # macOS reports no hard limit, and then refuses that as a soft one.
    with suppress(ValueError):
        resource.setrlimit(resource.RLIMIT_NOFILE, (hard, hard))


def _join_web_processes(running: ExitStack) -> None:
    lock = database_lock("serve", shared=bool(settings.REDIS_URL))
    try:
        running.enter_context(holding(lock, patience=HANDOVER_SECONDS))
    except Busy:
        raise CommandError(NEEDS_REDIS) from None


def _serve_metrics(running: ExitStack, host: str, port: int) -> str:
    try:
        port = running.enter_context(serving_metrics(host, port))
    except (OSError, OverflowError) as error:
        raise CommandError(f"Cannot serve metrics on {host}:{port}: {error}.") from error
    return f"http://{_in_url(host)}:{port}/metrics"
