"""A deal's record is the win at the top of its leaderboard.

Records are read from the leaderboards and never stored, so a ban, removal or deletion cannot
leave one stale, and a move does no work for them. The site-wide lists look only at the latest
results, and a player's own at their own, so neither slows down as the site grows.
"""

from datetime import datetime
from typing import NamedTuple

from django.db.models import Count, Exists, Func, OuterRef, QuerySet, Subquery, Window

from accounts.models import User
from games import contests
from games.engine.cards import PACK_SIZE
from games.models import Deal, Entry, Result

LATEST_RESULTS = 20_000
SHOWN = 10


class Record(NamedTuple):
    result: Result
    set_at: datetime


class BeatenRecord(NamedTuple):
    own: Result
    record: Record


class PlayedDeal(NamedTuple):
    deal: Deal
    players: int
    leader: Result


def leader_of(variant: str, seed: str) -> Result | None:
    rows = _published(_rows()).filter(deal__variant=variant, deal__seed=seed)
    return rows.select_related("player").order_by(*Result.BEST_FIRST).first()


def newest_records() -> list[Record]:
    wins = _published(_latest_rows()).filter(banked=PACK_SIZE)
    newest = wins.filter(pk=_leader()).order_by("-arrival").values_list("pk", flat=True)
    return list(_records(list(newest[:SHOWN])).values())


def most_played() -> list[PlayedDeal]:
    by_deal = _latest_rows().exclude(deal__in=contests.sealed_deals()).values("deal")
    busiest = by_deal.annotate(players=Count("pk")).order_by("-players", "-deal")[:SHOWN]
    rows = _rows().filter(deal=OuterRef("pk"))
    deals = Deal.objects.filter(pk__in=[row["deal"] for row in busiest]).annotate(
        players=count_of(rows),
        leader=Subquery(rows.order_by(*Result.BEST_FIRST).values("pk")[:1]),
    )
    ranked = list(deals.order_by("-players", "-pk"))
    leaders = Result.objects.select_related("player").in_bulk([deal.leader for deal in ranked])
    return [
        PlayedDeal(deal, deal.players, leaders[deal.leader])
        for deal in ranked
        if deal.leader in leaders
    ]


def records_held(player: User) -> tuple[int, list[Record]]:
    """How many, and the newest."""
    held = _wins_of(player).filter(pk=_leader()).annotate(total=Window(Count("pk")))
    newest = dict(held.order_by("-arrival").values_list("pk", "total")[:SHOWN])
    return max(newest.values(), default=0), list(_records(list(newest)).values())


def beaten_records(player: User) -> list[BeatenRecord]:
    """Wins that led their leaderboard when they were made and no longer do, the latest first."""
    # A rival's row may have replaced an earlier win of theirs that was already better.
    rivals_earlier_win = Result.objects.filter(
        contests.not_hidden(contests.HIDDEN_FROM_SEED),
        player=OuterRef("player"),
        deal=OuterRef("deal"),
        in_contest=False,
        penalty__lte=OuterRef(OuterRef("penalty")),
        arrival__lt=OuterRef(OuterRef("arrival")),
    )
    led_before = _rows().filter(
        Exists(rivals_earlier_win), deal=OuterRef("deal"), penalty__lte=OuterRef("penalty")
    )
    overtaken = _wins_of(player).exclude(pk=_leader()).filter(~Exists(led_before))
    latest = overtaken.annotate(leader=_leader(), beaten=_leader("arrival")).order_by("-beaten")
    own_wins = list(latest[:SHOWN])
    records = _records([own.leader for own in own_wins])
    return [BeatenRecord(own, records[own.leader]) for own in own_wins if own.leader in records]


def count_of(results: QuerySet[Result]) -> Subquery:
    # Count() would group the rows. Counting an indexed column leaves the table unread.
    return Subquery(results.values(count=Func("penalty", function="COUNT")))


def _rows() -> QuerySet[Result]:
    # The index gives them in order only if every field of the leaderboard is named.
    return Result.objects.filter(listed=True, in_contest=False, undo_free=False, hint_free=False)


def _latest_rows() -> QuerySet[Result]:
    latest_first = Result.objects.order_by("-pk").values_list("pk", flat=True)
    return _rows().filter(pk__gt=next(iter(latest_first[LATEST_RESULTS : LATEST_RESULTS + 1]), 0))


def _wins_of(player: User) -> QuerySet[Result]:
    return _published(_rows()).filter(player=player, banked=PACK_SIZE)


def _published(results: QuerySet[Result]) -> QuerySet[Result]:
    return results.exclude(deal__in=contests.sealed_deals())


def _leader(field: str = "pk") -> Subquery:
    rows = _rows().filter(deal=OuterRef("deal"))
    return Subquery(rows.order_by(*Result.BEST_FIRST).values(field)[:1])


def _records(result_ids: list[int]) -> dict[int, Record]:
    winning_move = Entry.objects.filter(game=OuterRef("game"), number=OuterRef("moves"))
    results = Result.objects.filter(pk__in=result_ids).select_related("player", "deal")
    dated = results.annotate(set_at=Subquery(winning_move.values("committed_at")))
    return {result.pk: Record(result, result.set_at) for result in dated.order_by("-arrival")}
