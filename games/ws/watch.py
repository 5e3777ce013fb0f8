from games.models import Game
from games.play import pushes
from games.play.audience import find_watched
from games.play.visible import VisibleGame, visible_game
from games.ws.base import Message
from games.ws.following import FollowingSocket
from games.ws.threads import in_thread


class WatchSocket(FollowingSocket):
    """Read-only."""

    def find_game(self) -> Game:
        game = find_watched(self.scope["url_route"]["kwargs"]["key"])
        self.player_name = game.player.name
        return game

    def admit(self) -> list[str]:
        game = self.find_game()
        return [pushes.game_group(game.pk), pushes.player_group(game.player)]

    async def look(self) -> None:
        self.note(visible_game(await in_thread(self.find_game)))

    async def show(self, game: VisibleGame) -> None:
        await self.send_json({"type": "game", **game, "player": self.player_name})

    async def answer(self, message: Message) -> Message:
        pong = await super().answer(message)
        return {**pong, "seq": (await in_thread(self.find_game)).seq}
