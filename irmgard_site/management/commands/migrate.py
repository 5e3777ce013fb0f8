from typing import Any

from django.core.management import CommandError
from django.core.management.commands import migrate
from django.db import OperationalError
from django.db.migrations.exceptions import MigrationSchemaMissing

from irmgard_site.operations.locks import database_lock, holding


class Command(migrate.Command):
    """Processes that start together take turns, and the later ones find nothing to do."""

    def execute(self, *args: Any, **options: Any) -> str | None:
        try:
            with holding(database_lock("migrate", alias=options["database"])):
                return super().execute(*args, **options)
        except (MigrationSchemaMissing, OperationalError) as error:
            raise CommandError(
                f"Cannot migrate the database (see DATABASE_URL): {error}"
            ) from error
