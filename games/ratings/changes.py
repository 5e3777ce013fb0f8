"""Call these in the transaction that changes a closed contest. The worker then rates again."""

from datetime import datetime

from accounts.models import User
from games.models import StaleRatings


def contests_changed(since: datetime) -> None:
    StaleRatings.objects.create(since=since)


def player_changed(player: User) -> None:
    attempts = player.games.filter(topic__gt="", guest_at_close=False).order_by("started_at")
    if not player.is_guest and (first := attempts.values_list("started_at", flat=True).first()):
        contests_changed(first)
