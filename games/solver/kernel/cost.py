"""How far a position looks from a win. It orders the search, and never rules anything out."""

from typing import NamedTuple

from games.engine.cards import KING
from games.solver.kernel.cards import fits, rank, suit
from games.solver.kernel.jit import compiled
from games.solver.kernel.layout import NO_CARD, Layout

ROWS_AHEAD = 3


class Weights(NamedTuple):
    card: int = 0
    """A card not yet banked."""
    face_down: int = 0
    loose: int = 0
    """A card on one that it does not fit."""
    over_lower: int = 0
    """A loose card with a lower one somewhere beneath it."""
    over_own_suit: int = 0
    """A card with a lower one of its suit somewhere beneath it."""
    covering: int = 0
    """For each rank by which a loose card exceeds the lowest beneath it."""
    king: int = 0
    """A king that is not at the bottom of its column."""
    occupied: int = 0
    """A column that is neither a space nor headed by a king."""
    burial: int = 0
    """A card of the next rows that will land over a lower one."""
    burial_gap: int = 0
    """For each rank by which it exceeds that card."""
    misfit: int = 0
    """A card of the next row that will not fit where it lands."""
    second_pile: int = 0
    """For each rank by which a suit's lower foundation trails the higher."""
    shift: int = 0
    """A shift made on the way to the position."""


@compiled
def column_cost(layout: Layout, column: int, weights: Weights) -> int:
    height, down = layout["height"][column], layout["down"][column]
    cost: int = weights.card * height + weights.face_down * down
    lowest, beneath, seen = KING, NO_CARD, 0
    for index in range(height):
        card = layout["cards"][column, index]
        if index == 0:
            cost += weights.occupied * (rank(card) != KING)
        elif index <= down or not fits(card, beneath):
            cost += weights.loose + weights.king * (rank(card) == KING)
            if rank(card) > lowest:
                cost += weights.over_lower + weights.covering * (rank(card) - lowest)
            cost += weights.over_own_suit * _has_lower_of_suit(seen, card)
        lowest, beneath, seen = min(lowest, rank(card)), card, seen | 1 << card
    for ahead in range(min(ROWS_AHEAD, layout["rows_left"])):
        card = layout["rows"][layout["rows_left"] - 1 - ahead, column]
        if card == NO_CARD:
            continue
        if ahead == 0 and height and not fits(card, beneath):
            cost += weights.misfit
        if rank(card) > lowest:
            cost += (weights.burial + weights.burial_gap * (rank(card) - lowest)) >> ahead
    return cost


@compiled
def foundation_cost(layout: Layout, weights: Weights) -> int:
    gap = 0
    for own in range(4):
        gap += layout["high"][own] - layout["low"][own]
    return weights.second_pile * gap


@compiled
def _has_lower_of_suit(cards: int, card: int) -> bool:
    return cards & (0x1111111111111110 << suit(card)) & ((1 << card) - 1) != 0
