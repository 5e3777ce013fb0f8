from django.conf import settings
from django.db import models
from django.utils import timezone

from games.models.deal import VARIANT_CHOICES
from games.models.game import Game


class CoachReport(models.Model):
    """The coach's report on a game. The rows that are not `done` are the worker's queue."""

    game = models.OneToOneField(Game, models.CASCADE, primary_key=True, related_name="coach_report")
    # Copied from the game, so that one index finds a player's latest reports.
    player = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="coach_reports", db_index=False
    )
    variant = models.CharField(max_length=20, choices=VARIANT_CHOICES)
    played_at = models.DateTimeField()

    seq = models.PositiveIntegerField(help_text="The game's, when the player asked.")
    undos = models.PositiveIntegerField(help_text="The game's, when the player asked.")
    done = models.BooleanField(default=False)
    turns = models.PositiveSmallIntegerField(default=0, help_text="That workers have begun on it.")
    due_at = models.DateTimeField(
        default=timezone.now, help_text="Its place in the queue, or the end of a worker's lease."
    )

    accuracy = models.PositiveSmallIntegerField(null=True, blank=True)
    mistakes = models.JSONField(
        default=list, editable=False, help_text="Each one's move number and code, costliest first."
    )
    findings = models.JSONField(
        null=True, editable=False, help_text="Null while it waits, or if the coach failed."
    )

    class Meta:
        indexes = [
            models.Index(fields=["player", "variant", "played_at"], name="coach_reports_in_order"),
            models.Index(
                fields=["due_at"], condition=models.Q(done=False), name="coach_reports_owed"
            ),
        ]

    def __str__(self) -> str:
        return f"Coach's report at move {self.seq}"

    @property
    def has_failed(self) -> bool:
        return self.done and self.findings is None
