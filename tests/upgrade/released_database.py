"""Fills the database as release 09447b8 left it."""

import gzip
import json
from collections import defaultdict
from pathlib import Path

from django.core.management.color import no_style
from django.db import connection, transaction
from django.db.migrations.executor import MigrationExecutor

RELEASED = json.loads(gzip.decompress(Path(__file__).with_name("database.json.gz").read_bytes()))
RELEASED_MIGRATIONS = {"games": "0003_tune_results", "accounts": "0002_cache_table"}


def store_released_rows():
    """Gives the models as they were then."""
    executor = MigrationExecutor(connection)
    targets = [
        (app, RELEASED_MIGRATIONS.get(app, name))
        for app, name in executor.loader.graph.leaf_nodes()
    ]
    executor.migrate(list(RELEASED_MIGRATIONS.items()))
    apps = executor.loader.project_state(targets).apps
    rows = defaultdict(list)
    for row in RELEASED["rows"]:
        model = apps.get_model(row["model"])
        stored = row["fields"] | {model._meta.pk.name: row["pk"]}
        fields = model._meta.concrete_fields
        rows[model].append(model(**{f.attname: f.to_python(stored[f.name]) for f in fields}))
    with transaction.atomic(), connection.cursor() as cursor:
        for model, instances in rows.items():
            model.objects.bulk_create(instances)
        for statement in connection.ops.sequence_reset_sql(no_style(), list(rows)):
            cursor.execute(statement)
    return apps
