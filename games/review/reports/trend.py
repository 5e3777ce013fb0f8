"""A player's accuracy over their latest reports, and the mistake that they make most."""

from collections import Counter
from collections.abc import Iterable
from typing import Annotated, Any, TypedDict

from accounts.models import User
from games.engine.variants import Variant
from games.json_types import Timestamp, UuidText
from games.play.visible import timestamp
from games.review.reports.wording import advice_text

LATEST = 50


class GameAccuracy(TypedDict):
    id: UuidText
    played_at: Annotated[Timestamp, "When the game began."]
    accuracy: int


class CommonestMistake(TypedDict):
    code: Annotated[str, "That of the reason which these mistakes share."]
    text: Annotated[str, "A sentence of advice, in the request's language."]
    count: Annotated[int, "How often it was made in these games."]


class AccuracyTrend(TypedDict):
    games: Annotated[list[GameAccuracy], "The latest 50 with an accuracy, oldest first."]
    commonest_mistake: CommonestMistake | None


def accuracy_trend(player: User | None, variant: Variant) -> AccuracyTrend:
    if player is None:
        return {"games": [], "commonest_mistake": None}
    judged = player.coach_reports.filter(variant=variant.id, accuracy__isnull=False)
    columns = judged.values("game", "game__origin", "played_at", "accuracy", "mistakes")
    latest = list(columns.order_by("-played_at")[:LATEST])
    return {
        "games": [_game_accuracy(report) for report in reversed(latest)],
        "commonest_mistake": _commonest_mistake(latest),
    }


def _game_accuracy(report: Any) -> GameAccuracy:
    return {
        "id": str(report["game"]),
        "played_at": timestamp(report["played_at"]),
        "accuracy": report["accuracy"],
    }


def _commonest_mistake(latest_first: Iterable[Any]) -> CommonestMistake | None:
    """Of two that are as common, the one made more recently."""
    # A fork repeats its game's first moves, and a mistake among those was made only once.
    made = dict.fromkeys(
        (report["game__origin"] or report["game"], mistake["number"], mistake["code"])
        for report in latest_first
        for mistake in report["mistakes"]
    )
    for code, count in Counter(code for *_, code in made if code).most_common(1):
        return {"code": code, "text": advice_text(code), "count": count}
    return None
