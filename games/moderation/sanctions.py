"""Applies or lifts a ban, removal, rename or voiding, and updates what depends on it."""

from django.db import IntegrityError, transaction

from accounts.models import User
from accounts.names import fold
from games import contests
from games.circles.membership import pass_on_circles
from games.daily.schedule import closes_at
from games.models import Daily, Game, Statistics
from games.play.access import lock_owner, lock_player
from games.play.refusals import NotNow
from games.play.results import relist_games
from games.play.visible import visible_game
from games.ratings.changes import contests_changed, player_changed
from games.realtime import pushes


@transaction.atomic
def set_banned(player: User, *, banned: bool) -> None:
    """A banned player cannot move, and is on no leaderboard. No game is deleted."""
    player = lock_player(player.pk)
    player.is_active = not banned
    player.save(update_fields=["is_active"])
    # Push first: the next line deletes their seats, by which the rooms are found.
    pushes.racer_changed(player)
    contests.record_status(player)
    relist_games(player, player.games.all())
    player_changed(player)
    if banned:
        pass_on_circles(player)
    pushes.recheck_access(player)


@transaction.atomic
def set_removed(game: Game, *, removed: bool) -> None:
    """A removed game's result counts nowhere. On a leaderboard, the next best replaces it."""
    player = lock_owner(game)
    games = player.games.filter(pk=game.pk)
    games.update(removed=removed)
    relist_games(player, games)
    game = games.get()
    if game.topic and not game.guest_at_close:
        contests_changed(game.started_at)
    if game.is_won:
        Statistics.objects.filter(player=player).delete()
    pushes.game_changed(visible_game(game))


def set_name(player: User, *, name: str) -> None:
    # The database does not compare a new name with those kept as old look-alikes.
    if other := User.objects.resembling(name).exclude(pk=player.pk).first():
        is_same = other.folded_name == fold(name)
        likeness = "" if is_same else f", which looks too much like {name}"
        raise NotNow(f"Another player has the name {other.username}{likeness}.")
    try:
        with transaction.atomic():
            User.objects.filter(pk=player.pk).update(username=name)
    except IntegrityError as error:
        raise NotNow(f"Another player has the name {name}.") from error
    pushes.racer_changed(player)


def set_void(daily: Daily, *, void: bool) -> None:
    Daily.objects.filter(pk=daily.pk).update(void=void)
    contests_changed(closes_at(daily.day))
    if attempt := daily.deal.games.filter(contends=True).first():
        pushes.leaderboards_changed(attempt)
