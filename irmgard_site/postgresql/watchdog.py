"""Notices a Postgres that has stopped answering without closing its connections.

No timeout of libpq's sees that, since the machine still acknowledges each packet. A plain limit on
every query would end long migrations. So a query that has waited a while asks whether the server
answers on another connection, and gives up if it does not.
"""

import logging
import math
import threading
import time
from collections.abc import Generator
from contextlib import suppress
from typing import Any, TypeVar

import psycopg
from django.db import connection
from psycopg.errors import ConnectionTimeout

logger = logging.getLogger(__name__)

T = TypeVar("T")

SLOW_SECONDS = 1
PROBE_SECONDS = 4


class NoAnswer(psycopg.OperationalError):
    def __init__(self) -> None:
        super().__init__("Postgres is not answering.")


class FreezeWatch:
    def __init__(self) -> None:
        self.is_frozen = False
        self._checking = threading.Lock()

    def raise_if_frozen(self) -> None:
        if self.is_frozen:
            raise NoAnswer

    def check_soon(self) -> None:
        if self._checking.acquire(blocking=False):
            threading.Thread(target=self._check, name="freeze-watch", daemon=True).start()

    def _check(self) -> None:
        try:
            while _probe_times_out():
                if not self.is_frozen:
                    logger.warning("Postgres is not answering, so requests get 503 until it does.")
                self.is_frozen = True
            if self.is_frozen:
                logger.warning("Postgres is no longer silent.")
        finally:
            self.is_frozen = False
            time.sleep(SLOW_SECONDS)
            self._checking.release()


watch = FreezeWatch()


class WatchedConnection(psycopg.Connection[Any]):
    longest_wait = math.inf

    def wait(self, gen: Generator[Any, Any, T], *args: Any, **kwargs: Any) -> T:
        """Psycopg waits here for every answer, and resumes `gen` ten times a second meanwhile."""
        return super().wait(self._watching(gen), *args, **kwargs)

    def _watching(self, steps: Generator[Any, Any, T]) -> Generator[Any, Any, T]:
        started = time.monotonic()
        try:
            wanted = next(steps)
            while True:
                ready = yield wanted
                if not ready and self._should_give_up(time.monotonic() - started):
                    # Close the connection: a late answer would reach its next user.
                    self.pgconn.finish()
                    raise NoAnswer
                wanted = steps.send(ready)
        except StopIteration as end:
            answer: T = end.value
            return answer

    def _should_give_up(self, waited: float) -> bool:
        if waited < SLOW_SECONDS:
            return False
        watch.check_soon()
        if waited > self.longest_wait:
            # Otherwise it would go on filling one of the server's connections.
            with suppress(psycopg.Error):
                self.cancel_safe(timeout=SLOW_SECONDS)
            return True
        return watch.is_frozen


class _Probe(WatchedConnection):
    def _should_give_up(self, waited: float) -> bool:
        return waited > PROBE_SECONDS


def _probe_times_out() -> bool:
    options = connection.get_connection_params()
    options["connect_timeout"] = PROBE_SECONDS
    try:
        with _Probe.connect(**options, autocommit=True) as probe:
            # A pooler in front of Postgres accepts connections by itself.
            probe.execute("SELECT 1")
    except psycopg.Error as error:
        # A refusal, such as "too many clients", shows that the server is alive.
        return isinstance(error, ConnectionTimeout | NoAnswer)
    return False
