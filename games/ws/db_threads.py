"""Thread pools for the sockets' database queries."""

import asyncio
import logging
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import ParamSpec, TypeVar

from django.db import InterfaceError, OperationalError, connection

from games.play.refusals import Unavailable

logger = logging.getLogger(__name__)

P = ParamSpec("P")
T = TypeVar("T")


class Threads:
    """Channels would run every socket's queries on one thread, where a slow one stalls them all."""

    def __init__(self, name: str, count: int) -> None:
        self._executor = ThreadPoolExecutor(count, thread_name_prefix=name)

    async def run(self, work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        loop = asyncio.get_running_loop()
        return await loop.run_in_executor(
            self._executor, _with_database, lambda: work(*args, **kwargs)
        )


def _with_database(work: Callable[[], T]) -> T:
    try:
        return work()
    except (InterfaceError, OperationalError) as error:
        logger.warning("The database failed a socket: %s", error)
        raise Unavailable from error
    finally:
        # Return a Postgres connection to the pool. Keep a SQLite one, which is slow to open.
        if connection.vendor != "sqlite":
            connection.close()


in_thread = Threads("sockets", 8).run
