"""The states that a ruling sets, each with what must follow from it."""

from django.db import IntegrityError, transaction

from accounts.models import User
from games.models import Daily, Game
from games.play import pushes
from games.play.access import lock_player
from games.play.refusals import NotNow
from games.play.results import relist_games


@transaction.atomic
def set_banned(player: User, *, banned: bool) -> None:
    """A banned player cannot sign in or move, and is on no leaderboard. Nothing is deleted."""
    player = lock_player(player.pk)
    player.is_active = not banned
    player.save(update_fields=["is_active"])
    relist_games(player, player.games.all())
    pushes.recheck_access(player)


@transaction.atomic
def set_removed(game: Game, *, removed: bool) -> None:
    """Take a game's results off every leaderboard, where the player's next best replaces them."""
    player = lock_player(game.player_id)
    Game.objects.filter(pk=game.pk).update(removed=removed)
    relist_games(player, player.games.filter(pk=game.pk))


def set_name(player: User, *, name: str) -> None:
    try:
        with transaction.atomic():
            User.objects.filter(pk=player.pk).update(username=name)
    except IntegrityError as error:
        raise NotNow(f"Another player has the name {name}.") from error


def set_void(daily: Daily, *, void: bool) -> None:
    Daily.objects.filter(pk=daily.pk).update(void=void)
    if attempt := daily.deal.games.filter(contends=True).first():
        pushes.leaderboards_changed(attempt)
