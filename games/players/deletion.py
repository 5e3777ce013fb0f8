from django.contrib.admin.models import LogEntry
from django.db import transaction

from accounts.models import User
from accounts.signals import access_ended
from games import contests
from games.circles.membership import leave_all
from games.models import Ghost, Lock, Race
from games.play.access import lock_player
from games.races.racers import timed_order_of
from games.races.standings import describe_race
from games.ratings import jobs as ratings
from games.ratings.changes import player_changed
from games.realtime import pushes


@transaction.atomic
def delete_player(player: User) -> None:
    """Deletes all of a player's data. Others move up a rank, but nobody inherits a race's win."""
    player = lock_player(player.pk)
    # Otherwise the worker could write the player a new rating, which the deletion would miss.
    Lock.hold(ratings.LOCK)
    listed = player.games.filter(results__listed=True).distinct()
    for game in listed.select_related("deal").defer("cards"):
        pushes.leaderboards_changed(game)
    pushes.racer_changed(player)
    races = Race.objects.filter(seats__player=player, deal__isnull=False).select_related("deal")
    started = list(races.distinct().order_by("created_at"))
    for race in started:
        _keep_first_place(player, race)
    for ghost in Ghost.objects.filter(game__player=player).select_related("race__deal"):
        _keep_ghosts_first_place(ghost)
    leave_all(player)
    player_changed(player)
    access_ended.send(User, player=player)
    # The admin's history names what was edited, without a foreign key to it.
    LogEntry.objects.filter(object_id=str(player.pk)).delete()
    # Deleting the instance would clear its id, which the pushes need after the commit.
    User.objects.filter(pk=player.pk).delete()
    for race in started:
        contests.close_if_finished(race.deal)


def _keep_first_place(player: User, race: Race) -> None:
    winning = contests.winning_result(race, contests.race_results(contests.race_seats(race)))
    if winning and winning.player_id == player.pk:
        Race.objects.filter(pk=race.pk).update(
            deleted_winner_order=contests.order_in(race, winning)
        )


def _keep_ghosts_first_place(ghost: Ghost) -> None:
    room = describe_race(ghost.race, None)
    if room["winner"] == ghost.number:
        order = timed_order_of(room["racers"][0])
        Race.objects.filter(pk=ghost.race_id).update(deleted_winner_order=order)
