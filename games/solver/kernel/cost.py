"""How far a position looks from a win. It orders the search, and never rules anything out.

A position's cost is the sum of its columns'. Most positions of a layer share most columns, so
each column's cost is cached.
"""

from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from games.engine.cards import KING
from games.solver.kernel.cards import fits, rank
from games.solver.kernel.jit import MIXER, bit_count, compiled
from games.solver.kernel.layout import NO_CARD, Layout
from games.solver.kernel.moves import wanted
from games.solver.kernel.nodes import Node
from games.solver.kernel.sets import (
    count_of,
    highest_rank,
    holders_of,
    lower_than,
    lowest_rank,
    suit_of,
)
from games.solver.kernel.stacks import EMPTY, Stack, Stacks
from games.solver.kernel.weights import Weights

_ROWS_AHEAD = 3
_CACHE_BITS = 15
CACHE_SLOTS = 2**_CACHE_BITS
_COST_BITS = 24

Cache: TypeAlias = NDArray[np.int64]
"""Each slot has a cost in its low bits, under part of a hash. A collision only misleads a beam."""


class Costing(NamedTuple):
    """All that a cost depends on besides the node. `salt` must change whenever the rest does."""

    layout: Layout
    stacks: Stacks
    weights: Weights
    cache: Cache
    salt: int


@compiled
def context_of(costing: Costing, node: Node) -> int:
    """A hash of all that a column's cost depends on, other than the column."""
    mixed: int = ((costing.salt * MIXER ^ node["once"]) * MIXER + node["twice"]) * MIXER
    return (mixed ^ mixed >> 32) * MIXER + (int(node["rows_left"]) << 40)


@compiled
def position_cost(costing: Costing, node: Node) -> int:
    cost = costing.weights.pile_gap * bit_count(node["once"] & ~node["twice"])
    context = context_of(costing, node)
    for column in range(costing.layout["columns"]):
        cost += column_cost(costing, node, context, column, node["stacks"][column])
    return cost


@compiled
def column_cost(costing: Costing, node: Node, context: int, column: int, stack: int) -> int:
    """What this stack would cost there, with the node's foundations and stock."""
    mixed = (context + 16 * stack + column) * MIXER
    slot, check = mixed >> 64 - _CACHE_BITS & CACHE_SLOTS - 1, mixed << _CACHE_BITS >> _COST_BITS
    cached: int = costing.cache[slot]
    if cached >> _COST_BITS != check:
        cost = _cards_cost(costing, node, stack) + _prospects(costing, node, column, stack)
        cached = costing.cache[slot] = check << _COST_BITS | cost & 2**_COST_BITS - 1
    return cached << 64 - _COST_BITS >> 64 - _COST_BITS


@compiled
def _cards_cost(costing: Costing, node: Node, stack: int) -> int:
    stacks, weights, bankable = costing.stacks, costing.weights, wanted(node)
    cost: int = weights.card * stacks[stack]["height"] + weights.face_down * stacks[stack]["down"]
    while stack != EMPTY:
        head = stacks[stacks[stack]["head"]]
        beneath = stacks[head["below"]]["cards"]
        cost += weights.packed_over_wanted * _packed_over(stacks[stack], beneath, bankable)
        if beneath:
            cost += _loose_cost(head["card"], beneath, node, weights)
        else:
            cost += weights.occupied * (rank(head["card"]) != KING)
        stack = head["below"]
    return cost


@compiled
def _packed_over(stack: Stack, beneath: int, cards: int) -> int:
    """How many packed cards of the top run lie over one of these."""
    if beneath & cards:
        packed: int = stack["run_length"] - 1
        return packed
    return max(highest_rank(stack["run"] & cards) - rank(stack["card"]), 0)


@compiled
def _loose_cost(card: int, beneath: int, node: Node, weights: Weights) -> int:
    cost = (
        weights.loose
        + weights.king * (rank(card) == KING)
        + weights.over_wanted * bit_count(beneath & wanted(node))
        + weights.over_holder * bit_count(beneath & holders_of(card))
    )
    lower = beneath & lower_than(card)
    if not lower:
        return cost
    own_suit = lower & suit_of(card)
    twin_is_banked: bool = node["once"] >> card & 1
    return (
        cost
        + weights.over_lower
        + weights.over_lower_gap * (rank(card) - lowest_rank(lower))
        + weights.holder_banked * count_of((node["once"], node["twice"]), holders_of(card))
        + weights.blocks_first_pile * bool(own_suit & ~node["once"])
        + weights.blocks_second_pile * (own_suit != 0) * twin_is_banked
    )


@compiled
def _prospects(costing: Costing, node: Node, column: int, stack: int) -> int:
    """What the next rows will do to the column."""
    weights, cards, last = (
        costing.weights,
        costing.stacks[stack]["cards"],
        costing.stacks[stack]["card"],
    )
    cost = weights.top_rank * rank(last)
    for ahead in range(min(_ROWS_AHEAD, node["rows_left"])):
        card = costing.layout["rows"][node["rows_left"] - 1 - ahead, column]
        if card == NO_CARD or wanted(node) >> card & 1:
            continue
        cost += weights.buries_own_suit * (cards & lower_than(card) & suit_of(card) != 0)
        if ahead == 0:
            cost += weights.misfit * (not fits(card, last))
            cost += weights.burial_gap * max(rank(card) - lowest_rank(cards), 0)
    return cost
