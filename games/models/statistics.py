from django.conf import settings
from django.db import models

from games.models.deal import VARIANT_CHOICES


class Statistics(models.Model):
    """A player's figures for one variant. Deleting the row has it worked out again when read."""

    player = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="statistics", db_index=False
    )
    variant = models.CharField(max_length=20, choices=VARIANT_CHOICES)
    summary = models.JSONField()

    class Meta:
        verbose_name_plural = "statistics"
        constraints = [
            models.UniqueConstraint(fields=["player", "variant"], name="one_summary_a_variant")
        ]

    def __str__(self) -> str:
        return f"{self.player} at {self.variant}"
