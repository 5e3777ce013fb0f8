"""All of these are caches, which the worker builds from the results of closed contests."""

from django.conf import settings
from django.db import models


class RatedContest(models.Model):
    topic = models.CharField(primary_key=True, max_length=60)
    closed_at = models.DateTimeField()
    day = models.DateField(null=True, blank=True, db_index=True, help_text="A daily's.")
    is_stale = models.BooleanField(default=True, help_text="It has to be rated, or rated again.")
    is_in_month = models.BooleanField(default=False, help_text="Its month's table is up to date.")

    IN_ORDER = ("closed_at", "topic")

    class Meta:
        indexes = [
            models.Index(fields=["closed_at", "topic"], name="contests_in_order"),
            models.Index(
                fields=["closed_at", "topic"],
                condition=models.Q(is_stale=True),
                name="stale_contests",
            ),
        ]

    def __str__(self) -> str:
        return self.topic


class StaleRatings(models.Model):
    """A note that contests which closed since this moment have changed. The worker removes it."""

    since = models.DateTimeField()

    def __str__(self) -> str:
        return f"Since {self.since}"


class Skill(models.Model):
    mu = models.FloatField()
    sigma = models.FloatField()
    contests = models.PositiveIntegerField(help_text="Those that had a rival.")

    class Meta:
        abstract = True


class Place(Skill):
    """Where an account came in a closed contest, and its skill afterwards."""

    contest = models.ForeignKey(RatedContest, models.CASCADE, related_name="places")
    player = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="places", db_index=False
    )
    closed_at = models.DateTimeField(help_text="Its contest's, so that one index orders these.")
    rank = models.PositiveIntegerField()
    players = models.PositiveIntegerField()

    class Meta:
        indexes = [models.Index(fields=["player", "closed_at", "contest"], name="places_in_order")]

    def __str__(self) -> str:
        return f"{self.rank} of {self.players}"


class Rating(Skill):
    player = models.OneToOneField(
        settings.AUTH_USER_MODEL, models.CASCADE, primary_key=True, related_name="rating"
    )

    class Meta:
        indexes = [
            # Provisional ratings swing widely, and would crowd the top of a plain index.
            models.Index(fields=["-mu"], condition=models.Q(contests__gte=10), name="best_ratings")
        ]

    def __str__(self) -> str:
        return f"{self.mu:.1f} ± {self.sigma:.1f}"


class MonthScore(models.Model):
    month = models.DateField(help_text="Its first day.")
    player = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="month_scores"
    )
    number = models.PositiveIntegerField(help_text="Its row in the table. Ranks may be equal.")
    rank = models.PositiveIntegerField()
    points = models.PositiveIntegerField()
    days = models.PositiveSmallIntegerField()

    class Meta:
        indexes = [models.Index(fields=["month", "number"], name="month_in_order")]

    def __str__(self) -> str:
        return f"{self.points} points in {self.month:%Y-%m}"
