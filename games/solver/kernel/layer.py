"""One layer of a beam search: play the cheapest candidates, and list the moves that follow."""

from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from games.solver.kernel.candidates import Candidates, decode_candidate, encode_candidate
from games.solver.kernel.cost import CACHE_SLOTS, Costing, column_cost, context_of, position_cost
from games.solver.kernel.deadlock import Deadlocks, forget_deadlocks, is_deadlocked, new_deadlocks
from games.solver.kernel.diversity import SHAPES, shape_of
from games.solver.kernel.jit import compiled, entry_point, new_record
from games.solver.kernel.layout import LAYOUT, MAX_LEGAL_MOVES, Layout
from games.solver.kernel.moves import DEAL, NO_MOVE, decode, is_shift, list_moves, play, shifted
from games.solver.kernel.nodes import (
    Node,
    Tree,
    copied_for_move,
    find_slot,
    has_room,
    keep,
    new_tree,
    set_out,
)
from games.solver.kernel.pruning import bank_safe_cards, is_redundant
from games.solver.kernel.weights import Weights

KINDS = 3
BANKS, SHIFTS, DEALS = range(KINDS)

_DEADLOCK_WORK = 60
"""Little, since a beam can afford to keep a lost position."""

Lists: TypeAlias = NDArray[np.int64]
"""A row of candidates for each kind of move."""

Beam: TypeAlias = Any
"""A record with the fields of BEAM."""

BEAM = np.dtype(
    [
        # The shifts that it took to reach this layer, and how many more nodes it may have.
        ("shifts", np.int64),
        ("room", np.int64),
        # If `choosy`, a layer takes one node of each shape, and marks the shape with its number.
        ("choosy", np.int64),
        ("layer", np.int64),
        ("shape_taken", np.int32, SHAPES),
        # It must change with the position or the weights, to make the cached costs stale.
        ("salt", np.int64),
        # Results: the length of each list, why the kernel stopped, and if it left anything out.
        ("listed", np.int64, KINDS),
        ("won", np.int64),
        ("full", np.int64),
        ("passed_over", np.int64),
        # Working space.
        ("cached_costs", np.int64, CACHE_SLOTS),
    ]
)


@entry_point(
    new_record(LAYOUT),
    new_record(BEAM),
    new_tree(1),
    new_deadlocks(1),
    Weights(),
    np.empty(0, np.int64),
    np.empty((KINDS, 2), np.int64),
)
def try_candidates(
    layout: Layout,
    beam: Beam,
    tree: Tree,
    deadlocks: Deadlocks,
    weights: Weights,
    candidates: Candidates,
    lists: Lists,
) -> int:
    """Try candidates in order until room or memory runs out or one wins. Returns how many.

    What follows from them is added to the lists. A win is the tree's last node.
    """
    costing = Costing(layout, tree.stacks, weights, beam["cached_costs"], beam["salt"])
    for tried in range(len(candidates)):
        if not beam["room"]:
            return tried
        if _is_full(beam, tree, lists):
            beam["full"] = True
            return tried
        if not _reach(layout, beam, tree, deadlocks, candidates[tried]):
            continue
        if not tree.nodes[tree.size[0] - 1]["cards_left"]:
            beam["won"] = True
            return tried + 1
        beam["room"] -= 1
        _list_candidates(costing, beam, tree, lists)
    return len(candidates)


@compiled
def _is_full(beam: Beam, tree: Tree, lists: Lists) -> bool:
    # A node lists one deal at most, so that list is never the first to fill.
    longest = max(beam["listed"][BANKS], beam["listed"][SHIFTS])
    return bool(not has_room(tree, 1) or longest + MAX_LEGAL_MOVES > lists.shape[1])


@compiled
def _reach(layout: Layout, beam: Beam, tree: Tree, deadlocks: Deadlocks, candidate: int) -> bool:
    """Play a candidate. True if it is worth searching on from: it is now the tree's last node."""
    _, parent, move = decode_candidate(candidate)
    node = copied_for_move(tree, parent, move)
    if move == NO_MOVE:
        set_out(layout, tree.stacks, node)
        forget_deadlocks(deadlocks)
    # A deal is given the shape from before it: afterwards, every rearrangement has its own.
    shape = shape_of(layout, tree.stacks, node) if move == DEAL else 0
    if move != NO_MOVE:
        play(layout, tree.stacks, node, move)
    if move != DEAL:
        shape = shape_of(layout, tree.stacks, node)
    if beam["choosy"] and beam["shape_taken"][shape] == beam["layer"]:
        beam["passed_over"] = True
        return False
    bank_safe_cards(layout, tree.stacks, node)
    slot, tag = find_slot(tree, node)
    if slot < 0:
        return False
    # A shift seldom brings a deadlock about, and proofs are too slow to try after every one.
    may_be_deadlocked = not (node["rows_left"] or is_shift(move))
    if may_be_deadlocked and is_deadlocked(layout, tree.stacks, node, deadlocks, _DEADLOCK_WORK):
        return False
    keep(tree, slot, tag)
    beam["shape_taken"][shape] = beam["layer"]
    return True


@compiled
def _list_candidates(costing: Costing, beam: Beam, tree: Tree, lists: Lists) -> None:
    """List the moves from the tree's last node."""
    number, layout = tree.size[0] - 1, costing.layout
    node = tree.nodes[number]
    context = context_of(costing, node)
    spent, before = costing.weights.shift * beam["shifts"], position_cost(costing, node)
    for index in range(list_moves(layout, tree.stacks, node)):
        move = layout["moves"][index]
        if is_redundant(tree.stacks, node, move):
            continue
        if is_shift(move):
            kind, cost = SHIFTS, before + _change_by_shift(costing, node, context, move)
        else:
            after = copied_for_move(tree, number, move)
            play(layout, tree.stacks, after, move)
            kind, cost = DEALS if move == DEAL else BANKS, position_cost(costing, after)
        lists[kind, beam["listed"][kind]] = encode_candidate(spent + cost, number, move)
        beam["listed"][kind] += 1


@compiled
def _change_by_shift(costing: Costing, node: Node, context: int, move: int) -> int:
    source, target, count = decode(move)
    was_left, was_built = node["stacks"][source], node["stacks"][target]
    left, built = shifted(costing.stacks, was_left, was_built, count)
    return (
        column_cost(costing, node, context, source, left)
        + column_cost(costing, node, context, target, built)
        - column_cost(costing, node, context, source, was_left)
        - column_cost(costing, node, context, target, was_built)
    )
