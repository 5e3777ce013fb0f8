"""Sends several statements to Postgres at once, since each trip costs more than its statements."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any, NamedTuple

from django.db import DEFAULT_DB_ALIAS, connections

from games.db.row_mapping import Row


class Statement(NamedTuple):
    sql: str
    params: Sequence[Any]
    on_rows: Callable[[Sequence[Row]], object] | None


_waiting: ContextVar[list[Statement] | None] = ContextVar("waiting", default=None)


def send(
    sql: str, params: Sequence[Any], on_rows: Callable[[Sequence[Row]], object] | None = None
) -> None:
    """Runs a statement at the end of the `one_round_trip` block, or at once outside any."""
    statement = Statement(sql, params, on_rows)
    if (waiting := _waiting.get()) is None:
        _run([statement])
    else:
        waiting.append(statement)


@contextmanager
def one_round_trip() -> Iterator[None]:
    """The statements run in order, and each sees what was committed before it began."""
    waiting: list[Statement] = []
    token = _waiting.set(waiting)
    try:
        yield
    finally:
        _waiting.reset(token)
    database = connections[DEFAULT_DB_ALIAS]
    # SQLite has no trips to save, and binding on the server allows one statement at a time.
    binds_on_server = database.settings_dict["OPTIONS"].get("server_side_binding")
    if waiting and database.vendor == "postgresql" and not binds_on_server:
        _run(waiting)
    else:
        for statement in waiting:
            _run([statement])


def _run(statements: Sequence[Statement]) -> None:
    params = [param for statement in statements for param in statement.params]
    with connections[DEFAULT_DB_ALIAS].cursor() as cursor:
        cursor.execute(";".join(statement.sql for statement in statements), params)
        for number, statement in enumerate(statements):
            if number:
                cursor.nextset()
            if statement.on_rows:
                statement.on_rows(cursor.fetchall())
