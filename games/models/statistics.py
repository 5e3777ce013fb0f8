from django.conf import settings
from django.db import models

from games.models.deal import VARIANT_CHOICES


class Statistics(models.Model):
    """A cache of a player's statistics for one variant. Delete the row to invalidate it."""

    player = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="statistics", db_index=False
    )
    variant = models.CharField(max_length=20, choices=VARIANT_CHOICES)
    summary = models.JSONField()
    is_current = models.BooleanField(default=True)
    recent_from = models.DateTimeField(
        null=True, help_text="The summary's `earlier` still holds for the games begun before this."
    )

    class Meta:
        verbose_name_plural = "statistics"
        constraints = [
            models.UniqueConstraint(fields=["player", "variant"], name="one_summary_a_variant")
        ]

    def __str__(self) -> str:
        return f"{self.player} at {self.variant}"
