"""A game's accuracy and mistakes, from the coach's judgements.

All the moves up to one that shows a card count as one choice, so that moving cards to and fro adds
nothing. A choice weighs less as the game nears being decided, and nothing if it was forced.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

MISTAKE = 0.05
"""The least loss that is called a mistake."""
HALVING_LOSS = 0.04
"""Accuracy halves with each so much of average loss."""
DECIDED = 0.02
"""A choice weighs nothing when the chance is this near to 0 or 1."""
OPEN = 0.2
"""It weighs in full when the chance is this far from both."""


class Played(NamedTuple):
    chance: float
    loss: float
    was_forced: bool
    shows_card: bool


def accuracy(moves: Sequence[Played]) -> int | None:
    """From 0 to 100, or None if the player never had a choice that mattered."""
    weight = sum(map(_weight, _choices(moves)))
    loss = sum(move.loss for move in moves)
    if weight == 0 and loss < DECIDED:
        return None
    return round(100 * float(0.5 ** (loss / max(weight, 1) / HALVING_LOSS)))


def mistakes(losses: Sequence[float]) -> list[int]:
    """The numbers of the moves that were mistakes, from 1, costliest first."""
    numbers = [number for number, loss in enumerate(losses, 1) if loss >= MISTAKE]
    return sorted(numbers, key=lambda number: -losses[number - 1])


def _choices(moves: Sequence[Played]) -> Iterator[Sequence[Played]]:
    start = 0
    for end, move in enumerate(moves, 1):
        if move.shows_card or end == len(moves):
            yield moves[start:end]
            start = end


def _weight(choice: Sequence[Played]) -> float:
    doubt = min(choice[0].chance, 1 - choice[0].chance)
    if doubt < DECIDED or all(move.was_forced for move in choice):
        return 0
    return min(1, doubt / OPEN)
