"""Rates contests in the order in which they closed, and again from wherever one has changed."""

import time
from collections.abc import Collection, Iterator
from datetime import UTC, datetime, timedelta
from uuid import UUID

from django.db import connection, transaction
from django.db.models import Max, OuterRef, Q, QuerySet, Subquery
from django.utils import timezone

from accounts.models import User
from games.models import Lock, Place, RatedContest, Rating, StaleRatings
from games.ratings.ranks import closed_contests, ranks_in
from games.ratings.skill import Skill, skills_after

LOCK = "ratings"
BEGINNING = datetime(2000, 1, 1, tzinfo=UTC)
SETTLING = timedelta(seconds=30)
"""A move that was in time may still be committing just after the close."""
LOOK_BACK = timedelta(minutes=10)
AT_A_TIME = 500
SQLITE_REST_SECONDS = 0.15
LOCK_SECONDS = 0.2
"""A deletion waits for the lock, so it is soon given up."""


def rate_contests() -> bool:
    """The worker's job. Returns False if the ratings are up to date."""
    did_work = _rate_some()
    if did_work and connection.vendor == "sqlite" and not connection.in_atomic_block:
        # It has one lock for all writers, who only look now and then whether it is free.
        time.sleep(SQLITE_REST_SECONDS)
    return did_work


@transaction.atomic
def _rate_some() -> bool:
    Lock.hold(LOCK)
    _note_changes()
    stale = RatedContest.objects.filter(is_stale=True).order_by(*RatedContest.IN_ORDER)
    waiting, stop_at = list(stale[:AT_A_TIME]), time.monotonic() + LOCK_SECONDS
    for contest in waiting:
        _rate(contest)
        if time.monotonic() > stop_at:
            break
    return bool(waiting)


def is_up_to_date() -> bool:
    return not (
        StaleRatings.objects.exists() or RatedContest.objects.filter(is_stale=True).exists()
    )


def _note_changes() -> None:
    latest = RatedContest.objects.aggregate(latest=Max("closed_at"))["latest"]
    since = latest - LOOK_BACK if latest else BEGINNING
    known = set(RatedContest.objects.filter(closed_at__gte=since).values_list("pk", flat=True))
    closed = closed_contests(since, timezone.now() - SETTLING)
    new = [contest for contest in closed if contest.topic not in known]
    RatedContest.objects.bulk_create(new, batch_size=AT_A_TIME)
    notes = dict(StaleRatings.objects.values_list("pk", "since")[:AT_A_TIME])
    if moments := [*notes.values(), *(contest.closed_at for contest in new)]:
        RatedContest.objects.filter(closed_at__gte=min(moments)).update(is_stale=True)
        StaleRatings.objects.filter(pk__in=notes).delete()


def _rate(contest: RatedContest) -> None:
    ranks, at = ranks_in(contest), contest.closed_at
    earlier = Place.objects.filter(Q(closed_at__lt=at) | Q(closed_at=at, contest__lt=contest.pk))
    skills = skills_after(contest.topic, ranks, dict(_latest_skills(earlier, ranks)))
    affected = {*ranks, *contest.places.values_list("player", flat=True)}
    contest.places.all().delete()
    shared = {"contest": contest, "closed_at": at, "players": len(ranks)}
    Place.objects.bulk_create(
        (
            Place(player_id=p, rank=rank, **shared, **skills[p]._asdict())
            for p, rank in ranks.items()
        ),
        batch_size=AT_A_TIME,
    )
    for some in _in_batches(affected):
        Rating.objects.filter(player__in=some).delete()
    current = _latest_skills(Place.objects.all(), affected)
    Rating.objects.bulk_create(
        [
            Rating(player_id=player, **skill._asdict())
            for player, skill in current
            if skill.contests
        ],
        batch_size=AT_A_TIME,
    )
    RatedContest.objects.filter(pk=contest.pk).update(is_stale=False, is_in_month=False)


def _latest_skills(
    places: QuerySet[Place], players: Collection[UUID]
) -> Iterator[tuple[UUID, Skill]]:
    latest = places.filter(player=OuterRef("pk")).order_by("-closed_at", "-contest_id")
    for some in _in_batches(players):
        ids = User.objects.filter(pk__in=some).annotate(place=Subquery(latest.values("pk")[:1]))
        rows = Place.objects.filter(pk__in=ids.values("place"))
        for player, mu, sigma, count in rows.values_list("player", "mu", "sigma", "contests"):
            yield player, Skill(mu, sigma, count)


def _in_batches(players: Collection[UUID]) -> Iterator[list[UUID]]:
    listed = list(players)
    return (listed[start : start + AT_A_TIME] for start in range(0, len(listed), AT_A_TIME))
