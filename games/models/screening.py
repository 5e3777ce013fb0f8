from django.db import models

from games.models.game import Game


class Screening(models.Model):
    """How many of a contest game's moves the worker has checked for signs of cheating."""

    game = models.OneToOneField(Game, models.CASCADE, primary_key=True, related_name="screening")
    seq = models.PositiveIntegerField()
    fingerprint = models.CharField(
        max_length=64,
        blank=True,
        db_index=True,
        editable=False,
        help_text="Shared by games that took one deal the same way.",
    )

    def __str__(self) -> str:
        return f"Screened to move {self.seq}"
