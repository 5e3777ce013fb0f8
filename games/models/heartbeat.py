from datetime import timedelta

from django.db import models
from django.utils import timezone


class Heartbeat(models.Model):
    """A worker process, and when it was last known to be running."""

    SILENCE = timedelta(seconds=30)

    worker = models.CharField(max_length=300, primary_key=True)
    seen_at = models.DateTimeField()

    def __str__(self) -> str:
        return self.worker

    @classmethod
    def is_heard(cls) -> bool:
        return cls.objects.filter(seen_at__gt=timezone.now() - cls.SILENCE).exists()
