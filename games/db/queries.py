"""The move path's queries, by hand: the ORM takes longer to build each than it takes to run.

Inside `one_round_trip`, what they return is empty until the block ends.
"""

from collections.abc import Collection, Sequence
from uuid import UUID

from django.db import connection

from accounts.models import User
from games.db.round_trips import send
from games.db.row_mapping import Columns, Row, fetch, placeholders
from games.models import Deal, Entry, Game, Result

PLAYER = Columns(User, "id", "is_active", "is_guest", "merged_into", "bot_since")
DEAL, GAME, ENTRY, RESULT = Columns(Deal), Columns(Game), Columns(Entry), Columns(Result)
GAME_PROGRESS = Columns(
    Game, "id", "played_by_bot", "assisted_from", "hints", "hints_counted_to", *Game.FROM_LOG
)
NEW_ENTRY = Columns(Entry, *(field.name for field in ENTRY.fields if not field.primary_key))
NEW_RESULT = Columns(Result, *(field.name for field in RESULT.fields if not field.primary_key))
RESULT_PROGRESS = Columns(Result, *Result.FIGURES, "listed")


def lock_players(player_ids: Collection[UUID], *, wait: bool) -> dict[UUID, User]:
    """The lock of `access.lock_player`. Without `wait`, players locked by others are left out."""
    sql = f"SELECT {PLAYER.each()} FROM accounts_user WHERE id IN {placeholders(player_ids)}"
    if connection.features.has_select_for_update:
        sql += " " + connection.ops.for_update_sql(no_key=True, skip_locked=not wait)
    players: dict[UUID, User] = {}

    def note(rows: Sequence[Row]) -> None:
        players.update((player.pk, player) for player in map(PLAYER.load, rows))

    send(sql, PLAYER.keys(player_ids), note)
    return players


def games_with_deals(game_ids: Collection[UUID]) -> dict[UUID, Game]:
    if not game_ids:
        return {}
    sql = f"""
        SELECT {GAME.each("game.{}")}, {DEAL.each("deal.{}")}
        FROM games_game game JOIN games_deal deal ON deal.id = game.deal_id
        WHERE game.id IN {placeholders(game_ids)}"""
    games: dict[UUID, Game] = {}

    def note(rows: Sequence[Row]) -> None:
        games.update((game.pk, game) for game in map(load_game_and_deal, rows))

    send(sql, GAME.keys(game_ids), note)
    return games


def load_game_and_deal(row: Row) -> Game:
    game = GAME.load(row[: len(GAME)])
    game._state.fields_cache["deal"] = DEAL.load(row[len(GAME) :])
    return game


def entries_between(game: Game, first: int, last: int) -> list[Entry]:
    sql = f"""
        SELECT {ENTRY.each()} FROM games_entry
        WHERE game_id = %s AND number BETWEEN %s AND %s ORDER BY number"""
    return list(map(ENTRY.load, fetch(sql, [*GAME.keys([game.pk]), first, last])))


def listed_rivals(game_ids: Collection[UUID]) -> list[Result]:
    """The listed results of the same players' other games on the same deals."""
    if not game_ids:
        return []
    sql = f"""
        SELECT {RESULT.each("result.{}")}
        FROM games_game game JOIN games_result result USING (player_id, deal_id)
        WHERE game.id IN {placeholders(game_ids)} AND result.game_id <> game.id AND result.listed"""
    rivals: list[Result] = []
    send(sql, GAME.keys(game_ids), lambda rows: rivals.extend(map(RESULT.load, rows)))
    return rivals


def insert_entries(entries: Sequence[Entry]) -> None:
    def note(ids: Sequence[Row]) -> None:
        for entry, (pk,) in zip(entries, ids, strict=True):
            entry.pk = pk

    values, params = NEW_ENTRY.values(entries)
    send(f"INSERT INTO games_entry ({NEW_ENTRY.each()}) {values} RETURNING id", params, note)


def update_games(games: Sequence[Game]) -> None:
    values, params = GAME_PROGRESS.values(games)
    changes = ", ".join(f"{name} = drafted.{name}" for name in GAME_PROGRESS.names if name != "id")
    # Naming the ids keeps Postgres from scanning a small table for the 100 rows that it expects.
    sql = f"""
        WITH drafted ({GAME_PROGRESS.each()}) AS ({values})
        UPDATE games_game SET {changes} FROM drafted
        WHERE games_game.id = drafted.id AND games_game.id IN {placeholders(games)}"""
    send(sql, [*params, *GAME.keys(game.pk for game in games)])


def upsert_results(results: Sequence[Result]) -> None:
    if not results:
        return
    values, params = NEW_RESULT.values(results)
    # An entry that is inserted in the same round trip has no id yet.
    arrival = """COALESCE(arrival,
        (SELECT id FROM games_entry WHERE game_id = new.game_id AND number = new.moves))"""
    columns = (arrival if name == "arrival" else name for name in NEW_RESULT.names)
    # Without a WHERE, SQLite would read the ON as part of a join.
    sql = f"""
        WITH new ({NEW_RESULT.each()}) AS ({values})
        INSERT INTO games_result ({NEW_RESULT.each()})
        SELECT {", ".join(columns)} FROM new WHERE true
        ON CONFLICT (game_id, in_contest, undo_free, hint_free)
        DO UPDATE SET {RESULT_PROGRESS.each("{0} = excluded.{0}")}"""
    send(sql, params)


def outdate_statistics(game_ids: Collection[UUID]) -> None:
    """A player's tally of earlier games stays usable, unless this game is one of those."""
    if not game_ids:
        return
    sql = f"""
        UPDATE games_statistics SET is_current = false,
            recent_from = CASE WHEN recent_from <= game.started_at THEN recent_from END
        FROM games_game game JOIN games_deal deal ON deal.id = game.deal_id
        WHERE game.id IN {placeholders(game_ids)}
            AND games_statistics.player_id = game.player_id
            AND games_statistics.variant = deal.variant"""
    send(sql, GAME.keys(game_ids))
