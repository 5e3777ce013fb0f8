from django.db import models
from django.utils import timezone

from games.models.game import Game


class Analysis(models.Model):
    """The solver's findings on a game. The rows that are not `done` are the worker's queue."""

    game = models.OneToOneField(Game, models.CASCADE, primary_key=True, related_name="analysis")
    seq = models.PositiveIntegerField(help_text="The game's, when the player asked.")
    findings = models.JSONField(editable=False)
    done = models.BooleanField(default=False)
    turns = models.PositiveSmallIntegerField(default=0, help_text="That workers have begun on it.")
    due_at = models.DateTimeField(
        default=timezone.now, help_text="Its place in the queue, or the end of a worker's lease."
    )

    class Meta:
        verbose_name_plural = "analyses"
        indexes = [
            models.Index(fields=["due_at"], condition=models.Q(done=False), name="analyses_owed")
        ]

    def __str__(self) -> str:
        return f"Analysis at move {self.seq}"
