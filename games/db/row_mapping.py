"""Turns model instances into rows of SQL and back, for queries that are written by hand.

Columns and conversions come from the model, so they hold on both Postgres and SQLite.
"""

from collections.abc import Collection, Iterable, Sequence
from functools import cached_property
from operator import attrgetter
from typing import Any, Generic, TypeVar

import orjson
from django.db import DEFAULT_DB_ALIAS, connections
from django.db.models import Model
from django.db.models.base import ModelState

M = TypeVar("M", bound=Model)
Row = Sequence[Any]


def execute(sql: str, params: Sequence[Any]) -> None:
    with connections[DEFAULT_DB_ALIAS].cursor() as cursor:
        cursor.execute(sql, params)


def fetch(sql: str, params: Sequence[Any]) -> Sequence[Row]:
    with connections[DEFAULT_DB_ALIAS].cursor() as cursor:
        cursor.execute(sql, params)
        rows: Sequence[Row] = cursor.fetchall()
        return rows


def placeholders(values: Collection[object]) -> str:
    return f"({', '.join(['%s'] * len(values))})"


class Columns(Generic[M]):
    """Some of a model's columns, in the model's order. With no names given, all of them."""

    def __init__(self, model: type[M], *names: str) -> None:
        self.model = model
        self.fields = [f for f in model._meta.concrete_fields if f.name in names or not names]
        self.attributes = [field.attname for field in self.fields]
        self.names = [str(field.column) for field in self.fields]
        self._get = attrgetter(*self.attributes)

    def __len__(self) -> int:
        return len(self.fields)

    def each(self, pattern: str = "{}") -> str:
        return ", ".join(map(pattern.format, self.names))

    def keys(self, keys: Iterable[object]) -> list[Any]:
        """Primary keys as parameters."""
        connection, pk = connections[DEFAULT_DB_ALIAS], self.model._meta.pk
        return [pk.get_db_prep_value(key, connection) for key in keys]

    def as_dicts(self, instances: Iterable[M]) -> list[dict[str, Any]]:
        return [dict(zip(self.names, self._get(each), strict=True)) for each in instances]

    def values(self, instances: Sequence[M]) -> tuple[str, list[Any]]:
        """A query that gives these columns of the instances, and its parameters."""
        connection = connections[DEFAULT_DB_ALIAS]
        if connection.vendor == "postgresql":
            # One JSON parameter is quicker to send than a parameter for each value.
            source = f"json_populate_recordset(NULL::{self.model._meta.db_table}, %s)"
            rows = orjson.dumps(self.as_dicts(instances)).decode()
            return f"SELECT {self.each()} FROM {source}", [rows]
        params = [
            field.get_db_prep_value(getattr(instance, field.attname), connection)
            for instance in instances
            for field in self.fields
        ]
        return f"VALUES {', '.join([placeholders(self.fields)] * len(instances))}", params

    def load(self, row: Row) -> M:
        values = list(row)
        for place, convert, context in self._converters:
            values[place] = convert(values[place], *context)
        # As unpickling does. `from_db` would take longer than checking the move.
        instance = self.model.__new__(self.model)
        instance._state = ModelState()
        instance._state.adding, instance._state.db = False, DEFAULT_DB_ALIAS
        instance.__dict__.update(zip(self.attributes, values, strict=True))
        return instance

    @cached_property
    def _converters(self) -> list[tuple[int, Any, tuple[Any, ...]]]:
        connection = connections[DEFAULT_DB_ALIAS]
        columns = [field.get_col(self.model._meta.db_table) for field in self.fields]
        return [
            (place, convert, (column, connection))
            for place, column in enumerate(columns)
            for convert in connection.ops.get_db_converters(column)
            + column.get_db_converters(connection)
        ]
