"""PySolFC's shuffle. A seed's cards must never change."""

import random
from collections.abc import Callable

from games.engine.cards import RANKS, Card

FIRST_LONG_SEED = 32000
"""PySolFC shuffles with Microsoft's generator below this seed, and with Python's from it on."""


def _microsoft_picker(seed: int) -> Callable[[int], int]:
    state = seed

    def pick(size: int) -> int:
        nonlocal state
        state = (state * 214013 + 2531011) % 2**32
        return (state >> 16) % 32768 % size

    return pick


def _python_picker(seed: int) -> Callable[[int], int]:
    # Python promises a stable stream for random() alone, not for shuffle() or randrange().
    twister = random.Random(seed)
    return lambda size: int(twister.random() * size)


def shuffled_pack(seed: int) -> list[Card]:
    """The 104 cards of a seed, in the order in which they are drawn."""
    pack = [rank + suit for suit in "CSHDCSHD" for rank in RANKS]
    pick = _microsoft_picker(seed) if seed < FIRST_LONG_SEED else _python_picker(seed)
    for index in range(len(pack) - 1, 0, -1):
        other = pick(index + 1)
        pack[index], pack[other] = pack[other], pack[index]
    return pack[::-1]
