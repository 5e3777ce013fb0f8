from django.contrib.admin.models import LogEntry
from django.db import transaction

from accounts.models import User
from accounts.signals import access_ended
from games.play import pushes
from games.play.access import lock_player


@transaction.atomic
def delete_player(player: User) -> None:
    """Everything of theirs goes. Those below them on a leaderboard or in a race move up."""
    player = lock_player(player.pk)
    listed = player.games.filter(results__listed=True).distinct()
    for game in listed.select_related("deal").defer("cards"):
        pushes.leaderboards_changed(game)
    for seat in player.seats.select_related("race"):
        pushes.progress_changed(seat.race.topic)
    access_ended.send(User, player=player)
    # The admin's history names what was edited, without a foreign key to it.
    LogEntry.objects.filter(object_id=str(player.pk)).delete()
    # Deleting the instance would clear its id, which the pushes need after the commit.
    User.objects.filter(pk=player.pk).delete()
