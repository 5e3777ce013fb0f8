from django.db import models

from games.models.game import Game


class Screening(models.Model):
    """How far the worker has looked through a contest's game for signs of foul play."""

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
