"""Postgres connections that the event loop uses itself, which saves a move two trips to a thread.

They give up quickly at any trouble. The caller then uses Django's, which know how to wait.
"""

import asyncio
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from django.db import connection
from psycopg import AsyncConnection, Error
from psycopg.pq import ExecStatus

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

    async def fetch(self, statement: str, params: Sequence[bytes]) -> str:
        """Runs a statement with $1 placeholders, and returns its one value once it has committed.

        Postgres goes on with a statement that has been given up. So one more parameter is added:
        the time by the server's clock, in seconds, after which the statement must fail.
        """
        deadline = self._loop.time() + 2 * TIMEOUT_SECONDS
        try:
            opened = self._idle.pop() if self._idle else await self._connect()
            latest = b"%f" % (deadline + opened.clock_offset)
            value = await _run(opened.connection, statement, [*params, latest])
        except (Error, TimeoutError) as error:
            self._resting_until = self._loop.time() + REST_SECONDS
            await self._close_idle()
            raise NoAnswer(repr(error)) from error
        self._idle.append(opened)
        return value

    async def _connect(self) -> Opened:
        options = connection.get_connection_params()
        async with asyncio.timeout(TIMEOUT_SECONDS):
            fresh = await AsyncConnection.connect(**options, autocommit=True)
        if role := connection.settings_dict["OPTIONS"].get("assume_role"):
            await _run(fresh, "SELECT set_config('role', $1, false)", [role.encode()])
        clock = await _run(fresh, "SELECT date_part('epoch', clock_timestamp())", [])
        return Opened(fresh, float(clock) - self._loop.time())

    async def _close_idle(self) -> None:
        while self._idle:
            await self._idle.pop().connection.close()

    async def _close_with_loop(self) -> None:
        try:
            await self._loop.create_future()
        finally:
            await self._close_idle()


async def _run(opened: AsyncConnection[Any], statement: str, params: Sequence[bytes]) -> str:
    """Any failure closes the connection.

    It uses libpq directly. A cursor is slower, and when it is cancelled it waits for the server,
    which may be frozen.
    """
    loop, link, results = asyncio.get_running_loop(), opened.pgconn, []
    try:
        async with asyncio.timeout(TIMEOUT_SECONDS):
            link.send_query_params(statement.encode(), params)
            while link.flush():
                await _until(loop.add_writer, loop.remove_writer, link.socket)
            # The commit comes after the rows, so read until libpq says that nothing is left.
            while True:
                while link.is_busy():
                    await _until(loop.add_reader, loop.remove_reader, link.socket)
                    link.consume_input()
                if (result := link.get_result()) is None:
                    break
                results.append(result)
        for each in results:
            if each.status != ExecStatus.TUPLES_OK:
                raise Error(each.get_error_message())
        return (results[0].get_value(0, 0) or b"").decode()
    except BaseException:
        await opened.close()
        raise


async def _until(watch: Callable[..., None], unwatch: Callable[[int], bool], socket: int) -> None:
    is_ready = asyncio.Event()
    watch(socket, is_ready.set)
    try:
        await is_ready.wait()
    finally:
        unwatch(socket)
