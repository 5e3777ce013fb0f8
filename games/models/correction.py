from django.conf import settings
from django.db import models
from django.utils import timezone


class Correction(models.Model):
    """A player has found a better move for one of the mistakes in their reports."""

    player = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="corrections", db_index=False
    )
    mistake = models.CharField(max_length=16, help_text="A hash of the deal and the moves to it.")
    made_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["player", "mistake"], name="one_correction_a_mistake")
        ]

    def __str__(self) -> str:
        return f"Correction of {self.mistake}"
