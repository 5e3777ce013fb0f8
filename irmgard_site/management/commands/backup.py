from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError, CommandParser
from django.db import connection

from irmgard_site.operations.backups import snapshot


class Command(BaseCommand):
    help = "Copy the SQLite database to a new file, while the site runs or not."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path)

    def handle(self, *, file: Path, **options: Any) -> None:
        if connection.vendor != "sqlite":
            raise CommandError("This database is in Postgres. Back it up with pg_dump.")
        try:
            # It holds sessions and sealed seeds.
            file.touch(mode=0o600, exist_ok=False)
        except OSError as error:
            raise CommandError(f"Cannot make {file}: {error.strerror}.") from error
        try:
            snapshot(Path(connection.settings_dict["NAME"]), file)
        except BaseException:
            file.unlink()
            raise
        self.stdout.write(f"Wrote {file}. Keep the secret key with it: sessions depend on it.")
