"""Replaces the pool's dead connections after Postgres restarts.

Otherwise the pool hands out each dead connection once, and each fails a request. Django's health
checks avoid that, but cost a round trip for each request and sleep between dead ones.
"""

import select
from typing import Any

from django.db.backends.base.base import BaseDatabaseWrapper


def replace_if_dead(connection: BaseDatabaseWrapper, **kwargs: Any) -> None:
    """Runs whenever a connection is taken from the pool, and so again for its replacement."""
    if getattr(connection, "pool", None) and _was_hung_up_on(connection.connection.fileno()):
        connection.connection.close()
        connection.close()
        connection.connect()


def _was_hung_up_on(socket: int) -> bool:
    """An idle connection is readable only if Postgres has closed it."""
    incoming = select.poll()
    incoming.register(socket, select.POLLIN)
    return bool(incoming.poll(0))
