"""Copies every row from one migrated database to another, of either kind.

Django's `dumpdata` rounds times to the millisecond, and `loaddata` tries an UPDATE before each
INSERT, which the logs' append-only trigger refuses.
"""

from itertools import islice

from django.apps import apps
from django.core.management.color import no_style
from django.db import connections, transaction
from django.db.models import Model

from games.models import RankChange, RankMarker

ROWS_AT_A_TIME = 2000


def copy_rows(*, source: str, target: str) -> None:
    """Replaces the target's rows with the source's, wholly or not at all."""
    models = apps.get_models(include_auto_created=True)
    sql = connections[target].ops
    with transaction.atomic(using=target), connections[target].cursor() as writer:
        # Migrating has made content types and permissions, perhaps under other ids.
        sql.execute_sql_flush(sql.sql_flush(no_style(), [m._meta.db_table for m in models]))
        # Foreign keys are checked at the commit, so any order will do.
        for model in models:
            # These describe the source's rows, and the target works its own out.
            if model not in (RankChange, RankMarker):
                _copy_table(model, source, target)
        for statement in sql.sequence_reset_sql(no_style(), models):
            writer.execute(statement)


def _copy_table(model: type[Model], source: str, target: str) -> None:
    """With plain SQL, since `bulk_create` would stamp `auto_now` fields afresh."""
    database = connections[target]
    fields = [field for field in model._meta.local_concrete_fields if not field.generated]
    table = database.ops.quote_name(model._meta.db_table)
    columns = ", ".join(database.ops.quote_name(str(field.column)) for field in fields)
    insert = f"INSERT INTO {table} ({columns}) VALUES ({', '.join(['%s'] * len(fields))})"
    stored = model._base_manager.using(source).order_by().values_list(*(f.attname for f in fields))
    rows = (
        [field.get_db_prep_save(value, database) for field, value in zip(fields, row, strict=True)]
        for row in stored.iterator(ROWS_AT_A_TIME)
    )
    with database.cursor() as cursor:
        while batch := list(islice(rows, ROWS_AT_A_TIME)):
            cursor.executemany(insert, batch)
