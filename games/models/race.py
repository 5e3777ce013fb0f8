import uuid

from django.conf import settings
from django.db import models
from django.utils import timezone

from games.models.deal import VARIANT_CHOICES, Deal


class Race(models.Model):
    """A room. Once started, it runs until its deal's seal ends."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    variant = models.CharField(max_length=20, choices=VARIANT_CHOICES)
    minutes = models.PositiveSmallIntegerField()
    created_at = models.DateTimeField(default=timezone.now)
    deal = models.OneToOneField(Deal, models.PROTECT, null=True, blank=True, related_name="race")
    starts_at = models.DateTimeField(null=True, blank=True)
    rematch = models.OneToOneField("self", models.SET_NULL, null=True, blank=True, related_name="+")

    def __str__(self) -> str:
        return self.topic

    @property
    def topic(self) -> str:
        return f"race.{self.pk}"

    @property
    def status(self) -> str:
        if self.deal is None or self.starts_at is None:
            return "waiting"
        if not self.deal.is_sealed:
            return "over"
        return "starting" if timezone.now() < self.starts_at else "racing"


class Seat(models.Model):
    """A player's place in a race. The lowest number is the host's."""

    race = models.ForeignKey(Race, models.CASCADE, related_name="seats", db_index=False)
    player = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="seats")
    number = models.PositiveIntegerField()
    taken_at = models.DateTimeField(default=timezone.now)
    gave_up = models.BooleanField(default=False)

    class Meta:
        ordering = ["number"]
        constraints = [models.UniqueConstraint(fields=["race", "player"], name="one_seat_a_player")]

    def __str__(self) -> str:
        return self.player.name or f"Guest {self.number}"
