"""Stored counts for big leaderboards, on Postgres only. `games/ranks` explains them."""

from django.db import models


class RankKey(models.Model):
    leaderboard = models.BigIntegerField(help_text="See `games.ranks.counting.leaderboard_key`.")
    penalty = models.BigIntegerField()
    arrival = models.BigIntegerField()

    class Meta:
        abstract = True


class RankMarker(RankKey):
    ahead = models.IntegerField(help_text="Listed results, but for the changes still to be added.")

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["leaderboard", "penalty", "arrival"], name="markers_in_order"
            )
        ]

    def __str__(self) -> str:
        return f"{self.ahead} ahead"


class RankChange(RankKey):
    """A trigger writes one whenever a listed result comes or goes."""

    amount = models.SmallIntegerField(help_text="1 or -1. With 0, the worker only takes a look.")

    class Meta:
        indexes = [models.Index(fields=["leaderboard"], name="changes_of_a_leaderboard")]

    def __str__(self) -> str:
        return f"{self.amount:+}"
