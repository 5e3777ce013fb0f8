"""Locks between processes. The system frees each when its holder dies, so none goes stale."""

import fcntl
import math
import threading
import time
import zlib
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from django.core.management import CommandError
from django.db import DEFAULT_DB_ALIAS, DatabaseError, connections
from psycopg.pq import TransactionStatus

from irmgard_site.postgresql.watchdog import WatchedConnection

RETRY_SECONDS = 0.1
RENEW_SECONDS = 5.0

# With these keepalives, Postgres frees a lock within ten seconds of its holder's machine dying.
# Behind a pooler, that takes the pooler's own keepalives.
_BEGIN = """BEGIN ISOLATION LEVEL READ COMMITTED;
    SET LOCAL idle_in_transaction_session_timeout = 0; SET LOCAL tcp_keepalives_idle = 4;
    SET LOCAL tcp_keepalives_interval = 2; SET LOCAL tcp_keepalives_count = 3"""


class Busy(Exception):
    """Another process holds the lock."""


class FileLock:
    def __init__(self, path: Path, *, shared: bool = False) -> None:
        self.file = path.open("a")
        self.mode = fcntl.LOCK_SH if shared else fcntl.LOCK_EX

    def take(self) -> bool:
        try:
            fcntl.flock(self.file, self.mode | fcntl.LOCK_NB)
        except BlockingIOError:
            return False
        return True

    def close(self) -> None:
        self.file.close()


class AdvisoryLock:
    """It lasts as long as an open transaction, on a connection of its own.

    A lock of the session would not do: between transactions, PgBouncer lends a session to others.
    The transaction holds no snapshot and no row, so it does not hold up a vacuum.
    """

    def __init__(self, alias: str, name: str, *, shared: bool) -> None:
        self.database = connections[alias]
        self.key = zlib.crc32(f"irmgard {name}".encode())
        self.function = "pg_try_advisory_xact_lock" + ("_shared" if shared else "")
        self.session: WatchedConnection | None = None

    def take(self) -> bool:
        with self.database.wrap_database_errors:
            if self.session is None or self.session.closed:
                options = {"connect_timeout": 5, **self.database.get_connection_params()}
                self.session = WatchedConnection.connect(**options, autocommit=True)
            if self.session.info.transaction_status == TransactionStatus.IDLE:
                self.session.execute(_BEGIN)
            [(taken,)] = self.session.execute(f"SELECT {self.function}({self.key})")
            if not taken:
                self.session.execute("ROLLBACK")
        return bool(taken)

    def close(self) -> None:
        if self.session:
            self.session.close()


Lock = FileLock | AdvisoryLock


def database_lock(name: str, *, shared: bool = False, alias: str = DEFAULT_DB_ALIAS) -> Lock:
    """A lock among all the processes that use one database."""
    if connections[alias].vendor == "postgresql":
        return AdvisoryLock(alias, name, shared=shared)
    file = Path(connections[alias].settings_dict["NAME"]).resolve()
    try:
        return FileLock(file.with_name(f"{file.name}.{name}.lock"), shared=shared)
    except OSError as error:
        raise CommandError(
            f"Cannot keep the database in {file.parent} (see DATABASE_URL and IRMGARD_DATA_DIR): "
            f"{error.strerror}."
        ) from error


@contextmanager
def holding(lock: Lock, *, patience: float = math.inf) -> Iterator[None]:
    """Raises Busy if the lock is not free within `patience` seconds."""
    with closing(lock):
        deadline = time.monotonic() + patience
        while not lock.take():
            if time.monotonic() >= deadline:
                raise Busy
            time.sleep(RETRY_SECONDS)
        released = threading.Event()
        keeper = threading.Thread(target=_keep, args=[lock, released], daemon=True)
        keeper.start()
        try:
            yield
        finally:
            released.set()
            keeper.join()


def _keep(lock: Lock, released: threading.Event) -> None:
    """Takes the lock again at intervals, because Postgres loses its locks when it restarts."""
    while not released.wait(RENEW_SECONDS):
        with suppress(DatabaseError):
            lock.take()
