from django.conf import settings
from django.db import models
from django.utils import timezone

from games.models.game import Game


class Flag(models.Model):
    """A reason for a moderator to look at a result. By itself it changes nothing."""

    class Ground(models.TextChoices):
        PACE = "pace", "Implausible pace"
        NEAR_PAR = "near_par", "First attempt near par"
        SAME_LINE = "same_line", "Another player's line"
        REPORT = "report", "A player's report"

    class Verdict(models.TextChoices):
        OPEN = "open", "To judge"
        DISMISSED = "dismissed"
        UPHELD = "upheld"

    game = models.ForeignKey(Game, models.CASCADE, related_name="flags")
    ground = models.CharField(max_length=10, choices=Ground)
    detail = models.TextField()
    reporter = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, null=True, blank=True, related_name="reports"
    )
    twin = models.ForeignKey(
        Game,
        models.SET_NULL,
        null=True,
        blank=True,
        related_name="+",
        help_text="The game whose line it matches.",
    )
    raised_at = models.DateTimeField(default=timezone.now)
    verdict = models.CharField(max_length=9, choices=Verdict, default=Verdict.OPEN, db_index=True)

    class Meta:
        verbose_name = "flagged result"
        constraints = [
            models.UniqueConstraint(fields=["game", "reporter"], name="one_report_a_player"),
            models.UniqueConstraint(
                fields=["game", "ground"],
                condition=models.Q(reporter=None),
                name="one_finding_a_ground",
            ),
        ]

    def __str__(self) -> str:
        return f"{self.get_ground_display()}: {self.game}"
