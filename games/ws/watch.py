from games.models import Game
from games.play.audience import find_watched
from games.play.visible import VisibleGame
from games.ws.following import FollowingSocket


class WatchSocket(FollowingSocket):
    """Read-only."""

    def find_game(self) -> Game:
        game = find_watched(self.scope["url_route"]["kwargs"]["key"])
        self.player_name = game.player.name
        return game

    async def show(self, game: VisibleGame) -> None:
        await self.send_json({"type": "game", **game, "player": self.player_name})
