"""What the coach makes of a game. Chances are fractions of 1."""

from typing import NamedTuple

from games.engine.notation import Move


class Judgement(NamedTuple):
    """Of one move. The chance before the next is `chance - loss + luck`."""

    chance: float
    """Before the move."""
    loss: float
    """What the move gave up against the coach's best, before any card showed."""
    luck: float
    """What the cards that it showed then did."""
    better: list[Move]
    """The coach's plan from before the move; empty if nothing was lost."""


class GameJudgement(NamedTuple):
    moves: list[Judgement]
    final_chance: float
