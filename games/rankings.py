from typing import TypedDict

from django.db.models import Q, QuerySet

from accounts.models import User
from games.engine.variants import Variant
from games.models import Deal, Result

PAGE_SIZE = 50


class Row(TypedDict):
    rank: int
    player: str | None
    banked: int
    moves: int
    undos: int
    seconds: float | None


class Leaderboard(TypedDict):
    count: int
    results: list[Row]
    me: Row | None


def seed_results(variant: Variant, seed: str) -> QuerySet[Result]:
    deal = Deal.objects.filter(variant=variant.id, seed=seed).first()
    # Rows on a sealed seed's leaderboard would confirm a guess at it.
    if deal is None or deal.is_sealed:
        return Result.objects.none()
    return deal.results.filter(in_contest=False)


def contest_results(deal: Deal | None) -> QuerySet[Result]:
    return deal.results.filter(in_contest=True) if deal else Result.objects.none()


def leaderboard(
    results: QuerySet[Result], *, viewer: User | None, page: int = 1, undo_free: bool = False
) -> Leaderboard:
    results = results.filter(undo_free=undo_free).order_by(*Result.BEST_FIRST)
    listed = results.filter(listed=True)
    skipped = (page - 1) * PAGE_SIZE
    on_page = listed.select_related("player")[skipped : skipped + PAGE_SIZE]
    own = results.filter(player=viewer, game__removed=False).first() if viewer else None
    return {
        "count": listed.count(),
        "results": [_row(result, rank) for rank, result in enumerate(on_page, skipped + 1)],
        "me": _row(own, _rank_among(listed, own)) if own else None,
    }


def _rank_among(listed: QuerySet[Result], own: Result) -> int:
    ahead = listed.filter(penalty__lte=own.penalty).filter(
        Q(penalty__lt=own.penalty) | Q(arrival__lt=own.arrival)
    )
    return ahead.count() + 1


def _row(result: Result, rank: int) -> Row:
    return {
        "rank": rank,
        "player": result.player.name,
        "banked": result.banked,
        "moves": result.moves,
        "undos": result.undos,
        "seconds": result.seconds,
    }
