import time

from accounts.sessions import Credentials
from games.models import Game
from games.play import rates
from games.play.append import Append
from games.play.batches import parse_batch
from games.ws.base import Message
from games.ws.game_updates import TRUST_SECONDS as TRUST_SECONDS
from games.ws.game_updates import FollowingSocket
from games.ws.group_commit import commit
from games.ws.own_game import find_own_game


class GameSocket(FollowingSocket):
    def admit(self) -> list[str]:
        self.credentials = Credentials.of_socket(self.scope)
        self.credit = rates.PrepaidAllowance()
        return super().admit()

    def find_game(self) -> Game:
        game_id = self.scope["url_route"]["kwargs"]["game_id"]
        return find_own_game(self.credentials, game_id)

    async def answer(self, message: Message) -> Message:
        if message.get("type") == "moves":
            return await self.append(message)
        await self.spend()
        return await super().answer(message)

    async def append(self, message: Message) -> Message:
        if time.monotonic() > self.trusted_until:
            await self.in_turn(self.check_access)
        await self.spend()
        append = Append(self.player_id, self.game_id, parse_batch(message))
        game = await commit(append, run_alone=self.in_turn)
        self.note(game)
        self.shown = game
        return {"type": "game", **game, "ack": True}

    async def spend(self) -> None:
        if not self.credit.take():
            await self.in_turn(self.credit.renew_and_take, rates.APPENDS, self.player_id)
