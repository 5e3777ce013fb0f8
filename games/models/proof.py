from django.db import models

from games.models.deal import Deal


class Proof(models.Model):
    """The solver's result for a deal, with all cards known: a winning line, par and grade."""

    DIFFICULTIES = ("easy", "medium", "hard")

    deal = models.OneToOneField(Deal, models.CASCADE, primary_key=True, related_name="proof")
    line = models.JSONField(default=list, editable=False)
    par = models.PositiveSmallIntegerField(
        null=True, help_text="The moves of the shortest win found, if one was."
    )
    polished = models.BooleanField(default=False, help_text="It has tried to shorten that win.")
    win_rate = models.FloatField(null=True, help_text="Of a player who sees no hidden card.")
    grade = models.PositiveSmallIntegerField(null=True, help_text="From 1, Monday's, to 7.")
    difficulty = models.CharField(max_length=6, blank=True, db_index=True)

    def __str__(self) -> str:
        return f"par {self.par}" if self.par else "no win found"
