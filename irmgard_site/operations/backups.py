"""Copies of a SQLite database, and putting one back into SQLite or Postgres."""

import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from django.conf import settings
from django.core.management import CommandError, call_command
from django.db import DEFAULT_DB_ALIAS, connections
from django.db.migrations.loader import MigrationLoader

from accounts.models import User
from irmgard_site.operations.copy_database import copy_rows
from irmgard_site.operations.locks import Busy, database_lock, holding

SCRATCH = "scratch"


def snapshot(source: Path, target: Path) -> None:
    """Unlike a copy of the file, this takes in the commits that are still in its WAL."""
    try:
        with closing(sqlite3.connect(f"{source.resolve().as_uri()}?mode=ro", uri=True)) as database:
            database.execute("VACUUM INTO ?", [str(target)])
    except sqlite3.Error as error:
        raise CommandError(f"Cannot copy {source}: {error}.") from error


def restore(file: Path) -> None:
    """The file is only read: if it is from an older version, a copy of it is migrated."""
    _migrate(DEFAULT_DB_ALIAS)
    if User.objects.exists():
        raise CommandError("This database already has players. Restore into a new one.")
    try:
        with holding(database_lock("serve"), patience=0), _scratch_database() as scratch:
            snapshot(file, scratch)
            _check_version(file)
            _migrate(SCRATCH)
            copy_rows(source=SCRATCH, target=DEFAULT_DB_ALIAS)
    except Busy:
        raise CommandError("A web process is serving this database. Stop it first.") from None


def _migrate(alias: str) -> None:
    call_command("migrate", database=alias, interactive=False, verbosity=0)


def _check_version(file: Path) -> None:
    migrations = MigrationLoader(connections[SCRATCH])
    applied = set(migrations.applied_migrations)
    if not any(app == "games" for app, _ in applied):
        raise CommandError(f"{file} is not a database of Irmgard's.")
    if applied - set(migrations.disk_migrations):
        raise CommandError(f"{file} is from a later version of Irmgard. Upgrade first.")


@contextmanager
def _scratch_database() -> Iterator[Path]:
    # In the data folder, since the system's temporary one may be held in memory.
    with tempfile.TemporaryDirectory(dir=settings.DATA_DIR) as folder:
        file = Path(folder, "db.sqlite3")
        connections.settings[SCRATCH] = {"ENGINE": "django.db.backends.sqlite3", "NAME": file}
        connections.configure_settings(connections.settings)
        try:
            yield file
        finally:
            connections[SCRATCH].close()
            del connections[SCRATCH], connections.settings[SCRATCH]
