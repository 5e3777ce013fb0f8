from django.conf import settings
from django.db import models
from django.utils import timezone

from games.models.circle import Circle
from games.models.daily import Daily
from games.models.game import Game


class Ruling(models.Model):
    """What a moderator did and why, with all that is needed to undo it."""

    class Kind(models.TextChoices):
        REMOVAL = "removal", "Removed a result"
        BAN = "ban", "Banned"
        RENAME = "rename", "Renamed"
        VOID = "void", "Voided a daily"
        CIRCLE = "circle", "Renamed a circle"

    kind = models.CharField(max_length=7, choices=Kind)
    player = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, null=True, blank=True, related_name="rulings"
    )
    game = models.ForeignKey(Game, models.CASCADE, null=True, blank=True, related_name="rulings")
    daily = models.ForeignKey(Daily, models.CASCADE, null=True, blank=True, related_name="rulings")
    circle = models.ForeignKey(
        Circle, models.CASCADE, null=True, blank=True, related_name="rulings"
    )
    old_name = models.CharField(max_length=40, blank=True)
    new_name = models.CharField(max_length=40, blank=True)

    reason = models.TextField()
    made_at = models.DateTimeField(default=timezone.now)
    made_by = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="rulings_made"
    )

    undo_reason = models.TextField(blank=True)
    undone_at = models.DateTimeField(null=True, blank=True)
    undone_by = models.ForeignKey(
        settings.AUTH_USER_MODEL,
        models.SET_NULL,
        null=True,
        blank=True,
        related_name="rulings_undone",
    )

    def __str__(self) -> str:
        return f"{self.get_kind_display()}: {self.subject}"

    @property
    def subject(self) -> str:
        if self.kind in (self.Kind.RENAME, self.Kind.CIRCLE):
            return f"{self.old_name} to {self.new_name}"
        return str(self.game or self.daily or self.player)
