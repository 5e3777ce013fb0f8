"""Works all ratings out afresh, and compares them with those that are stored."""

import math
from functools import partial
from uuid import UUID

from django.db import transaction

from games.models import Lock, RatedContest, Rating
from games.ratings.changes import contests_changed
from games.ratings.jobs import BEGINNING, LOCK, is_up_to_date
from games.ratings.ranks import ranks_in
from games.ratings.skill import Skill, skills_after


def rebuilt_skills() -> dict[UUID, Skill]:
    skills: dict[UUID, Skill] = {}
    for contest in RatedContest.objects.order_by(*RatedContest.IN_ORDER):
        skills |= skills_after(contest.topic, ranks_in(contest), skills)
    return {player: skill for player, skill in skills.items() if skill.contests}


def ratings_disagree() -> bool:
    """False too while the worker has changes to catch up with. It takes no lock unless in doubt."""
    if not _disagree():
        return False
    with transaction.atomic():
        Lock.hold(LOCK)
        return _disagree()


rate_all_again = partial(contests_changed, BEGINNING)


def _disagree() -> bool:
    if not is_up_to_date():
        return False
    rebuilt, stored = rebuilt_skills(), Rating.objects.in_bulk()
    agree = rebuilt.keys() == stored.keys() and all(
        math.isclose(skill.mu, stored[player].mu, abs_tol=1e-6) for player, skill in rebuilt.items()
    )
    return not agree and is_up_to_date()
