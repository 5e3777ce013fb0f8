from games.play.visible import VisibleGame
from games.ws.base import JsonSocket


class FollowingSocket(JsonSocket):
    """Keeps its client up to date with one game. It sends nothing twice, and never goes back."""

    latest: VisibleGame | None = None
    shown: VisibleGame | None = None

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
