from django.db import transaction

from accounts.models import User
from games.models import Game
from games.play import pushes
from games.play.access import lock_player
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
