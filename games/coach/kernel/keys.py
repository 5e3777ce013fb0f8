"""Hashes that a move updates, by which the search knows what it has seen.

A layout's key tells it from any other. Its shape ignores which of two like cards a run lies on, so
that the beam does not fill up with arrangements of one idea.
"""

import numpy as np

from games.coach.kernel.jit import compiled
from games.coach.kernel.layout import NONE, Array, Record, is_loose
from games.coach.kernel.moves import FOUNDATION, pile_for, unpack
from games.engine.cards import PACK_SIZE

_RANDOM = np.random.default_rng(0)
# For each copy: lying on each other copy, at the foot of each column, or banked.
_PLACES = _RANDOM.integers(1, 2**63, (PACK_SIZE, PACK_SIZE + FOUNDATION + 1))
_LOOSE, _ON_TABLE, _ON_FACE_DOWN, _ON_PILE = _RANDOM.integers(1, 2**63, (4, PACK_SIZE))


@compiled
def key_change(layout: Record, move: int) -> int:
    source, target, _, head = unpack(move)
    before = layout["beneath"][head]
    after = NONE if target == FOUNDATION else layout["top"][target]
    leaving = _PLACES[head, PACK_SIZE + source if before == NONE else before]
    return int(leaving ^ _PLACES[head, PACK_SIZE + target if after == NONE else after])


@compiled
def shape_change(layout: Record, move: int) -> int:
    source, target, _, head = unpack(move)
    change = 0
    if layout["beneath"][head] == NONE:
        change = _ON_FACE_DOWN[head] if layout["down"][source] else _ON_TABLE[head]
    elif is_loose(layout, head):
        change = _LOOSE[head]
    if target == FOUNDATION:
        change ^= _ON_PILE[(head & ~1) + (pile_for(layout, head) & 1)]
    elif layout["top"][target] == NONE:
        change ^= _ON_TABLE[head]
    return int(change)


@compiled
def note_if_better(seen: Array, key: int, worth: int) -> bool:
    """False if this key has been seen with as good a worth."""
    slot = seen[key >> 20 & len(seen) - 1]
    if slot["key"] == key and slot["worth"] >= worth:
        return False
    slot["key"], slot["worth"] = key, worth
    return True
