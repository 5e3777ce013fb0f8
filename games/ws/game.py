import time

from accounts.sessions import find_socket_player
from games.models import Game
from games.play import pushes, rates
from games.play.access import own_game
from games.play.append import Append
from games.play.batches import parse_batch
from games.play.visible import visible_game
from games.ws.base import Message
from games.ws.commits import commit
from games.ws.following import FollowingSocket
from games.ws.threads import in_thread

TRUST_SECONDS = 30
"""How long a session is trusted without a look, in case the push that ended it was lost."""


class GameSocket(FollowingSocket):
    def find_game(self) -> Game:
        game_id = self.scope["url_route"]["kwargs"]["game_id"]
        game = own_game(find_socket_player(self.scope), game_id)
        self.trusted_until = time.monotonic() + TRUST_SECONDS
        return game

    def admit(self) -> list[str]:
        game = self.find_game()
        self.game_id, self.player_id = game.pk, game.player_id
        self.credit = rates.Credit()
        return [pushes.game_group(game.pk), pushes.player_group(game.player)]

    async def look(self) -> None:
        self.note(visible_game(await in_thread(self.find_game)))

    async def answer(self, message: Message) -> Message:
        if message.get("type") == "moves":
            return await self.append(message)
        pong = await super().answer(message)
        await self.spend()
        # The seq lets a client notice a push that it missed.
        return {**pong, "seq": (await in_thread(self.find_game)).seq}

    async def append(self, message: Message) -> Message:
        if time.monotonic() > self.trusted_until:
            await in_thread(self.find_game)
        await self.spend()
        game = await commit(Append(self.player_id, self.game_id, parse_batch(message)))
        self.note(game)
        self.shown = game
        return {"type": "game", **game, "ack": True}

    async def spend(self) -> None:
        if not self.credit.take():
            await in_thread(self.credit.renew_and_take, rates.APPENDS, self.player_id)
