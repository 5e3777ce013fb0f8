from django.conf import settings
from django.db import models

from games.engine.cards import PACK_SIZE
from games.models.deal import Deal
from games.models.game import Game


class Result(models.Model):
    """The most cards that a game had banked, as one leaderboard counts it.

    A deal has a leaderboard of its own and may have a contest's. Each comes in three forms:
    all play, play without undo, and play without undo or hint. So a game has up to six results.
    """

    BEST_FIRST = ("penalty", "arrival")
    LEADERBOARD = ("in_contest", "undo_free", "hint_free")
    """Which of its deal's leaderboards it is for."""
    FIGURES = (
        *("banked", "moves", "undos", "seconds", "penalty", "arrival"),
        *("hints", "all_hints_counted"),
    )

    game = models.ForeignKey(Game, models.CASCADE, related_name="results", db_index=False)
    player = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="results", db_index=False
    )
    deal = models.ForeignKey(Deal, models.PROTECT, related_name="results", db_index=False)
    in_contest = models.BooleanField()
    undo_free = models.BooleanField()
    hint_free = models.BooleanField(default=False, help_text="Only ever with undo_free.")

    banked = models.PositiveSmallIntegerField()
    moves = models.PositiveIntegerField()
    undos = models.PositiveIntegerField()
    hints = models.PositiveIntegerField(default=0, help_text="Those known to have been shown.")
    all_hints_counted = models.BooleanField(
        default=False, help_text="Every move came with a count. Otherwise there may have been more."
    )
    seconds = models.FloatField(null=True, help_text="Only a contest ranks by time.")

    penalty = models.BigIntegerField(help_text="Cards, moves and time as one key; lower is better.")
    arrival = models.BigIntegerField(help_text="Its entry's id: the last tie-break needs no clock.")
    listed = models.BooleanField(default=False, help_text="An account's best on its leaderboard.")

    class Meta:
        indexes = [
            models.Index(
                fields=["deal", "in_contest", "undo_free", "hint_free", "penalty", "arrival"],
                condition=models.Q(listed=True),
                name="leaderboard_order",
            ),
            models.Index(fields=["player", "deal"], name="own_results"),
        ]
        constraints = [
            models.UniqueConstraint(
                fields=["game", "in_contest", "undo_free", "hint_free"],
                name="one_result_a_leaderboard",
            ),
            models.UniqueConstraint(
                fields=["player", "deal", "in_contest", "undo_free", "hint_free"],
                condition=models.Q(listed=True),
                name="one_row_a_player",
            ),
        ]

    def __str__(self) -> str:
        return f"{self.banked} cards in {self.moves} moves"

    @property
    def place(self) -> tuple[object, ...]:
        """Identifies a player on a leaderboard. At most one result with this key is listed."""
        return self.player_id, self.deal_id, self.in_contest, self.undo_free, self.hint_free

    @staticmethod
    def penalty_for(*, banked: int, moves: int, seconds: float | None) -> int:
        return (PACK_SIZE - banked) * 10**15 + moves * 10**10 + round((seconds or 0) * 1000)
