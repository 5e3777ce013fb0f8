"""Sockets that say that a leaderboard changed. Each viewer then fetches their own page."""

from games.daily.days import find_day, ranked_deal
from games.daily.schedule import topic
from games.play.deal_input import read_deal_path
from games.races.rooms import find_race
from games.rankings import Leaderboard, leaderboard, published_deal
from games.realtime.pushes import deal_group, progress_group
from games.ws.audience import Audience, audience_of
from games.ws.base import JsonSocket, Message


class LeaderboardSocket(JsonSocket):
    async def look(self) -> None:
        await self.send_json({"type": "changed"})


class SharingSocket(LeaderboardSocket):
    """With `?shared`, a viewer in a crowd is sent the first page instead of fetching their own."""

    audience: Audience | None = None
    unsent_page: Leaderboard | None = None

    def read_first_page(self) -> Leaderboard:
        raise NotImplementedError

    def start_listening(self) -> None:
        if self.scope["query_string"] != b"shared":
            return super().start_listening()
        [group] = self.groups
        self.audience = audience_of(self.hub, group, self.read_first_page)
        return self.audience.add(self)

    def stop_listening(self) -> None:
        return self.audience.remove(self) if self.audience else super().stop_listening()

    def offer(self, first_page: Leaderboard) -> None:
        self.unsent_page = first_page
        self.start_telling()

    def has_news(self) -> bool:
        return self.is_stale or self.unsent_page is not None

    async def tell_news(self) -> None:
        page, self.unsent_page = self.unsent_page, None
        if self.is_stale:
            await super().tell_news()
        else:
            await self.send_json({"type": "changed", "crowded": True, "first_page": page})

    async def answer(self, message: Message) -> Message:
        pong = await super().answer(message)
        if self.audience and self.audience.is_crowded:
            self.audience.catch_up()
            return pong | {"crowded": True}
        return pong


class DailySocket(SharingSocket):
    def admit(self) -> list[str]:
        self.day = find_day(self.scope["url_route"]["kwargs"]["day"])
        return [topic(self.day)]

    def read_first_page(self) -> Leaderboard:
        return leaderboard(ranked_deal(self.day), in_contest=True, viewer=None)


class SeedSocket(SharingSocket):
    def admit(self) -> list[str]:
        self.variant, self.seed = read_deal_path(**self.scope["url_route"]["kwargs"])
        return [deal_group(self.variant.id, self.seed)]

    def read_first_page(self) -> Leaderboard:
        return leaderboard(published_deal(self.variant, self.seed), in_contest=False, viewer=None)


class RaceSocket(LeaderboardSocket):
    def admit(self) -> list[str]:
        return [progress_group(find_race(self.scope["url_route"]["kwargs"]["race_id"]).topic)]
