import asyncio

from games.play import pushes
from games.play.audience import find_watched, watched_game
from games.play.refusals import NotFound
from games.ws.base import JsonSocket, Message, in_thread
from games.ws.game import ACCESS_ENDED


class WatchSocket(JsonSocket):
    """Read-only. A watcher who falls behind skips to the latest position."""

    latest: Message | None = None
    sending: asyncio.Task[None] | None = None

    def admit(self) -> list[str]:
        self.key = self.scope["url_route"]["kwargs"]["key"]
        game = find_watched(self.key)
        return [pushes.game_group(game.pk), pushes.player_group(game.player)]

    async def greet(self) -> None:
        try:
            game = await in_thread(find_watched, self.key)
        except NotFound:
            return await self.close(ACCESS_ENDED)
        await self.pushed({"type": "game", **watched_game(game)})

    async def answer(self, message: Message) -> Message:
        pong = await super().answer(message)
        return {**pong, "seq": (await in_thread(find_watched, self.key)).seq}

    async def pushed(self, message: Message) -> None:
        if message["type"] == "recheck":
            return await self.greet()
        self.latest = message
        if self.sending is None or self.sending.done():
            self.sending = asyncio.create_task(self._send_latest())

    async def _send_latest(self) -> None:
        while self.latest:
            message, self.latest = self.latest, None
            await self.send_json(message)
