import time
from collections.abc import Iterator
from functools import partial
from typing import Any

from django.core.management import BaseCommand, CommandError, CommandParser

from accounts.models import User
from games.models import Game
from games.puzzles.verify import audit_puzzles
from games.ranks.markers import forget_markers, wrong_leaderboards
from games.ratings.verify import rate_all_again, ratings_disagree
from games.review.reports.verify import audit_report
from games.stats.verify import Fault, audit_game, audit_listings_and_statistics

PLAYERS_AT_A_TIME = 500
PROGRESS_SECONDS = 5


class Command(BaseCommand):
    help = "Replay every log, and report all that is stored about it and disagrees with it."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--repair", action="store_true", help="rewrite them from the logs")

    def handle(self, *, repair: bool, **options: Any) -> None:
        self.games_done = found = repaired = 0
        for fault in self.audit(repair=repair):
            is_repaired = repair and fault.repair is not None
            found += 1
            repaired += is_repaired
            self.stdout.write(fault.description + (" Repaired." if is_repaired else ""))
        self.stdout.write(
            f"Games replayed: {self.games_done:,}. Faults: {found:,}. Repaired: {repaired:,}."
        )
        if found > repaired:
            raise CommandError(
                "A broken log cannot be repaired. Restore it from a backup, or remove its game."
                if repair
                else "Run `irmgard verify --repair` to rewrite these from the logs."
            )

    def audit(self, *, repair: bool) -> Iterator[Fault]:
        total, progress_due = Game.objects.count(), 0.0
        for player in _every_player():
            for game_id in player.games.values_list("pk", flat=True):
                if time.monotonic() >= progress_due:
                    progress_due = time.monotonic() + PROGRESS_SECONDS
                    self.stderr.write(f"Replaying game {self.games_done + 1:,} of {total:,}…", str)
                faults = audit_game(player, game_id, repair=repair)
                yield from faults or audit_report(player, game_id, repair=repair)
                self.games_done += 1
            yield from audit_listings_and_statistics(player, repair=repair)
            yield from audit_puzzles(player, repair=repair)
        for leaderboard in wrong_leaderboards():
            forget = partial(forget_markers, leaderboard)
            if repair:
                forget()
            yield Fault(f"Leaderboard {leaderboard}: its stored counts are wrong.", forget)
        if ratings_disagree():
            if repair:
                rate_all_again()
            yield Fault(
                "The ratings disagree with the results. The worker rebuilds them.", rate_all_again
            )


def _every_player() -> Iterator[User]:
    """Reads in pages, since a cursor open for hours would block SQLite's WAL checkpoints."""
    players = remaining = User.objects.order_by("pk")
    while page := list(remaining[:PLAYERS_AT_A_TIME]):
        yield from page
        remaining = players.filter(pk__gt=page[-1].pk)
