from django.db import models

from games.models.deal import Deal


class Daily(models.Model):
    day = models.DateField(unique=True)
    deal = models.OneToOneField(Deal, models.PROTECT, related_name="daily")
    void = models.BooleanField(default=False, help_text="It ranks nobody and breaks no streak.")

    class Meta:
        verbose_name_plural = "dailies"

    def __str__(self) -> str:
        return self.day.isoformat()
