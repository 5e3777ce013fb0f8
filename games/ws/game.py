import time

from accounts.sessions import find_socket_player
from games.models import Game
from games.play import pushes, rates
from games.play.access import own_game
from games.play.append import append_moves
from games.play.batches import parse_batch
from games.play.refusals import NotFound
from games.play.visible import VisibleGame, visible_game
from games.ws.base import JsonSocket, Message, in_thread

ACCESS_ENDED = 4403
TRUST_SECONDS = 30
"""How long a session is trusted without a look, in case the push that ended it was lost."""


class GameSocket(JsonSocket):
    def find_game(self) -> Game:
        game_id = self.scope["url_route"]["kwargs"]["game_id"]
        game = own_game(find_socket_player(self.scope), game_id)
        self.trusted_until = time.monotonic() + TRUST_SECONDS
        return game

    def admit(self) -> list[str]:
        game = self.find_game()
        self.game_id, self.player_id = game.pk, game.player_id
        self.sent_seq = -1
        return [pushes.game_group(game.pk), pushes.player_group(game.player)]

    async def greet(self) -> None:
        if game := await self.game_if_still_allowed():
            await self.send_json({"type": "game", **visible_game(game)})

    async def answer(self, message: Message) -> Message:
        if message.get("type") == "moves":
            game = await in_thread(self.append, message)
            self.sent_seq = max(self.sent_seq, game["seq"])
            return {"type": "game", **game, "ack": True}
        pong = await super().answer(message)
        # The seq lets a client notice a push that it missed.
        return {**pong, "seq": await in_thread(self.current_seq)}

    def append(self, message: Message) -> VisibleGame:
        if time.monotonic() > self.trusted_until:
            self.find_game()
        rates.spend(rates.APPENDS, self.player_id)
        batch = parse_batch(message)
        return append_moves(player_id=self.player_id, game_id=self.game_id, batch=batch)

    def current_seq(self) -> int:
        rates.spend(rates.APPENDS, self.player_id)
        return self.find_game().seq

    async def pushed(self, message: Message) -> None:
        if message["type"] == "recheck":
            await self.game_if_still_allowed()
        elif message["seq"] > self.sent_seq:
            self.sent_seq = message["seq"]
            await self.send_json(message)

    async def game_if_still_allowed(self) -> Game | None:
        try:
            return await in_thread(self.find_game)
        except NotFound:
            await self.close(ACCESS_ENDED)
            return None
