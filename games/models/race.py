import uuid
from datetime import datetime

from django.conf import settings
from django.db import models
from django.utils import timezone

from games.models.deal import VARIANT_CHOICES, Deal
from games.models.game import Game


class Race(models.Model):
    """A race and its waiting room. Once started, it runs until `closes_at`."""

    class Kind(models.TextChoices):
        ROOM = "room"
        NOW = "now"
        CHALLENGE = "challenge"

    TOPIC_PREFIX = "race."
    MOST_MINUTES = 120

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    kind = models.CharField(max_length=9, choices=Kind, default=Kind.ROOM)
    variant = models.CharField(max_length=20, choices=VARIANT_CHOICES)
    minutes = models.PositiveSmallIntegerField()
    created_at = models.DateTimeField(default=timezone.now)
    deal = models.ForeignKey(
        Deal, models.PROTECT, null=True, blank=True, related_name="races", related_query_name="race"
    )
    starts_at = models.DateTimeField(null=True, blank=True, db_index=True)
    ends_at = models.DateTimeField(
        null=True, blank=True, help_text="Only in Race now, whose deal stays sealed for longer."
    )
    rematch = models.OneToOneField("self", models.SET_NULL, null=True, blank=True, related_name="+")
    series = models.UUIDField(
        default=uuid.uuid4, db_index=True, help_text="Shared by a race and all its rematches."
    )
    deleted_winner_order = models.JSONField(
        null=True, blank=True, help_text="The sort key of a winner who deleted their account."
    )

    def __str__(self) -> str:
        return self.topic

    @property
    def topic(self) -> str:
        return f"{self.TOPIC_PREFIX}{self.pk}"

    @property
    def closes_at(self) -> datetime | None:
        return self.ends_at or (self.deal.sealed_until if self.deal else None)

    @property
    def status(self) -> str:
        if self.closes_at is None or self.starts_at is None:
            return "waiting"
        if timezone.now() >= self.closes_at:
            return "over"
        return "starting" if timezone.now() < self.starts_at else "racing"


class Seat(models.Model):
    """A player's place in a race. The lowest number is the host's."""

    race = models.ForeignKey(Race, models.CASCADE, related_name="seats", db_index=False)
    player = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="seats")
    number = models.PositiveIntegerField()
    taken_at = models.DateTimeField(default=timezone.now)
    gave_up = models.BooleanField(default=False)
    game = models.OneToOneField(Game, models.SET_NULL, null=True, blank=True, related_name="seat")
    guest_number = models.PositiveIntegerField(
        null=True, blank=True, help_text="In a guest's name. It stays the same in rematches."
    )
    banned_at_close = models.BooleanField(default=False)
    is_second = models.BooleanField(
        default=False, help_text="A guest finished in it, then signed in as one of their rivals."
    )

    class Meta:
        ordering = ["number"]
        indexes = [models.Index(fields=["race", "number"], name="seats_in_order")]
        constraints = [
            models.UniqueConstraint(
                fields=["race", "player"], condition=models.Q(is_second=False), name="one_own_seat"
            )
        ]

    def __str__(self) -> str:
        return self.player.name or f"Guest {self.number_in_name}"

    @property
    def number_in_name(self) -> int | None:
        """The 2 of "Guest 2", so that each reader's language can word it. None for an account."""
        return None if self.player.name else self.guest_number or self.number
