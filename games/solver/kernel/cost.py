"""How far a position looks from a win. It orders the search, and never rules anything out."""

from typing import Any, TypeAlias

import numpy as np

from games.engine.cards import KING, PACK_SIZE
from games.solver.kernel.cards import fits, rank, suit
from games.solver.kernel.jit import bit_count, compiled
from games.solver.kernel.layout import MAX_COLUMNS, NO_CARD, Layout
from games.solver.kernel.moves import DEAL, FOUNDATION, decode, is_packed, top
from games.solver.kernel.sets import (
    ACES,
    banked_cards,
    count_of,
    holders_of,
    lower_than,
    lowest_rank,
    suit_of,
)
from games.solver.kernel.weights import Weights

_ROWS_AHEAD = 3

Survey: TypeAlias = Any
"""A record with the fields of SURVEY."""

SURVEY = np.dtype(
    [
        # Sets of cards: banked at least once, banked twice, and next on some foundation.
        ("once", np.int64),
        ("twice", np.int64),
        ("wanted", np.int64),
        # By column and height: the set of cards up to there, and what they cost.
        ("cards", np.int64, (MAX_COLUMNS, PACK_SIZE + 1)),
        ("cost", np.int64, (MAX_COLUMNS, PACK_SIZE + 1)),
        # The cost of each whole column with its prospects, and of the position.
        ("column", np.int64, MAX_COLUMNS),
        ("total", np.int64),
    ]
)


@compiled
def take_survey(layout: Layout, weights: Weights, survey: Survey) -> None:
    """Cost the position, keeping the partial sums from which cost_after works."""
    once, twice = banked_cards(layout)
    survey["once"], survey["twice"] = once, twice
    survey["wanted"] = ((once << 4 | ACES) & ~once) | ((twice << 4 | ACES) & ~twice)
    survey["total"] = weights.pile_gap * bit_count(once & ~twice)
    for column in range(layout["columns"]):
        cards = cost = 0
        for index in range(layout["height"][column]):
            card = layout["cards"][column, index]
            cost += _card_cost(card, cards, is_packed(layout, column, index), weights, survey)
            cost += weights.face_down * (0 < index <= layout["down"][column])
            cards |= 1 << card
            survey["cards"][column, index + 1], survey["cost"][column, index + 1] = cards, cost
        survey["column"][column] = _cost_without(layout, column, 0, weights, survey)
        survey["total"] += survey["column"][column]


@compiled
def cost_after(layout: Layout, move: int, weights: Weights, survey: Survey) -> int:
    """What a move leads to, without playing it. A bank's effect on other columns is left out."""
    cost: int = survey["total"]
    if move == DEAL:
        for column in range(layout["columns"]):
            cost += _cost_once_dealt(layout, column, weights, survey) - survey["column"][column]
        return cost
    source, target, count = decode(move)
    cost += _cost_without(layout, source, count, weights, survey) - survey["column"][source]
    if target == FOUNDATION:
        card = top(layout, source)
        widens_gap = layout["high"][suit(card)] == rank(card) - 1
        cost += weights.pile_gap if widens_gap else -weights.pile_gap
    else:
        cost += _cost_of_target(layout, move, weights, survey) - survey["column"][target]
    return int(cost)


@compiled
def _cost_without(layout: Layout, column: int, count: int, weights: Weights, survey: Survey) -> int:
    """A column less this many of its top cards."""
    height = layout["height"][column] - count
    last = layout["cards"][column, height - 1] if height else NO_CARD
    cards = survey["cards"][column, height]
    cost: int = survey["cost"][column, height]
    return cost + _prospects(layout, layout["rows_left"], column, cards, last, weights, survey)


@compiled
def _cost_of_target(layout: Layout, move: int, weights: Weights, survey: Survey) -> int:
    source, target, count = decode(move)
    cards = survey["cards"][target, layout["height"][target]]
    cost: int = survey["cost"][target, layout["height"][target]]
    for index in range(layout["height"][source] - count, layout["height"][source]):
        card = layout["cards"][source, index]
        cost += _card_cost(card, cards, True, weights, survey)
        cards |= 1 << card
    last = top(layout, source)
    return cost + _prospects(layout, layout["rows_left"], target, cards, last, weights, survey)


@compiled
def _cost_once_dealt(layout: Layout, column: int, weights: Weights, survey: Survey) -> int:
    rows_left = layout["rows_left"] - 1
    card = layout["rows"][rows_left, column]
    cards = survey["cards"][column, layout["height"][column]]
    cost: int = survey["cost"][column, layout["height"][column]]
    if card == NO_CARD:
        return cost
    cost += _card_cost(card, cards, fits(card, top(layout, column)), weights, survey)
    return cost + _prospects(layout, rows_left, column, cards | 1 << card, card, weights, survey)


@compiled
def _card_cost(card: int, beneath: int, packed: bool, weights: Weights, survey: Survey) -> int:
    """What a card costs, lying over this set of cards."""
    if not beneath:
        return weights.card + weights.occupied * (rank(card) != KING)
    if packed:
        return weights.card + weights.packed_over_wanted * bool(beneath & survey["wanted"])
    return weights.card + _loose_cost(card, beneath, weights, survey)


@compiled
def _loose_cost(card: int, beneath: int, weights: Weights, survey: Survey) -> int:
    cost = (
        weights.loose
        + weights.king * (rank(card) == KING)
        + weights.over_wanted * bit_count(beneath & survey["wanted"])
        + weights.over_holder * bit_count(beneath & holders_of(card))
    )
    lower = beneath & lower_than(card)
    if not lower:
        return cost
    own_suit = lower & suit_of(card)
    twin_is_banked: bool = survey["once"] >> card & 1
    return (
        cost
        + weights.over_lower
        + weights.over_lower_gap * (rank(card) - lowest_rank(lower))
        + weights.holder_banked * count_of((survey["once"], survey["twice"]), holders_of(card))
        + weights.blocks_first_pile * bool(own_suit & ~survey["once"])
        + weights.blocks_second_pile * (own_suit != 0) * twin_is_banked
    )


@compiled
def _prospects(
    layout: Layout,
    rows_left: int,
    column: int,
    cards: int,
    last: int,
    weights: Weights,
    survey: Survey,
) -> int:
    """What the next rows will do to a column that has these cards, with `last` on top."""
    cost = weights.top_rank * rank(last)
    for ahead in range(min(_ROWS_AHEAD, rows_left)):
        card = layout["rows"][rows_left - 1 - ahead, column]
        if card == NO_CARD or survey["wanted"] >> card & 1:
            continue
        cost += weights.buries_own_suit * (cards & lower_than(card) & suit_of(card) != 0)
        if ahead == 0:
            cost += weights.misfit * (not fits(card, last))
            cost += weights.burial_gap * max(rank(card) - lowest_rank(cards), 0)
    return cost
