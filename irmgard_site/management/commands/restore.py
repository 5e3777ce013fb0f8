from pathlib import Path
from typing import Any

from django.contrib.sessions.models import Session
from django.core.management import BaseCommand, CommandParser

from accounts.models import User
from games.models import Game
from irmgard_site.operations.backups import restore


class Command(BaseCommand):
    help = "Fill a new database from a backup, or from another installation's SQLite file."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path)

    def handle(self, *, file: Path, **options: Any) -> None:
        restore(file)
        players, games = User.objects.count(), Game.objects.count()
        self.stdout.write(f"Restored. Players: {players:,}. Games: {games:,}.")
        latest = Session.objects.order_by("expire_date").last()
        if latest and not latest.get_decoded():
            self.stderr.write(
                "The sessions were signed with another secret key. Put that one in place before "
                "you serve, or everybody is signed out and guests lose their games."
            )
