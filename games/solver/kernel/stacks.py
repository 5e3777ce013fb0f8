"""Every column that a search has met, each stored once, as a card on top of a shorter column.

Such a column is a stack, and is known by its number. So a position is ten numbers, a move changes
two of them, and equal numbers mean equal cards. A lone card's number is the card's own.
"""

from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from games.engine.cards import KING
from games.solver.kernel.cards import fits
from games.solver.kernel.jit import compiled

EMPTY = 0
_LONE_CARDS = 4 * (KING + 1)

Stack: TypeAlias = Any
"""A record with the fields of STACK."""
Stacks: TypeAlias = NDArray[np.void]

# The numbers are unsigned, which spares each look-up a test for a negative index.
STACK = np.dtype(
    [
        # Sets of cards: all of them, and those of the top run.
        ("cards", np.int64),
        ("run", np.int64),
        # The stack without its top card, and the one whose top card heads the top run.
        ("below", np.uint32),
        ("head", np.uint32),
        # A linked list of the stacks that are one card taller. The empty stack needs none, and
        # its `taller` holds the number of stacks in use.
        ("taller", np.uint32),
        ("sibling", np.uint32),
        ("card", np.int8),
        ("height", np.int8),
        ("down", np.int8),
        ("run_length", np.int8),
    ],
    align=True,
)


def new_stacks(capacity: int) -> Stacks:
    return np.zeros(_LONE_CARDS + capacity, STACK)


@compiled
def forget_stacks(stacks: Stacks) -> None:
    stacks[EMPTY]["taller"] = _LONE_CARDS
    for card in range(4, _LONE_CARDS):
        _describe(stacks, card, EMPTY, card, 0)


@compiled
def room_left(stacks: Stacks) -> int:
    used: int = stacks[EMPTY]["taller"]
    return len(stacks) - used


@compiled
def with_card(stacks: Stacks, below: int, card: int) -> int:
    return stack_of(stacks, below, card, stacks[below]["down"])


@compiled
def stack_of(stacks: Stacks, below: int, card: int, down: int) -> int:
    """The stack of this card on `below`, with `down` cards face down. There must be room."""
    if below == EMPTY:
        return card
    known = int(stacks[below]["taller"])
    while known != EMPTY:
        if stacks[known]["card"] == card and stacks[known]["down"] == down:
            return known
        known = stacks[known]["sibling"]
    new = int(stacks[EMPTY]["taller"])
    stacks[EMPTY]["taller"] += 1
    _describe(stacks, new, below, card, down)
    stacks[new]["sibling"], stacks[below]["taller"] = stacks[below]["taller"], new
    return new


@compiled
def _describe(stacks: Stacks, number: int, below: int, card: int, down: int) -> None:
    stack, beneath = stacks[number], stacks[below]
    stack["card"], stack["below"], stack["down"], stack["taller"] = card, below, down, EMPTY
    stack["height"], stack["cards"] = beneath["height"] + 1, beneath["cards"] | 1 << card
    if beneath["height"] > down and fits(card, beneath["card"]):
        stack["head"], stack["run"] = beneath["head"], beneath["run"] | 1 << card
        stack["run_length"] = beneath["run_length"] + 1
    else:
        stack["head"], stack["run"], stack["run_length"] = number, 1 << card, 1


@compiled
def less_cards(stacks: Stacks, stack: int, count: int) -> int:
    for _ in range(count):
        stack = stacks[stack]["below"]
    return stack


@compiled
def head_card(stacks: Stacks, stack: int) -> int:
    card: int = stacks[stacks[stack]["head"]]["card"]
    return card
