"""Sockets that say only that a leaderboard changed. Each viewer then fetches their own page."""

from games.daily.days import find_day
from games.daily.schedule import topic
from games.play.deal_input import read_deal_path
from games.races.rooms import find_race
from games.realtime.pushes import deal_group, progress_group
from games.ws.base import JsonSocket


class LeaderboardSocket(JsonSocket):
    async def look(self) -> None:
        await self.send_json({"type": "changed"})


class DailySocket(LeaderboardSocket):
    def admit(self) -> list[str]:
        return [topic(find_day(self.scope["url_route"]["kwargs"]["day"]))]


class SeedSocket(LeaderboardSocket):
    def admit(self) -> list[str]:
        variant, seed = read_deal_path(**self.scope["url_route"]["kwargs"])
        return [deal_group(variant.id, seed)]


class RaceSocket(LeaderboardSocket):
    def admit(self) -> list[str]:
        return [progress_group(find_race(self.scope["url_route"]["kwargs"]["race_id"]).topic)]
