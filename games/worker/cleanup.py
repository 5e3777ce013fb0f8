"""Deletes expired rows. It is safe to run twice at once."""

from datetime import timedelta

from django.contrib.sessions.backends.db import SessionStore
from django.db import transaction
from django.db.models import Exists, OuterRef
from django.utils import timezone

from accounts import rate_limits
from accounts.models import User
from games.models import Analysis, BestRush, CoachReport, Game, Heartbeat, PuzzleAttempt, Race, Seat

IDLE_GUESTS = timedelta(days=30)
UNSTARTED_RACES = timedelta(days=2)
UNFINISHED_ANALYSES = timedelta(days=7)
HEARTBEATS = timedelta(days=1)
GUESTS_AT_A_TIME = 500


def delete_expired() -> None:
    now = timezone.now()
    SessionStore.clear_expired()
    rate_limits.clear_expired()
    Heartbeat.objects.filter(seen_at__lt=now - HEARTBEATS).delete()
    Race.objects.filter(deal=None, created_at__lt=now - UNSTARTED_RACES).delete()
    Analysis.objects.filter(done=False, due_at__lt=now - UNFINISHED_ANALYSES).delete()
    CoachReport.objects.filter(done=False, due_at__lt=now - UNFINISHED_ANALYSES).delete()
    _clear_idle_guests()


@transaction.atomic
def _clear_idle_guests() -> None:
    long_ago = timezone.now() - IDLE_GUESTS
    games = Game.objects.filter(player=OuterRef("pk"))
    seats = Seat.objects.filter(player=OuterRef("pk"))
    idle = User.objects.filter(
        ~Exists(games.exclude(seq=0, started_at__lt=long_ago)),
        # A race that has started lists its racers for good, even those who made no move.
        ~Exists(seats.exclude(race__deal=None, taken_at__lt=long_ago)),
        ~Exists(PuzzleAttempt.objects.filter(player=OuterRef("pk"))),
        ~Exists(BestRush.objects.filter(player=OuterRef("pk"))),
        is_guest=True,
        merged_into=None,
        date_joined__lt=long_ago,
    )
    locked = list(idle.select_for_update().values_list("pk", flat=True)[:GUESTS_AT_A_TIME])
    # Asked again under the locks, in case one of them has just made a first move.
    idle.filter(pk__in=locked).delete()
