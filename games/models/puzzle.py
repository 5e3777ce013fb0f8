from django.conf import settings
from django.db import models
from django.utils import timezone


class Puzzle(models.Model):
    id = models.CharField(primary_key=True, max_length=10)
    position = models.CharField(max_length=300, help_text="As docs/puzzles.md writes one.")
    kind = models.CharField(max_length=5)
    moves = models.PositiveSmallIntegerField()
    cards = models.PositiveSmallIntegerField(help_text="How many more to bank, or 0.")
    themes = models.CharField(max_length=120, help_text="Separated by spaces.")
    mined_at = models.DateTimeField(
        null=True, blank=True, db_index=True, help_text="Empty if it came with the site."
    )

    rating = models.FloatField(db_index=True)
    deviation = models.FloatField()
    volatility = models.FloatField()

    def __str__(self) -> str:
        return f"Puzzle {self.pk}"


class PuzzleAttempt(models.Model):
    """A player's first try at a puzzle. Their latest holds their rating."""

    player = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="puzzle_attempts", db_index=False
    )
    puzzle = models.ForeignKey(Puzzle, models.PROTECT, related_name="attempts")
    moves = models.JSONField()
    solved = models.BooleanField()
    made_at = models.DateTimeField(default=timezone.now)

    # The puzzle's at the time, so that the player's can be worked out again after a merge.
    puzzle_rating = models.FloatField()
    puzzle_deviation = models.FloatField()
    # The player's afterwards.
    rating = models.FloatField()
    deviation = models.FloatField()
    volatility = models.FloatField()

    class Meta:
        indexes = [models.Index(fields=["player", "id"], name="puzzle_attempts_in_order")]
        constraints = [models.UniqueConstraint(fields=["player", "puzzle"], name="one_first_try")]

    def __str__(self) -> str:
        return f"First try at puzzle {self.puzzle_id}"


class BestRush(models.Model):
    player = models.OneToOneField(
        settings.AUTH_USER_MODEL, models.CASCADE, primary_key=True, related_name="best_rush"
    )
    attempts = models.JSONField(help_text="Each one's puzzle and moves.")
    score = models.PositiveSmallIntegerField()
    made_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"Rush of {self.score}"
