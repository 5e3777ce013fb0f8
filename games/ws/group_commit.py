"""Group commit: the moves that arrive during one transaction are committed in the next.

There is no timer. A lone move is committed at once, and groups grow only with the load.
"""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from functools import lru_cache

from games.concurrency_limits import KeyedSemaphore
from games.play.append import Append, GameOrRefusal, append_moves, append_together
from games.play.refusals import Refusal, Unavailable
from games.play.visible import VisibleGame
from games.ws.db_threads import Threads, in_thread

logger = logging.getLogger(__name__)

MAX_GROUP = 100
LONG_BATCH = 20
"""A batch with more moves than this would hold up its group."""

_committer = Threads("commits", 1)
# One at a time for each player, or their batches would fill the threads waiting for one lock.
_player_turns = KeyedSemaphore(1)


class Queue:
    def __init__(self) -> None:
        self._waiting: list[tuple[Append, asyncio.Future[GameOrRefusal | None]]] = []
        self._draining: asyncio.Task[None] | None = None

    def join(self, append: Append) -> asyncio.Future[GameOrRefusal | None]:
        outcome = asyncio.get_running_loop().create_future()
        self._waiting.append((append, outcome))
        if self._draining is None or self._draining.done():
            self._draining = asyncio.create_task(self._drain())
        return outcome

    async def _drain(self) -> None:
        while self._waiting:
            group, self._waiting = self._waiting[:MAX_GROUP], self._waiting[MAX_GROUP:]
            outcomes = await _commit_group([append for append, _ in group])
            for (_, future), outcome in zip(group, outcomes, strict=True):
                if not future.cancelled():
                    future.set_result(outcome)


async def _commit_group(appends: list[Append]) -> list[GameOrRefusal | None]:
    try:
        return await _committer.run(append_together, appends)
    except Unavailable:
        return [Unavailable() for _ in appends]
    except Exception:
        logger.exception("A group of moves failed, so each is tried alone")
        return [None] * len(appends)


@lru_cache(maxsize=1)
def _queue_of(loop: asyncio.AbstractEventLoop) -> Queue:
    return Queue()


async def commit(
    append: Append, *, run_alone: Callable[..., Awaitable[VisibleGame]] = in_thread
) -> VisibleGame:
    outcome = None
    if len(append.batch.moves) <= LONG_BATCH:
        outcome = await _queue_of(asyncio.get_running_loop()).join(append)
    if isinstance(outcome, Refusal):
        raise outcome
    if outcome:
        return outcome
    async with _player_turns.take(append.player_id):
        return await run_alone(append_moves, **append._asdict())
