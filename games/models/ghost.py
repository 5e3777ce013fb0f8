from django.db import models

from games.models.deal import Deal
from games.models.game import Game
from games.models.race import Race


class MachineRun(models.Model):
    """A machine's game of a contest's deal. It is no `Game`, so no leaderboard can list it."""

    deal = models.ForeignKey(Deal, models.CASCADE, related_name="machine_runs", db_index=False)
    strength = models.PositiveSmallIntegerField(help_text="From 1, the weakest, to 3.")
    moves = models.JSONField(editable=False)
    seconds = models.JSONField(editable=False, help_text="Its clock at each move.")

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["deal", "strength"], name="one_run_a_strength")
        ]

    def __str__(self) -> str:
        return f"Machine {self.strength}"


class Ghost(models.Model):
    """A recorded run that takes part in a race: a person's game, or else a machine's."""

    race = models.ForeignKey(Race, models.CASCADE, related_name="ghosts")
    number = models.PositiveSmallIntegerField(help_text="Like a seat's, but above all of those.")
    game = models.ForeignKey(Game, models.CASCADE, null=True, blank=True, related_name="ghosts")
    machine = models.ForeignKey(MachineRun, models.CASCADE, null=True, blank=True, related_name="+")
    timeline = models.JSONField(editable=False, help_text="See games/races/timelines.py.")

    class Meta:
        ordering = ["number"]

    def __str__(self) -> str:
        return f"Ghost {self.number}"
