import time
from uuid import UUID

from accounts.sessions import Credentials
from games.db.row_mapping import Row
from games.models import Game
from games.play.visible import VisibleGame, visible_game
from games.realtime import pushes
from games.ws.base import JsonSocket, Message
from games.ws.heartbeats import read_state

TRUST_SECONDS = 30
"""A mover's access is checked again this often, in case the push that ended it was lost."""


class FollowingSocket(JsonSocket):
    """Sends a game at each change, never repeating a state or sending an older one."""

    latest: VisibleGame | None = None
    shown: VisibleGame | None = None
    credentials = Credentials()
    permissions: Row | None = None
    game_id: UUID
    player_id: UUID

    def find_game(self) -> Game:
        """Raises NotFound unless the client may see it. Runs in a thread."""
        raise NotImplementedError

    def admit(self) -> list[str]:
        self.trusted_until = time.monotonic() + TRUST_SECONDS
        game = self.find_game()
        self.game_id, self.player_id = game.pk, game.player_id
        return [pushes.game_group(game.pk), pushes.player_group(game.player)]

    async def look(self) -> None:
        self.note(visible_game(await self.in_turn(self.find_game)))

    async def answer(self, message: Message) -> Message:
        pong = await super().answer(message)
        seq, permissions = await read_state(self.game_id, self.credentials)
        if permissions != self.permissions:
            # They were read first, so a change made during this check is noticed next time.
            seq, self.permissions = await self.in_turn(self.check_access), permissions
        self.trusted_until = time.monotonic() + TRUST_SECONDS
        # The seq lets a client notice a push that it missed.
        return {**pong, "seq": seq}

    def check_access(self) -> int:
        """The game's seq, if the client may still see it."""
        seq = self.find_game().seq
        self.trusted_until = time.monotonic() + TRUST_SECONDS
        return seq

    def note(self, game: VisibleGame) -> None:
        if self.latest is None or game["seq"] >= self.latest["seq"]:
            self.latest = game

    def hear(self, game: VisibleGame | None) -> None:
        if game is None:
            super().hear(game)
        else:
            self.note(game)
            self.start_telling()

    def has_news(self) -> bool:
        return self.is_stale or self.latest != self.shown

    async def tell_news(self) -> None:
        if self.is_stale:
            await super().tell_news()
        if self.latest and self.latest != self.shown:
            self.shown = self.latest
            await self.show(self.latest)

    async def show(self, game: VisibleGame) -> None:
        await self.send_json({"type": "game", **game})
