"""The worker's job for puzzles."""

import random
from collections import Counter
from datetime import timedelta

from django.db.models import Count
from django.utils import timezone

from games.puzzles.goals import Kind
from games.puzzles.library import all_puzzles, store
from games.puzzles.mining import SEEDS, mine_game

A_DAY = 25


def add_puzzles() -> bool:
    """Mines one game, unless the last 24 hours have brought enough."""
    now, puzzles = timezone.now(), all_puzzles()
    if puzzles.filter(mined_at__gt=now - timedelta(days=1)).count() >= A_DAY:
        return False
    rows = puzzles.values_list("kind", "moves").annotate(count=Count("*"))
    counts = Counter({(Kind(kind), moves): count for kind, moves, count in rows})
    store(list(mine_game(random.choice(SEEDS), counts)), mined_at=now)
    return True
