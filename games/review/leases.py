"""Lets several workers share a queue that is a table, and take over from one that has died."""

from datetime import timedelta
from typing import TypeVar

from django.utils import timezone

from games.models import Analysis, CoachReport

Question = TypeVar("Question", Analysis, CoachReport)


def lease_next(model: type[Question], lease: timedelta) -> Question | None:
    """The row that has waited longest. No other worker takes it until the lease ends."""
    due = model.objects.filter(done=False, due_at__lte=timezone.now()).order_by("due_at")
    while row := due.select_related("game__deal").first():
        unchanged = model.objects.filter(pk=row.pk, due_at=row.due_at)
        row.due_at, row.turns = timezone.now() + lease, row.turns + 1
        if unchanged.update(due_at=row.due_at, turns=row.turns):
            return row
    return None
