"""Open deals proved winnable, by variant and difficulty."""

from typing import Annotated, TypedDict, cast

from django.db.models import Exists, OuterRef, QuerySet

from accounts.models import User
from games.engine.variants import Variant
from games.json_types import OneOf
from games.models import Game, Proof

DRAWN_PER_DIFFICULTY = 5


class WinnableDeal(TypedDict):
    seed: str
    difficulty: Annotated[str, OneOf(Proof.DIFFICULTIES)]
    par: int


def winnable_proofs(variant: Variant) -> QuerySet[Proof]:
    # Only short seeds, whose leaderboards players share. Long ones are contests' or hand-picked.
    return Proof.objects.filter(
        deal__variant=variant.id, deal__seed__regex=r"^.{1,5}$", difficulty__gt=""
    )


def draw_winnable(variant: Variant, player: User | None) -> list[WinnableDeal]:
    """A few deals of each difficulty that the player has not played."""
    proofs = winnable_proofs(variant)
    if player:
        proofs = proofs.exclude(Exists(Game.objects.filter(deal=OuterRef("deal"), player=player)))
    # A proof that has a difficulty always has a par.
    return [
        {"seed": seed, "difficulty": difficulty, "par": cast(int, par)}
        for difficulty in Proof.DIFFICULTIES
        for seed, par in proofs.filter(difficulty=difficulty)
        .order_by("?")
        .values_list("deal__seed", "par")[:DRAWN_PER_DIFFICULTY]
    ]
