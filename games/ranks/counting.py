from collections.abc import Sequence
from typing import NamedTuple

from django.db import connection

from games.db.round_trips import one_round_trip, send
from games.models import Result

LAST = 2**62
"""A penalty behind every result."""


class RankPoint(NamedTuple):
    """A point in the order of one leaderboard."""

    leaderboard: int
    penalty: int = LAST
    arrival: int = 0


def leaderboard_key(
    deal_id: int, *, in_contest: bool, undo_free: bool = False, hint_free: bool = False
) -> int:
    """The trigger `note_rank_change` works out the same number."""
    return 8 * deal_id + 4 * in_contest + 2 * undo_free + hint_free


def fields_of(leaderboard: int) -> dict[str, int | bool]:
    flags = (bool(leaderboard & bit) for bit in (4, 2, 1))
    return {"deal_id": leaderboard // 8, **dict(zip(Result.LEADERBOARD, flags, strict=True))}


_ROWS_AHEAD = """(
    SELECT ahead + (
        SELECT COALESCE(SUM(amount), 0) FROM games_rankchange
        WHERE marker.penalty >= 0 AND leaderboard = %s
            AND (penalty, arrival) < (marker.penalty, marker.arrival)
    ) + (
        SELECT COUNT(*) FROM games_result
        WHERE listed AND deal_id = %s AND in_contest = %s AND undo_free = %s AND hint_free = %s
            AND (penalty, arrival) >= (marker.penalty, marker.arrival)
            AND (penalty, arrival) < (%s, %s)
    )
    FROM (
        SELECT * FROM (
            SELECT penalty, arrival, ahead FROM games_rankmarker
            WHERE leaderboard = %s AND (penalty, arrival) <= (%s, %s)
            ORDER BY penalty DESC, arrival DESC LIMIT 1
        ) nearest
        UNION ALL SELECT -1, 0, 0
        ORDER BY 1 DESC LIMIT 1
    ) marker
)"""


def rows_ahead(points: Sequence[RankPoint]) -> list[int]:
    """The listed results ahead of each. One statement counts them all, as of one moment."""
    params = [
        param
        for leaderboard, *key in points
        for param in (leaderboard, *fields_of(leaderboard).values(), *key, leaderboard, *key)
    ]
    if not points:
        return []
    counts: list[int] = []
    with one_round_trip():
        if connection.vendor == "postgresql":
            # It cannot know how near the marker is, and would spend a second compiling the query.
            send("SET LOCAL jit = off", [])
        sql = f"SELECT {', '.join([_ROWS_AHEAD] * len(points))}"
        send(sql, params, lambda rows: counts.extend(rows[0]))
    return counts
