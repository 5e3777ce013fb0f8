"""Appends ordinary moves in one statement, on Postgres.

A move is checked against the game as this process remembers it, and the database stores it only
if that memory is still true. Everything else, refusals included, is left to `games.play.append`.
"""

from collections import OrderedDict
from collections.abc import Awaitable, Callable, Sequence
from datetime import datetime
from typing import NamedTuple
from uuid import UUID

from django.utils import timezone

from games.db.async_connections import AsyncConnections
from games.db.snapshots import Snapshot, read_snapshots, store_if_unchanged
from games.engine.notation import UNDO
from games.models import Game, Result
from games.play.append import Append, announce, draft_batch
from games.play.apply_moves import Draft, Known
from games.play.refusals import Refusal
from games.play.results import new_results, settle_with_rivals
from games.play.visible import VisibleGame, visible_game
from games.realtime import pushes

REMEMBERED_GAMES = 5000
REMEMBERED_UNDOS = 4

InThread = Callable[..., Awaitable[dict[UUID, Snapshot]]]


class Memory(NamedTuple):
    snapshot: Snapshot
    known: Known


class Plan(NamedTuple):
    snapshot: Snapshot
    draft: Draft
    results: list[Result]
    changes_leaderboards: bool


class OptimisticAppender:
    """It belongs to one event loop."""

    def __init__(self, in_thread: InThread) -> None:
        self._in_thread = in_thread
        self._database = AsyncConnections()
        self._memories: OrderedDict[UUID, Memory] = OrderedDict()

    def may_take(self, append: Append) -> bool:
        """A first move changes statistics, and so needs the lock."""
        memory = self._memories.get(append.game_id)
        return append.batch.seq > 0 and _can_undo(append, memory) and not self._database.is_resting

    async def append(self, appends: Sequence[Append]) -> list[VisibleGame | None]:
        """The result is None for each batch that was not stored."""
        firsts: dict[UUID, Append] = {}
        for append in appends:
            firsts.setdefault(append.player_id, append)
        memories = await self._take_memories(list(firsts.values()))
        now = timezone.now()
        plans = {
            player_id: plan
            for player_id, append in firsts.items()
            if (plan := _plan(append, memories.get(append.game_id), now))
        }
        stored = await store_if_unchanged(
            self._database,
            [plan.snapshot for plan in plans.values()],
            [entry for plan in plans.values() for entry in plan.draft.entries],
            [result for plan in plans.values() for result in plan.results],
        )
        outcomes: dict[UUID, VisibleGame] = {}
        with pushes.already_committed():
            for player_id, plan in plans.items():
                if snapshot := stored.get(plan.draft.game.pk):
                    self._remember(Memory(snapshot, plan.draft.known(undos=REMEMBERED_UNDOS)))
                    outcomes[player_id] = _announced(plan)
        return [outcomes.pop(append.player_id, None) for append in appends]

    async def _take_memories(self, appends: list[Append]) -> dict[UUID, Memory]:
        """Drafting changes a game in place, so it is forgotten until its moves are stored."""
        taken, unknown = {}, []
        for _, game_id, batch in appends:
            memory = self._memories.pop(game_id, None)
            if memory and memory.snapshot.game.seq == batch.seq:
                taken[game_id] = memory
            else:
                unknown.append(game_id)
        fresh = await self._in_thread(read_snapshots, unknown) if unknown else {}
        return taken | {pk: Memory(each, Known(each.game.position)) for pk, each in fresh.items()}

    def _remember(self, memory: Memory) -> None:
        self._memories[memory.snapshot.game.pk] = memory
        if len(self._memories) > REMEMBERED_GAMES:
            self._memories.popitem(last=False)


def _can_undo(append: Append, memory: Memory | None) -> bool:
    """Without reading the log, which the event loop must not wait for."""
    return append.batch.moves.count(UNDO) <= (len(memory.known.undoable) if memory else 0)


def _plan(append: Append, memory: Memory | None, now: datetime) -> Plan | None:
    if memory is None or not _can_undo(append, memory):
        return None
    game, rivals, _ = memory.snapshot
    if game.player_id != append.player_id or game.seq != append.batch.seq:
        return None
    try:
        draft = draft_batch(game.player, game, append.batch, now, memory.known)
    except Refusal:
        return None
    results = new_results(draft)
    claims = [result for result in results if result.listed]
    # These write to other tables or rows too.
    if draft.changes_statistics or settle_with_rivals(claims, rivals):
        return None
    return Plan(memory.snapshot, draft, results, changes_leaderboards=bool(claims))


def _announced(plan: Plan) -> VisibleGame:
    game = plan.draft.game
    visible = visible_game(game, plan.draft.position)
    announce(game, visible)
    if plan.changes_leaderboards:
        pushes.leaderboards_changed(game)
    return visible


def announce_again(game_id: UUID) -> None:
    """For a move whose answer was lost. If it was stored, its retry has told nobody."""
    for game in Game.objects.select_related("deal").filter(pk=game_id):
        announce(game, visible_game(game))
        pushes.leaderboards_changed(game)
