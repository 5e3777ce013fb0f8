"""Group commit: the moves that arrive during one transaction are committed in the next.

There is no timer. A lone move is committed at once, and groups grow only with the load.
"""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from functools import lru_cache

from django.db import connection

from games.concurrency_limits import KeyedSemaphore
from games.db.async_connections import NoAnswer
from games.play.append import Append, GameOrRefusal, append_moves, append_together
from games.play.optimistic_append import OptimisticAppender, announce_again
from games.play.refusals import Refusal, Unavailable
from games.play.visible import VisibleGame
from games.ws.db_threads import Threads, in_thread
from games.ws.grouping import MAX_GROUP as MAX_GROUP
from games.ws.grouping import GroupingQueue

logger = logging.getLogger(__name__)

RunAlone = Callable[..., Awaitable[VisibleGame]]

LONG_BATCH = 20
"""A batch with more moves than this would hold up its group."""
OPTIMISTIC_GROUPS_AT_ONCE = 3
"""So that a move seldom waits for another's trip to the disk."""

_committer = Threads("commits", 1)
_snapshot_readers = Threads("snapshots", OPTIMISTIC_GROUPS_AT_ONCE)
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


class OptimisticQueue(GroupingQueue[Append, GameOrRefusal | NoAnswer | None]):
    def __init__(self) -> None:
        super().__init__(self._commit_group, at_once=OPTIMISTIC_GROUPS_AT_ONCE)
        self.appender = OptimisticAppender(_snapshot_readers.run)

    async def _commit_group(
        self, appends: list[Append]
    ) -> Sequence[GameOrRefusal | NoAnswer | None]:
        try:
            return await self.appender.append(appends)
        except Unavailable:
            return [Unavailable() for _ in appends]
        except NoAnswer as error:
            logger.warning("Moves take the slower way for a moment: %s", error)
            return [error] * len(appends)
        except Exception:
            logger.exception("A group of moves failed, so it is tried under its players' locks")
            return [None] * len(appends)


@lru_cache(maxsize=1)
def _optimistic_queue_of(loop: asyncio.AbstractEventLoop) -> OptimisticQueue | None:
    return OptimisticQueue() if connection.vendor == "postgresql" else None


async def commit(append: Append, *, run_alone: RunAlone = in_thread) -> VisibleGame:
    """Tries the quickest way first. Each passes on a batch that it cannot settle."""
    outcome = None
    optimistic = _optimistic_queue_of(asyncio.get_running_loop())
    if optimistic and not _is_long(append) and optimistic.appender.may_take(append):
        outcome = await optimistic.add(append)
    if isinstance(outcome, Refusal):
        raise outcome
    if isinstance(outcome, dict):
        return outcome
    game = await _commit_under_lock(append, run_alone)
    if isinstance(outcome, NoAnswer):
        with suppress(Unavailable):
            await in_thread(announce_again, append.game_id)
    return game


async def _commit_under_lock(append: Append, run_alone: RunAlone) -> VisibleGame:
    outcome = None
    if not _is_long(append):
        outcome = await _queue_of(asyncio.get_running_loop()).join(append)
    if isinstance(outcome, Refusal):
        raise outcome
    if outcome:
        return outcome
    async with _player_turns.take(append.player_id):
        return await run_alone(append_moves, **append._asdict())


def _is_long(append: Append) -> bool:
    return len(append.batch.moves) > LONG_BATCH
