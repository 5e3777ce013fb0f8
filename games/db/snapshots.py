"""Reads games without a lock, and stores their moves if nothing has changed since. Postgres only.

The two SQL functions are made by the migration `0012_store_drafts`.
"""

from collections.abc import Collection, Sequence
from typing import NamedTuple
from uuid import UUID

import orjson

from games.db import queries
from games.db.async_connections import AsyncConnections
from games.db.queries import DEAL, GAME, GAME_PROGRESS, NEW_ENTRY, NEW_RESULT, PLAYER
from games.db.round_trips import one_round_trip, send
from games.db.row_mapping import Row, placeholders
from games.models import Entry, Game, Result


class Version(NamedTuple):
    player: UUID
    old_seq: int
    own: str
    """It changes with the game's row."""
    context: str
    """It changes with the game's player, its deal or its rivals."""


class Snapshot(NamedTuple):
    """All that a move depends on. The game comes with its player and its deal."""

    game: Game
    rivals: list[Result]
    version: Version


def read_snapshots(game_ids: Collection[UUID]) -> dict[UUID, Snapshot]:
    sql = f"""
        SELECT game.xmin::text, games_context_version(game.id, game.player_id, game.deal_id),
            {PLAYER.each("player.{}")}, {GAME.each("game.{}")}, {DEAL.each("deal.{}")}
        FROM games_game game
        JOIN games_deal deal ON deal.id = game.deal_id
        JOIN accounts_user player ON player.id = game.player_id
        WHERE game.id IN {placeholders(game_ids)}"""
    rows: list[Row] = []
    with one_round_trip():
        send(sql, GAME.keys(game_ids), rows.extend)
        # Read second, so that a change between the two makes the version old and not the rivals.
        rivals = queries.listed_rivals(game_ids)
    snapshots = {}
    for own, context, *columns in rows:
        game = queries.load_game_and_deal(columns[len(PLAYER) :])
        game._state.fields_cache["player"] = PLAYER.load(columns[: len(PLAYER)])
        version = Version(game.player_id, game.seq, own, context)
        own_rivals = [rival for rival in rivals if rival.player_id == game.player_id]
        snapshots[game.pk] = Snapshot(game, own_rivals, version)
    return snapshots


async def store_if_unchanged(
    database: AsyncConnections,
    advanced: Sequence[Snapshot],
    entries: Sequence[Entry],
    results: Sequence[Result],
) -> dict[UUID, Snapshot]:
    """Returns the games that it stored, which leaves out any whose player was locked."""
    if not advanced:
        return {}
    arguments = (
        [snapshot.version._asdict() for snapshot in advanced],
        GAME_PROGRESS.as_dicts(snapshot.game for snapshot in advanced),
        NEW_ENTRY.as_dicts(entries),
        NEW_RESULT.as_dicts(results),
    )
    as_json = list(map(orjson.dumps, arguments))
    answer = await database.fetch("SELECT games_store_drafts($1, $2, $3, $4, $5)", as_json)
    # One transaction gives all its rows the same version.
    own, _, ids = answer.partition(" ")
    stored = set(ids.split())
    return {
        game.pk: Snapshot(game, rivals, Version(version.player, game.seq, own, version.context))
        for game, rivals, version in advanced
        if str(game.pk) in stored
    }
