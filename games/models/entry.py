from django.db import models

from games.engine.moves import Step
from games.engine.notation import parse_move
from games.models.game import Game


class Entry(models.Model):
    """A line of a game's log. A database trigger refuses to change one."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="entries", db_index=False)
    number = models.PositiveIntegerField()
    move = models.CharField(max_length=4)
    committed_at = models.DateTimeField()
    seconds = models.FloatField(null=True, help_text="The game's clock.")
    hints = models.PositiveIntegerField(
        null=True, help_text="The game's count of hints. Null from before they were counted."
    )

    # What an undo needs, so that it never reads the whole log.
    turned = models.BooleanField(default=False)
    banked_card = models.CharField(max_length=2, blank=True)
    beneath = models.PositiveIntegerField(
        default=0, help_text="The entry that stands once this one is taken back."
    )

    class Meta:
        verbose_name_plural = "entries"
        ordering = ["number"]
        constraints = [models.UniqueConstraint(fields=["game", "number"], name="one_entry_a_place")]

    def __str__(self) -> str:
        return f"{self.number}. {self.move}"

    @property
    def step(self) -> Step:
        return Step(parse_move(self.move), self.turned, self.banked_card or None)
