"""Entries can be deleted with their player, but never changed."""

from typing import Any

from django.db import migrations

CREATE = {
    "postgresql": [
        """CREATE FUNCTION games_refuse_change() RETURNS trigger LANGUAGE plpgsql AS
           $$ BEGIN RAISE integrity_constraint_violation USING MESSAGE = 'logs are append-only'; END $$""",
        "CREATE TRIGGER append_only BEFORE UPDATE ON games_entry EXECUTE FUNCTION games_refuse_change()",
    ],
    "sqlite": [
        """CREATE TRIGGER append_only BEFORE UPDATE ON games_entry
           BEGIN SELECT RAISE(ABORT, 'logs are append-only'); END""",
    ],
}
DROP = {
    "postgresql": "DROP FUNCTION games_refuse_change CASCADE",
    "sqlite": "DROP TRIGGER append_only",
}


def create(apps: Any, schema_editor: Any) -> None:
    for statement in CREATE[schema_editor.connection.vendor]:
        schema_editor.execute(statement)


def drop(apps: Any, schema_editor: Any) -> None:
    schema_editor.execute(DROP[schema_editor.connection.vendor])


class Migration(migrations.Migration):
    dependencies = [("games", "0001_initial")]

    operations = [migrations.RunPython(create, drop)]
