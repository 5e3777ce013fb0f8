"""On Postgres, a trigger notes each listed result that comes or goes: see games/ranks."""

from typing import Any

from django.db import migrations


def _key(row: str) -> str:
    flags = f"4 * {row}.in_contest::int + 2 * {row}.undo_free::int + {row}.hint_free::int"
    return f"8 * {row}.deal_id + {flags}"


INSERT = "INSERT INTO games_rankchange (leaderboard, penalty, arrival, amount)"
CREATE = [
    f"""CREATE FUNCTION note_rank_change() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
        IF OLD.listed THEN {INSERT} VALUES ({_key("OLD")}, OLD.penalty, OLD.arrival, -1); END IF;
        IF NEW.listed THEN {INSERT} VALUES ({_key("NEW")}, NEW.penalty, NEW.arrival, 1); END IF;
        RETURN NULL;
    END $$""",
    """CREATE TRIGGER note_rank_change AFTER INSERT OR UPDATE OR DELETE ON games_result
        FOR EACH ROW EXECUTE FUNCTION note_rank_change()""",
    # So that the worker looks at the big leaderboards that exist already.
    f"""{INSERT} SELECT {_key("result")}, 0, 0, 0 FROM games_result result
        WHERE listed GROUP BY 1 HAVING COUNT(*) > 400""",
]
DROP = ["DROP FUNCTION note_rank_change CASCADE", "DELETE FROM games_rankmarker"]


def on_postgres(statements: list[str]) -> Any:
    def run(apps: Any, schema_editor: Any) -> None:
        if schema_editor.connection.vendor == "postgresql":
            for statement in statements:
                schema_editor.execute(statement)

    return run


class Migration(migrations.Migration):
    dependencies = [("games", "0010_opponents_and_ranks")]

    operations = [migrations.RunPython(on_postgres(CREATE), on_postgres(DROP))]
