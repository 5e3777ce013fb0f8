from django.utils.translation import gettext_lazy as _

from games.models import Game
from games.play.refusals import NotFound
from games.play.sharing import find_watched
from games.play.visible import VisibleGame
from games.ws.game_updates import FollowingSocket


class WatchSocket(FollowingSocket):
    """Read-only. It closes when its link moves to another game, which a new socket then shows."""

    def find_game(self) -> Game:
        game = find_watched(self.scope["url_route"]["kwargs"]["key"])
        if self.is_open and game.pk != self.game_id:
            raise NotFound(_("This link now shows another game. Connect again to watch it."))
        self.player_name = game.player.name
        return game

    async def show(self, game: VisibleGame) -> None:
        await self.send_json({"type": "game", **game, "player": self.player_name})
