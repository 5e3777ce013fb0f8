"""A player's puzzle rating, which follows from their first tries."""

from collections.abc import Iterator

from accounts.models import User
from games.models import Puzzle, PuzzleAttempt
from games.puzzles.glicko import Rating, rated

NEWCOMER = Rating(1000, 200)
LOWEST, HIGHEST = 300, 3500
MOST_VOLATILITY = 0.1


def stored_rating(row: Puzzle | PuzzleAttempt) -> Rating:
    return Rating(row.rating, row.deviation, row.volatility)


def rating_of(player: User | None) -> Rating:
    latest = player.puzzle_attempts.order_by("pk").last() if player else None
    return stored_rating(latest) if latest else NEWCOMER


def after_try(own: Rating, opponent: Rating, *, has_won: bool) -> Rating:
    """Bounded, so that a script which always fails or always solves cannot run a rating away."""
    rating, deviation, volatility = rated(own, [(opponent, has_won)])
    return Rating(
        min(max(rating, LOWEST), HIGHEST),
        min(deviation, NEWCOMER.deviation),
        min(volatility, MOST_VOLATILITY),
    )


def worked_out(player: User) -> Iterator[tuple[PuzzleAttempt, Rating]]:
    """Each first try in order, with the rating that it should hold."""
    rating = NEWCOMER
    for attempt in player.puzzle_attempts.order_by("pk"):
        puzzle = Rating(attempt.puzzle_rating, attempt.puzzle_deviation)
        rating = after_try(rating, puzzle, has_won=attempt.solved)
        yield attempt, rating


def rate_again(player: User) -> None:
    """The caller holds the player's lock."""
    rows = [PuzzleAttempt(pk=row.pk, **rating._asdict()) for row, rating in worked_out(player)]
    PuzzleAttempt.objects.bulk_update(rows, Rating._fields, batch_size=200)
