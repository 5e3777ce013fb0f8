"""On Postgres, functions that store moves in one statement: see games/play/optimistic_append.py.

Functions keep their plans even behind PgBouncer, where a prepared statement would be lost.
"""

from typing import Any

from django.db import migrations

GAME = "seq standing undos most_banked seconds cards counted_moves counted_banked counted_stock played_by_bot assisted_from hints hints_counted_to"
ENTRY = "game_id number move committed_at seconds hints turned banked_card beneath"
RESULT_KEY = "game_id in_contest undo_free hint_free"
RESULT_PROGRESS = "banked moves undos seconds penalty hints all_hints_counted listed"
RESULT = f"{RESULT_KEY} player_id deal_id {RESULT_PROGRESS}"

# A plan made while a table is small must not go on scanning it once it has grown.
PLANS = "SET plan_cache_mode = force_generic_plan SET enable_seqscan = off SET jit = off"


def each(columns: str, pattern: str = "{}") -> str:
    return ", ".join(map(pattern.format, columns.split()))


# A row's xmin is the transaction that last wrote it.
CREATE = [
    f"""CREATE FUNCTION games_context_version(of_game uuid, of_player uuid, of_deal bigint)
    RETURNS text LANGUAGE plpgsql STABLE {PLANS} AS $$ BEGIN
        RETURN concat_ws(' ',
            (SELECT xmin FROM accounts_user WHERE id = of_player),
            (SELECT xmin FROM games_deal WHERE id = of_deal),
            (SELECT string_agg(concat(id, ':', xmin), ' ' ORDER BY id) FROM games_result
                WHERE player_id = of_player AND deal_id = of_deal AND game_id <> of_game AND listed));
    END $$""",
    f"""CREATE FUNCTION games_store_drafts(
        versions json, games json, entries json, results json, deadline float8)
    RETURNS text LANGUAGE plpgsql {PLANS} SET lock_timeout = '1s' AS $$
    DECLARE
        locked uuid[];
        stored uuid[];
        new_version text;
    BEGIN
        locked := ARRAY(
            SELECT id FROM accounts_user
            WHERE id = ANY(ARRAY(SELECT player FROM json_to_recordset(versions) AS (player uuid)))
            FOR NO KEY UPDATE SKIP LOCKED);
        -- A statement of its own, so that it sees all that was committed before the locks.
        WITH drafted AS (
            SELECT * FROM ROWS FROM (
                json_to_recordset(versions) AS (player uuid, old_seq int, own text, context text),
                json_populate_recordset(NULL::games_game, games))
            WHERE player = ANY(locked)
        ), advanced AS (
            UPDATE games_game game SET {each(GAME, "{0} = drafted.{0}")} FROM drafted
            WHERE game.id = ANY(ARRAY(SELECT id FROM drafted)) AND game.id = drafted.id
                AND game.seq = old_seq AND game.xmin::text = own
                AND games_context_version(game.id, game.player_id, game.deal_id) = context
            RETURNING game.id, game.xmin::text AS version
        )
        SELECT array_agg(id), min(version) INTO stored, new_version FROM advanced;

        INSERT INTO games_entry ({each(ENTRY)})
        SELECT {each(ENTRY)} FROM json_populate_recordset(NULL::games_entry, entries)
        WHERE game_id = ANY(stored);

        IF json_array_length(results) > 0 THEN
            INSERT INTO games_result ({each(RESULT)}, arrival)
            SELECT {each(RESULT)},
                (SELECT id FROM games_entry WHERE game_id = reached.game_id AND number = reached.moves)
            FROM json_populate_recordset(NULL::games_result, results) reached
            WHERE game_id = ANY(stored)
            ON CONFLICT ({each(RESULT_KEY)})
            DO UPDATE SET {each(f"{RESULT_PROGRESS} arrival", "{0} = excluded.{0}")};
        END IF;
        -- A move must not commit long after the time that it bears: its contest may have closed.
        IF clock_timestamp() > to_timestamp(deadline) THEN
            RAISE query_canceled USING MESSAGE = 'the moves came too late to store';
        END IF;
        RETURN concat_ws(' ', new_version, array_to_string(stored, ' '));
    END $$""",
]
DROP = ["DROP FUNCTION games_store_drafts, games_context_version"]


def on_postgres(statements: list[str]) -> Any:
    def run(apps: Any, schema_editor: Any) -> None:
        if schema_editor.connection.vendor == "postgresql":
            for statement in statements:
                schema_editor.execute(statement)

    return run


class Migration(migrations.Migration):
    dependencies = [("games", "0011_note_rank_changes")]

    operations = [migrations.RunPython(on_postgres(CREATE), on_postgres(DROP))]
