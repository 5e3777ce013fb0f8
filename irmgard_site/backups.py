"""A backup is a SQLite database, whichever kind of database it was taken from."""

import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from django.conf import settings
from django.core.management import CommandError, call_command
from django.db import DEFAULT_DB_ALIAS, connection, connections
from django.db.migrations.loader import MigrationLoader

from accounts.models import User
from irmgard_site.copying import copy_rows
from irmgard_site.locks import Busy, database_lock, holding

SCRATCH = "scratch"


def back_up(file: Path) -> None:
    """It is consistent while the site runs. The file must be empty."""
    if connection.vendor == "sqlite":
        return _snapshot(Path(connection.settings_dict["NAME"]), file)
    with _scratch_database() as scratch:
        _migrate(SCRATCH)
        copy_rows(source=DEFAULT_DB_ALIAS, target=SCRATCH)
        _snapshot(scratch, file)


def restore(file: Path) -> None:
    """The file is only read: if it is from an older version, a copy of it is migrated."""
    _migrate(DEFAULT_DB_ALIAS)
    if User.objects.exists():
        raise CommandError("This database already has players. Restore into a new one.")
    try:
        with holding(database_lock("serve"), patience=0), _scratch_database() as scratch:
            _snapshot(file, scratch)
            _check_version(file)
            _migrate(SCRATCH)
            copy_rows(source=SCRATCH, target=DEFAULT_DB_ALIAS)
    except Busy:
        raise CommandError("A web process is serving this database. Stop it first.") from None


def _migrate(alias: str) -> None:
    call_command("migrate", database=alias, interactive=False, verbosity=0)


def _snapshot(source: Path, target: Path) -> None:
    """Unlike a copy of the file, this takes in the commits that are still in its WAL."""
    try:
        with closing(sqlite3.connect(f"{source.resolve().as_uri()}?mode=ro", uri=True)) as database:
            database.execute("VACUUM INTO ?", [str(target)])
    except sqlite3.Error as error:
        raise CommandError(f"Cannot copy {source}: {error}.") from error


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
