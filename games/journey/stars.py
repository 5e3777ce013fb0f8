"""Stars follow from results, so they need no storage. frontend/src/stats/stars.ts is the twin."""

from typing import Annotated, TypedDict

from accounts.models import User
from games.engine.cards import PACK_SIZE
from games.engine.variants import IRMGARD
from games.journey.levels import levels

PAR_MARGIN = 40
"""How many moves over par still earn the third star."""


class JourneyLevel(TypedDict):
    number: int
    seed: str
    par: int
    stars: Annotated[int, "The caller's best, from 0 to 3."]


class Journey(TypedDict):
    levels: list[JourneyLevel]


def stars_of_win(*, par: int, moves: int, undos: int, hints: int) -> int:
    return 1 if undos or hints else 2 if moves > par + PAR_MARGIN else 3


def journey(player: User | None) -> Journey:
    rows: dict[str, JourneyLevel] = {
        seed: {"number": number, "seed": seed, "par": par, "stars": 0}
        for number, seed, par in levels()
    }
    for seed, moves, undos, hints in _wins(player, list(rows)) if player else []:
        row = rows[seed]
        earned = stars_of_win(par=row["par"], moves=moves, undos=undos, hints=hints)
        row["stars"] = max(row["stars"], earned)
    return {"levels": list(rows.values())}


def _wins(player: User, seeds: list[str]) -> list[tuple[str, int, int, int]]:
    """An assisted win has no result, and so no star."""
    won = player.results.filter(
        deal__variant=IRMGARD.id,
        deal__seed__in=seeds,
        banked=PACK_SIZE,
        in_contest=False,
        undo_free=False,
        game__removed=False,
    )
    return list(won.values_list("deal__seed", "moves", "undos", "hints"))
