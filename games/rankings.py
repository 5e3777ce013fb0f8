from typing import Annotated, NotRequired, TypedDict

from django.db.models import Count, Q, QuerySet

from accounts.models import User
from games import contests
from games.engine.variants import Variant
from games.json_types import UuidText
from games.models import Deal, Proof, Result
from games.ranks.counting import RankPoint, leaderboard_key, rows_ahead

PAGE_SIZE = 50


class LeaderboardRow(TypedDict):
    rank: int
    player: str | None
    banked: int
    moves: int
    undos: int
    hints: Annotated[int | None, "Shown by then. Null if none is known of and no count was sent."]
    all_hints_counted: Annotated[bool, "False if a move came with no count, so there may be more."]
    seconds: float | None
    replay: Annotated[UuidText | None, "Null while the deal is sealed."]


class Leaderboard(TypedDict):
    count: int
    results: list[LeaderboardRow]
    me: LeaderboardRow | None
    par: Annotated[int | None, "The solver's best known win, in moves."]
    final: NotRequired[Annotated[bool, "True once a daily has closed; else absent."]]


def published_deal(variant: Variant, seed: str) -> Deal | None:
    deal = Deal.objects.filter(variant=variant.id, seed=seed).first()
    # Rows on a sealed seed's leaderboard would confirm a guess at it.
    return deal if deal and not deal.is_sealed else None


def par_of(deal: Deal | None) -> int | None:
    return Proof.objects.filter(deal=deal).values_list("par", flat=True).first() if deal else None


def leaderboard(
    deal: Deal | None,
    *,
    in_contest: bool,
    viewer: User | None,
    page: int = 1,
    undo_free: bool = False,
    hint_free: bool = False,
    among: QuerySet[User] | None = None,
) -> Leaderboard:
    """`hint_free` leaves out undo as well."""
    if deal is None:
        return {"count": 0, "results": [], "me": None, "par": None}
    results = deal.results.filter(
        in_contest=in_contest, undo_free=undo_free or hint_free, hint_free=hint_free
    ).order_by(*Result.BEST_FIRST)
    listed = results.filter(listed=True)
    if among is not None:
        listed = listed.filter(player__in=among)
    skipped = (page - 1) * PAGE_SIZE
    on_page = listed.select_related("player")[skipped : skipped + PAGE_SIZE]
    own = contests.own_results(viewer, results, in_contest=in_contest).first() if viewer else None
    if among is None:
        key = leaderboard_key(
            deal.pk, in_contest=in_contest, undo_free=undo_free or hint_free, hint_free=hint_free
        )
        count, ahead = _count_from_markers(key, own)
    else:
        count, ahead = _count_rows(listed, own)
    board: Leaderboard = {
        "count": count,
        "results": [_row(result, rank) for rank, result in enumerate(on_page, skipped + 1)],
        "me": _row(own, ahead + 1) if own else None,
        "par": par_of(deal),
    }
    if in_contest and contests.is_final(deal):
        board["final"] = True
    return board


def _count_from_markers(key: int, own: Result | None) -> tuple[int, int]:
    """All rows of a whole leaderboard, and those ahead of `own`."""
    if own is None:
        return rows_ahead([RankPoint(key)])[0], 0
    count, ahead = rows_ahead([RankPoint(key), RankPoint(key, own.penalty, own.arrival)])
    return count, ahead


def _count_rows(listed: QuerySet[Result], own: Result | None) -> tuple[int, int]:
    """All of them, and those ahead of `own`, in one pass along the index."""
    if own is None:
        return listed.count(), 0
    is_ahead = Q(penalty__lt=own.penalty) | Q(penalty=own.penalty, arrival__lt=own.arrival)
    counts = listed.aggregate(all=Count("*"), ahead=Count("penalty", filter=is_ahead))
    return counts["all"], counts["ahead"]


def _row(result: Result, rank: int) -> LeaderboardRow:
    return {
        "rank": rank,
        "player": result.player.name,
        "banked": result.banked,
        "moves": result.moves,
        "undos": result.undos,
        "hints": result.hints if result.hints or result.all_hints_counted else None,
        "all_hints_counted": result.all_hints_counted,
        "seconds": result.seconds,
        "replay": None if result.deal.is_sealed else str(result.game_id),
    }
