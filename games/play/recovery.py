"""Gets the connection pool over a restart of Postgres.

Left alone, the pool hands out each of its dead connections once, and each fails a request.
Django's health checks avoid that, but cost a round trip a request and sleep between dead ones.
"""

from collections.abc import Callable
from typing import Any

from django.db import OperationalError
from django.db.backends.base.base import BaseDatabaseWrapper


def watch_for_restarts(connection: BaseDatabaseWrapper, **kwargs: Any) -> None:
    wrappers = connection.execute_wrappers
    if getattr(connection, "pool", None) and _check_pool_on_failure not in wrappers:
        # First, since a temporary wrapper is removed from the end.
        wrappers.insert(0, _check_pool_on_failure)


def _check_pool_on_failure(
    execute: Callable[..., Any], sql: str, params: Any, many: bool, context: dict[str, Any]
) -> Any:
    try:
        return execute(sql, params, many, context)
    except OperationalError:
        if context["cursor"].connection.broken:
            context["connection"].pool.check()
        raise
