import uuid

from django.conf import settings
from django.db import models
from django.utils import timezone


class Circle(models.Model):
    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    name = models.CharField(max_length=40)
    invitation = models.UUIDField(default=uuid.uuid4, unique=True, editable=False)
    created_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return self.name


class Membership(models.Model):
    circle = models.ForeignKey(Circle, models.CASCADE, related_name="memberships", db_index=False)
    player = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="memberships")
    is_owner = models.BooleanField(default=False)
    joined_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["joined_at", "pk"]
        constraints = [
            models.UniqueConstraint(fields=["circle", "player"], name="one_membership"),
            models.UniqueConstraint(
                fields=["circle"], condition=models.Q(is_owner=True), name="one_owner_a_circle"
            ),
        ]

    def __str__(self) -> str:
        return f"{self.player} in {self.circle}"
