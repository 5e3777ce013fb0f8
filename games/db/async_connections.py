"""Postgres connections that the event loop uses itself, which saves a move two trips to a thread.

They give up quickly at any trouble. The caller then uses Django's, which know how to wait.
"""

import asyncio
import os
import socket
from collections.abc import Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from django.db import connection
from psycopg import AsyncConnection, AsyncRawCursor, Error

from games.db.row_mapping import Row

TIMEOUT_SECONDS = 1
REST_SECONDS = 5
"""After a failure, so that not every move waits for a database that is in trouble."""


class NoAnswer(Exception):
    """The statement may or may not have been committed."""


class Opened(NamedTuple):
    connection: AsyncConnection[Any]
    clock_offset: float
    """What the server's clock shows, less the event loop's."""


class AsyncConnections:
    def __init__(self) -> None:
        self._loop = asyncio.get_running_loop()
        self._idle: list[Opened] = []
        self._resting_until = 0.0
        self._closer = self._loop.create_task(self._close_with_loop())

    @property
    def is_resting(self) -> bool:
        return self._loop.time() < self._resting_until

    async def fetch(self, statement: str, params: Sequence[Any]) -> list[Row]:
        """Runs a statement with $1 placeholders, and returns its rows once it has committed.

        Postgres goes on with a statement that has been given up. So one more parameter is added:
        the time by the server's clock, in seconds, after which the statement must fail.
        """
        deadline = self._loop.time() + 2 * TIMEOUT_SECONDS
        try:
            opened = self._idle.pop() if self._idle else await self._connect()
            rows = await _run(
                opened.connection, statement, [*params, deadline + opened.clock_offset]
            )
        except (Error, TimeoutError) as error:
            self._resting_until = self._loop.time() + REST_SECONDS
            await self._close_idle()
            raise NoAnswer(repr(error)) from error
        self._idle.append(opened)
        return rows

    async def _connect(self) -> Opened:
        options = connection.get_connection_params() | {"cursor_factory": AsyncRawCursor}
        async with asyncio.timeout(TIMEOUT_SECONDS):
            fresh = await AsyncConnection.connect(**options, autocommit=True)
        if role := connection.settings_dict["OPTIONS"].get("assume_role"):
            await _run(fresh, "SELECT set_config('role', $1, false)", [role])
        [(clock,)] = await _run(fresh, "SELECT date_part('epoch', clock_timestamp())", [])
        return Opened(fresh, clock - self._loop.time())

    async def _close_idle(self) -> None:
        while self._idle:
            await self._idle.pop().connection.close()

    async def _close_with_loop(self) -> None:
        try:
            await self._loop.create_future()
        finally:
            await self._close_idle()


async def _run(opened: AsyncConnection[Any], statement: str, params: Sequence[Any]) -> list[Row]:
    """Any failure closes the connection."""
    # Cancelling would make psycopg wait for the server, which may be frozen.
    timer = asyncio.get_running_loop().call_later(TIMEOUT_SECONDS, _hang_up, opened)
    try:
        cursor = await opened.execute(statement, params)
        return await cursor.fetchall()
    except BaseException:
        await opened.close()
        raise
    finally:
        timer.cancel()


def _hang_up(opened: AsyncConnection[Any]) -> None:
    with suppress(Error, OSError), socket.socket(fileno=os.dup(opened.fileno())) as copy:
        copy.shutdown(socket.SHUT_RDWR)
