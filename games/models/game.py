import uuid
from functools import lru_cache

from django.conf import settings
from django.db import models
from django.utils import timezone

from games.engine.cards import PACK_SIZE
from games.engine.position import Column, Position
from games.models.deal import Deal


@lru_cache(maxsize=20_000)
def _column(text: str) -> Column:
    """Cached, since a move changes only two columns and the next one reads them all again."""
    down, up = text.split("/")
    return Column(tuple(down.split()), tuple(up.split()))


class Game(models.Model):
    """One player's attempt at a deal. Its entries are the record of play."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    player = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="games", db_index=False
    )
    deal = models.ForeignKey(Deal, models.PROTECT, related_name="games")
    started_at = models.DateTimeField(default=timezone.now)
    origin = models.ForeignKey(
        "self",
        models.SET_NULL,
        null=True,
        blank=True,
        related_name="forks",
        help_text="For a fork, the game that it first came from.",
    )
    assisted_from = models.PositiveIntegerField(
        null=True, blank=True, help_text="Its seq when the solver or the coach first helped."
    )
    hints = models.PositiveIntegerField(default=0, help_text="Those known to have been shown.")
    hints_counted_to = models.PositiveIntegerField(
        default=0, help_text="Its moves up to this one all came with a count of hints."
    )
    hint_served_at = models.PositiveIntegerField(
        null=True, blank=True, help_text="Its seq when the server last gave it a hint."
    )
    watch_key = models.UUIDField(null=True, blank=True, editable=False)
    shared_at = models.DateTimeField(
        null=True, blank=True, editable=False, help_text="When it was given its watch key."
    )

    # A daily or race is stored on the game as these four fields: see docs/glossary.md.
    topic = models.CharField(max_length=60, blank=True)
    opens_at = models.DateTimeField(null=True, blank=True)
    counts_until = models.DateTimeField(null=True, blank=True)
    contends = models.BooleanField(default=False, help_text="The attempt that its contest ranks.")

    # Reasons to hide its results. `games.contests` says from where.
    removed = models.BooleanField(default=False, help_text="By a moderator's ruling.")
    played_by_bot = models.BooleanField(default=False, help_text="A bot made a move in it.")
    guest_at_close = models.BooleanField(default=False)
    bot_at_close = models.BooleanField(default=False)
    banned_at_close = models.BooleanField(default=False)

    FROM_LOG = (
        *("seq", "standing", "undos", "most_banked", "seconds", "cards"),
        *("counted_moves", "counted_banked", "counted_stock"),
    )
    """The remaining fields, which follow from the entries."""

    seq = models.PositiveIntegerField("moves", default=0)
    standing = models.PositiveIntegerField(
        default=0, help_text="The number of the entry that an undo would take back, or 0."
    )
    undos = models.PositiveIntegerField(default=0)
    most_banked = models.PositiveSmallIntegerField(default=0)
    seconds = models.FloatField(null=True, blank=True)
    # Each column as "down/up", the stock, then the foundations. Every move rewrites it.
    cards = models.TextField(editable=False)
    counted_moves = models.PositiveIntegerField(default=0, help_text="In time for its contest.")
    counted_banked = models.PositiveSmallIntegerField(default=0)
    counted_stock = models.PositiveSmallIntegerField(
        null=True, blank=True, help_text="The cards in its stock before its first late move."
    )

    class Meta:
        indexes = [
            models.Index(fields=["player", "started_at"], name="games_in_order"),
            models.Index(fields=["player", "deal"], name="own_games_of_a_deal"),
        ]
        constraints = [
            # In a race, an attempt belongs to a seat.
            models.UniqueConstraint(
                fields=["player", "deal"],
                condition=models.Q(contends=True, topic__startswith="daily."),
                name="one_attempt_a_daily",
            ),
            models.UniqueConstraint(
                fields=["watch_key"],
                condition=models.Q(watch_key__isnull=False),
                name="one_game_a_watch_key",
            ),
        ]

    def __str__(self) -> str:
        return f"{self.deal} by {self.player}"

    @property
    def is_won(self) -> bool:
        return self.most_banked == PACK_SIZE

    @property
    def is_assisted(self) -> bool:
        return self.assisted_from is not None

    @property
    def is_unassisted_win(self) -> bool:
        # Asking the solver after the win does not make the win assisted.
        return self.is_won and (self.assisted_from is None or self.assisted_from >= self.seq)

    @property
    def all_hints_counted(self) -> bool:
        return self.hints_counted_to == self.seq

    @property
    def status(self) -> str:
        return "won" if self.is_won else "playing"

    @property
    def is_sealed(self) -> bool:
        # Only contest games are sealed. Sealing a game on a guessed seed would confirm the guess.
        return bool(self.topic) and self.deal.is_sealed

    @property
    def public_seed(self) -> str | None:
        return None if self.is_sealed else self.deal.seed

    @property
    def position(self) -> Position:
        """The full position, hidden cards included. Responses must use `play.visible`."""
        *columns, stock, foundations = self.cards.split(",")
        return Position(
            self.deal.rules,
            tuple(map(_column, columns)),
            tuple(stock.split()),
            tuple(map(int, foundations.split())),
        )

    @position.setter
    def position(self, position: Position) -> None:
        columns = [f"{' '.join(down)}/{' '.join(up)}" for down, up in position.columns]
        heights = map(str, position.foundations)
        self.cards = ",".join([*columns, " ".join(position.stock), " ".join(heights)])
