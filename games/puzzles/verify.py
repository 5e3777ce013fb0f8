"""Replays a player's puzzles, and checks what is stored about them."""

import math
from collections.abc import Iterator
from functools import partial

from accounts.models import User
from games.models import BestRush
from games.puzzles.attempts import is_solution
from games.puzzles.ratings import rate_again, stored_rating, worked_out
from games.puzzles.rush import score_of
from games.stats.verify import Fault, run_check


def audit_puzzles(player: User, *, repair: bool) -> list[Fault]:
    # In this order, since a rating follows from the verdicts.
    checks = (_check_verdicts, _check_ratings, _check_rush)
    return [fault for check in checks for fault in run_check(check, player, repair=repair)]


def _check_verdicts(player: User) -> Iterator[Fault]:
    for attempt in player.puzzle_attempts.select_related("puzzle"):
        if (solved := is_solution(attempt.puzzle, attempt.moves)) != attempt.solved:
            yield Fault(
                f"Player {player.pk}: the verdict on puzzle {attempt.puzzle_id} is wrong.",
                partial(player.puzzle_attempts.filter(pk=attempt.pk).update, solved=solved),
            )


def _check_ratings(player: User) -> Iterator[Fault]:
    for attempt, rating in worked_out(player):
        pairs = zip(stored_rating(attempt), rating, strict=True)
        if not all(math.isclose(stored, right, rel_tol=1e-6) for stored, right in pairs):
            description = f"Player {player.pk}: the puzzle rating disagrees with the attempts."
            yield Fault(description, partial(rate_again, player))
            return


def _check_rush(player: User) -> Iterator[Fault]:
    rushes = BestRush.objects.filter(player=player)
    for rush in rushes:
        if (score := score_of(rush.attempts)) != rush.score:
            description = f"Player {player.pk}: the best rush's score is wrong."
            yield Fault(description, partial(rushes.update, score=score))
