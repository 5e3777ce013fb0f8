"""Chooses the sentence that sums up a game. Each must be true of the report's own figures."""

from enum import StrEnum, auto
from typing import NamedTuple

from games.review.reports.accuracy import MISTAKE

GOOD_ACCURACY = 80
LITTLE = 0.1
"""Less loss, luck or chance than this is not worth a mention."""
MUCH = 0.25
HARD_DEAL = 0.3
GOOD_CHANCE = 0.5


class Summary(StrEnum):
    NO_MOVES = auto()
    WON_WELL = auto()
    WON_LUCKY = auto()
    WON = auto()
    GOOD_CHANCES = auto()
    UNFINISHED = auto()
    UNLUCKY = auto()
    HARD_DEAL = auto()
    MOSTLY_CARDS = auto()
    ONE_MISTAKE = auto()
    LUCK_UNUSED = auto()
    SMALL_LOSSES = auto()
    MOSTLY_CHOICES = auto()
    FAILED = auto()
    """The coach could not judge the game."""


class Totals(NamedTuple):
    moves: int
    is_won: bool
    first_chance: float
    final_chance: float
    loss: float
    worst_loss: float
    luck: float
    accuracy: int | None


def summarise(game: Totals) -> Summary:
    if game.moves == 0:
        return Summary.NO_MOVES
    if game.is_won:
        if _played_well(game):
            return Summary.WON_WELL
        return Summary.WON_LUCKY if game.luck >= game.loss >= MUCH else Summary.WON
    if game.final_chance >= GOOD_CHANCE:
        return Summary.GOOD_CHANCES
    if _played_well(game) and game.luck <= -LITTLE:
        return Summary.UNLUCKY
    has_fallen = game.first_chance - game.final_chance >= MUCH
    if game.final_chance >= LITTLE and not has_fallen:
        return Summary.UNFINISHED
    return _why_chances_fell(game)


def _played_well(game: Totals) -> bool:
    is_accurate = game.accuracy is None or game.accuracy >= GOOD_ACCURACY
    return is_accurate and game.worst_loss < MISTAKE and game.loss < MUCH and _cards_mattered(game)


def _cards_mattered(game: Totals) -> bool:
    """Small losses may add up, but then the cards must have counted for much more."""
    return game.loss < LITTLE or game.loss < abs(game.luck) / 2


def _why_chances_fell(game: Totals) -> Summary:
    if game.first_chance < HARD_DEAL and game.loss < LITTLE and game.worst_loss < MISTAKE:
        return Summary.HARD_DEAL
    if -game.luck > game.loss:
        return Summary.MOSTLY_CARDS
    if game.worst_loss >= max(LITTLE, -game.luck) and game.worst_loss > game.loss / 2:
        return Summary.ONE_MISTAKE
    if LITTLE <= game.luck < game.loss:
        return Summary.LUCK_UNUSED
    return Summary.SMALL_LOSSES if game.worst_loss < MISTAKE else Summary.MOSTLY_CHOICES
