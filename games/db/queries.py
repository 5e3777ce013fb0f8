"""The move path's queries, by hand: the ORM takes longer to build each than it takes to run."""

from collections.abc import Collection, Sequence
from uuid import UUID

from django.db import connection

from accounts.models import User
from games.db.row_mapping import Columns, execute, fetch, placeholders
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
    players = map(PLAYER.load, fetch(sql, PLAYER.keys(player_ids)))
    return {player.pk: player for player in players}


def games_with_deals(game_ids: Collection[UUID]) -> dict[UUID, Game]:
    if not game_ids:
        return {}
    sql = f"""
        SELECT {GAME.each("game.{}")}, {DEAL.each("deal.{}")}
        FROM games_game game JOIN games_deal deal ON deal.id = game.deal_id
        WHERE game.id IN {placeholders(game_ids)}"""
    games = {}
    for row in fetch(sql, GAME.keys(game_ids)):
        game = GAME.load(row[: len(GAME)])
        game.deal = DEAL.load(row[len(GAME) :])
        games[game.pk] = game
    return games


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
    return list(map(RESULT.load, fetch(sql, GAME.keys(game_ids))))


def insert_entries(entries: Sequence[Entry]) -> None:
    values, params = NEW_ENTRY.values(entries)
    ids = fetch(f"INSERT INTO games_entry ({NEW_ENTRY.each()}) {values} RETURNING id", params)
    for entry, (pk,) in zip(entries, ids, strict=True):
        entry.pk = pk


def update_games(games: Sequence[Game]) -> None:
    values, params = GAME_PROGRESS.values(games)
    # Postgres takes a column that holds only NULLs for text.
    sql = f"""
        WITH drafted ({GAME_PROGRESS.each()}) AS ({values})
        UPDATE games_game SET
            seq = drafted.seq, standing = drafted.standing, undos = drafted.undos,
            most_banked = drafted.most_banked, cards = drafted.cards,
            seconds = CAST(drafted.seconds AS double precision),
            counted_moves = drafted.counted_moves, counted_banked = drafted.counted_banked,
            counted_stock = CAST(drafted.counted_stock AS integer),
            played_by_bot = drafted.played_by_bot,
            assisted_from = CAST(drafted.assisted_from AS integer),
            hints = drafted.hints, hints_counted_to = drafted.hints_counted_to
        FROM drafted WHERE games_game.id = drafted.id"""
    execute(sql, params)


def upsert_results(results: Sequence[Result]) -> None:
    if not results:
        return
    values, params = NEW_RESULT.values(results)
    sql = f"""
        INSERT INTO games_result ({NEW_RESULT.each()}) {values}
        ON CONFLICT (game_id, in_contest, undo_free, hint_free)
        DO UPDATE SET {RESULT_PROGRESS.each("{0} = excluded.{0}")}"""
    execute(sql, params)
