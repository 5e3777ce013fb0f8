"""Which contests are rated, and where each account came in one."""

from collections.abc import Iterator
from datetime import datetime, timedelta
from uuid import UUID

from django.db.models import Count, F, Q
from django.db.models.functions import Coalesce

from games import contests
from games.models import Daily, Race, RatedContest, Result

LONGEST_RACE = timedelta(minutes=Race.MOST_MINUTES)


def closed_contests(since: datetime, until: datetime) -> Iterator[RatedContest]:
    """Unsaved. A challenge is left out, since a friend can tell another its cards."""
    dailies = Daily.objects.filter(deal__sealed_until__range=(since, until))
    for day, closed_at in dailies.values_list("day", F("deal__sealed_until")):
        yield RatedContest(topic=f"daily.{day}", closed_at=closed_at, day=day)
    races = Race.objects.exclude(kind=Race.Kind.CHALLENGE).annotate(
        closed_at=Coalesce("ends_at", "deal__sealed_until")
    )
    closed = races.filter(starts_at__gte=since - LONGEST_RACE, closed_at__range=(since, until))
    accounts = Count("seats", filter=Q(seats__game__guest_at_close=False))
    rivals = closed.annotate(accounts=accounts).filter(accounts__gt=1)
    for pk, closed_at in rivals.values_list("pk", "closed_at"):
        yield RatedContest(topic=f"{Race.TOPIC_PREFIX}{pk}", closed_at=closed_at)


def ranks_in(contest: RatedContest) -> dict[UUID, int]:
    if contest.day:
        rows = contests.daily_rows().filter(deal__daily__day=contest.day)
        players = rows.order_by(*Result.BEST_FIRST).values_list("player", flat=True)
        return {player: rank for rank, player in enumerate(players, 1)}
    race = Race.objects.get(pk=contest.topic.removeprefix(Race.TOPIC_PREFIX))
    seats = [
        seat
        for seat in contests.race_seats(race)
        if seat.game
        and not any(getattr(seat.game, field) for field in contests.HIDDEN_FROM_DAILY)
        and not seat.is_second
    ]
    ranks = {result.player_id: n for n, result in enumerate(contests.race_results(seats), 1)}
    # Those who saw the cards and banked none come last, or leaving would protect a rating.
    return {seat.player_id: ranks.get(seat.player_id, len(ranks) + 1) for seat in seats}
