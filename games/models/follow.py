from django.conf import settings
from django.db import models
from django.utils import timezone


class Follow(models.Model):
    """One player following another, to filter leaderboards. Only the follower can see it."""

    follower = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="follows", db_index=False
    )
    followed = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="followers")
    since = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["follower", "followed"], name="one_follow_a_pair")
        ]

    def __str__(self) -> str:
        return f"{self.follower} follows {self.followed}"
