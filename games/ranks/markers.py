"""The worker's upkeep of the markers."""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import pairwise

from django.db import connection, transaction
from django.db.models import Q, QuerySet

from games.db.row_mapping import execute, fetch
from games.models import RankChange, RankMarker, Result
from games.ranks.counting import LAST, fields_of

SPACING = 200
"""Rows between new markers. A gap is split when it has grown to twice that."""

# A marker sorts before a change at the same point, which is not ahead of it.
_ADD_CHANGES = """
    WITH added AS (DELETE FROM games_rankchange RETURNING leaderboard, penalty, arrival, amount),
    merged AS (
        SELECT NULL::bigint AS id, * FROM added
        UNION ALL
        SELECT id, leaderboard, penalty, arrival, 0 FROM games_rankmarker
        WHERE leaderboard IN (SELECT leaderboard FROM added)
    ),
    summed AS (
        SELECT id, SUM(amount) OVER (
            PARTITION BY leaderboard ORDER BY penalty, arrival, id NULLS LAST
            ROWS UNBOUNDED PRECEDING
        ) AS amount FROM merged
    ),
    updated AS (
        UPDATE games_rankmarker marker SET ahead = ahead + amount FROM summed
        WHERE marker.id = summed.id AND amount <> 0
    )
    SELECT DISTINCT leaderboard FROM added"""


def update_markers() -> None:
    if not RankChange.objects.exists():
        return
    with _one_moment():
        for (leaderboard,) in fetch(_ADD_CHANGES, []):
            _respace(leaderboard)
    # Every rank reads this table, dead rows and all. Truncating it would hold up the moves.
    execute("VACUUM (TRUNCATE false, SKIP_LOCKED) games_rankchange", [])


def wrong_leaderboards() -> list[int]:
    """Those with a marker that disagrees with the results, which are counted in full."""
    if not RankMarker.objects.exists():
        return []
    with _one_moment():
        changed = [leaderboard for (leaderboard,) in fetch(_ADD_CHANGES, [])]
        look_again(changed)
        marked = RankMarker.objects.values_list("leaderboard", flat=True).distinct()
        return [
            leaderboard
            for leaderboard in marked
            if any(
                _between(first, second).count() != second.ahead - first.ahead
                for first, second in pairwise(_markers_of(leaderboard))
            )
        ]


@transaction.atomic
def forget_markers(leaderboard: int) -> None:
    execute("LOCK TABLE games_rankmarker IN EXCLUSIVE MODE", [])
    RankMarker.objects.filter(leaderboard=leaderboard).delete()
    look_again([leaderboard])


def look_again(leaderboards: list[int]) -> None:
    RankChange.objects.bulk_create(
        RankChange(leaderboard=each, penalty=0, arrival=0, amount=0) for each in leaderboards
    )


@contextmanager
def _one_moment() -> Iterator[None]:
    """The changes that it sees are exactly those of the results that it sees. Moves go on."""
    with transaction.atomic(durable=True), connection.cursor() as cursor:
        cursor.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ")
        # Before any query, since the first one fixes the moment.
        cursor.execute("LOCK TABLE games_rankmarker IN EXCLUSIVE MODE")
        yield


def _markers_of(leaderboard: int) -> list[RankMarker]:
    """With an unsaved one at the start."""
    stored = RankMarker.objects.filter(leaderboard=leaderboard).order_by(*Result.BEST_FIRST)
    return [RankMarker(leaderboard=leaderboard, penalty=-1, arrival=0, ahead=0), *stored]


def _respace(leaderboard: int) -> None:
    markers = _markers_of(leaderboard)
    if len(markers) == 1:
        last = RankMarker(leaderboard=leaderboard, penalty=LAST, arrival=0)
        rows = _between(markers[0], last)
        if not rows[2 * SPACING : 2 * SPACING + 1].exists():
            return
        last.ahead = rows.count()
        last.save()
        markers.append(last)
    idle = [first.pk for first, second in pairwise(markers[1:]) if first.ahead == second.ahead]
    RankMarker.objects.filter(pk__in=idle).delete()
    for first, second in pairwise(markers):
        if second.ahead - first.ahead > 2 * SPACING:
            keys = _between(first, second).values_list(*Result.BEST_FIRST)
            RankMarker.objects.bulk_create(
                RankMarker(leaderboard=leaderboard, penalty=penalty, arrival=arrival, ahead=ahead)
                for ahead, (penalty, arrival) in list(enumerate(keys, first.ahead))[
                    SPACING::SPACING
                ]
            )


def _between(first: RankMarker, second: RankMarker) -> QuerySet[Result]:
    return Result.objects.filter(
        Q(penalty__gt=first.penalty) | Q(arrival__gte=first.arrival),
        Q(penalty__lt=second.penalty) | Q(arrival__lt=second.arrival),
        penalty__range=(first.penalty, second.penalty),
        listed=True,
        **fields_of(first.leaderboard),
    ).order_by(*Result.BEST_FIRST)
