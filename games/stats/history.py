from typing import TypedDict

from accounts.models import User
from games.engine.variants import Variant
from games.play.visible import GameSummary, game_summary

PAGE_SIZE = 50


class History(TypedDict):
    count: int
    results: list[GameSummary]


def history(player: User | None, variant: Variant, *, seed: str | None, page: int) -> History:
    """A player's played games, the latest first."""
    if player is None:
        return {"count": 0, "results": []}
    games = player.games.filter(deal__variant=variant.id, seq__gt=0)
    if seed:
        # Leaving out contests keeps a search by seed from confirming a sealed one.
        games = games.filter(deal__seed=seed, topic="")
    latest_first = games.select_related("deal").defer("cards").order_by("-started_at", "pk")
    on_page = latest_first[(page - 1) * PAGE_SIZE : page * PAGE_SIZE]
    return {"count": games.count(), "results": [game_summary(game) for game in on_page]}
