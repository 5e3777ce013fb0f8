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
from games.ws.grouping import MAX_GROUP as MAX_GROUP
from games.ws.grouping import GroupingQueue

logger = logging.getLogger(__name__)

LONG_BATCH = 20
"""A batch with more moves than this would hold up its group."""

_committer = Threads("commits", 1)
# One at a time for each player, or their batches would fill the threads waiting for one lock.
_player_turns = KeyedSemaphore(1)


class Queue(GroupingQueue[Append, GameOrRefusal | None]):
    def __init__(self) -> None:
        super().__init__(_commit_group)

    def join(self, append: Append) -> asyncio.Future[GameOrRefusal | None]:
        return self.add(append)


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
