import asyncio
import logging
from collections.abc import Sequence
from functools import lru_cache
from uuid import UUID

from accounts.sessions import Credentials
from games.db.row_mapping import Row
from games.play.refusals import Unavailable
from games.ws.db_threads import in_thread
from games.ws.grouping import GroupingQueue
from games.ws.permissions import seqs_and_permissions

logger = logging.getLogger(__name__)

REST_SECONDS = 0.1
"""A heartbeat may wait this long for company, and so may a move that follows it."""

Heartbeat = tuple[UUID, Credentials]
State = tuple[int, Row]


async def _read_group(heartbeats: list[Heartbeat]) -> Sequence[State | None]:
    try:
        return await in_thread(seqs_and_permissions, heartbeats)
    except Unavailable:
        pass
    except Exception:
        logger.exception("A group of heartbeats failed")
    return [None] * len(heartbeats)


@lru_cache(maxsize=1)
def _queue_of(loop: asyncio.AbstractEventLoop) -> GroupingQueue[Heartbeat, State | None]:
    return GroupingQueue(_read_group, rest=REST_SECONDS)


async def read_state(game_id: UUID, credentials: Credentials) -> State:
    if state := await _queue_of(asyncio.get_running_loop()).add((game_id, credentials)):
        return state
    raise Unavailable
