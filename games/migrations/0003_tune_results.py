"""A rank is counted along an index, and Postgres can make that count dear in two ways.

It must read each row that has changed since the last vacuum, so vacuums come sooner. And it may
start helper processes, which cost more than they save and take cores from the moves.
"""

from typing import Any

from django.db import migrations

TUNE = """ALTER TABLE games_result SET (
    autovacuum_vacuum_scale_factor = 0.01,
    autovacuum_vacuum_insert_scale_factor = 0.01,
    parallel_workers = 0
)"""


def tune(apps: Any, schema_editor: Any) -> None:
    if schema_editor.connection.vendor == "postgresql":
        schema_editor.execute(TUNE)


class Migration(migrations.Migration):
    dependencies = [("games", "0002_append_only_logs")]

    operations = [migrations.RunPython(tune, migrations.RunPython.noop)]
