from uuid import UUID

from django.utils.translation import gettext_lazy as _

from accounts.models import User
from games.models import Game
from games.play.refusals import NotFound

NO_SUCH_GAME = _("There is no such game among yours.")


def own_game(player: User | None, game_id: UUID) -> Game:
    """Another player's game gets the same answer as one that does not exist."""
    if player and player.may_play:
        for game in Game.objects.select_related("deal").filter(pk=game_id, player=player):
            game.player = player
            return game
    raise NotFound(NO_SUCH_GAME)


def lock_player(player_id: UUID) -> User:
    """The player as they are now, held until the transaction ends.

    Every write to a player's games, results or statistics takes this one lock first. That
    settles racing appends, and an append that races a merge or a ban, with no deadlock.
    """
    return User.objects.select_for_update(no_key=True).get(pk=player_id)


def lock_owner(game: Game) -> User:
    """The lock of the game's player, even if a guest has signed in since the game was read."""
    player = lock_player(game.player_id)
    return lock_player(player.merged_into_id) if player.merged_into_id else player
