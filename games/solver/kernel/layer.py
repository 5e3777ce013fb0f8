"""One layer of a beam search: play the cheapest candidates, and list the moves that follow."""

from typing import Any, TypeAlias

import numpy as np

from games.solver.kernel.candidates import Candidates, decode_candidate, encode_candidate
from games.solver.kernel.cost import SURVEY, cost_after, take_survey
from games.solver.kernel.deadlock import PROOF, is_deadlocked
from games.solver.kernel.jit import compiled, entry_point, new_record
from games.solver.kernel.layout import LAYOUT, MAX_LEGAL_MOVES, Layout
from games.solver.kernel.moves import DEAL, NO_MOVE, is_shift, list_moves, play
from games.solver.kernel.nodes import Tree, add_if_new, new_tree, unpack
from games.solver.kernel.pruning import is_redundant, safe_bank
from games.solver.kernel.shapes import SHAPES, shape_of
from games.solver.kernel.weights import Weights

Beam: TypeAlias = Any
"""A record with the fields of BEAM."""

BEAM = np.dtype(
    [
        # Limits: on the shifts of a line, and on how many more nodes this layer may have.
        ("max_shifts", np.int64),
        ("room", np.int64),
        # If `choosy`, a layer takes one node of each shape, and marks the shape with its number.
        ("choosy", np.int64),
        ("layer", np.int64),
        ("shape_taken", np.int64, SHAPES),
        # Results: how many candidates have been listed, and why the kernel stopped early.
        ("moves_listed", np.int64),
        ("deals_listed", np.int64),
        ("won", np.int64),
        ("full", np.int64),
        ("passed_over", np.int64),
        # Working space.
        ("survey", SURVEY),
        ("proof", PROOF),
    ]
)

_EXAMPLE = np.empty(0, np.int64)


@entry_point(
    new_record(LAYOUT), new_record(BEAM), new_tree(1), Weights(), _EXAMPLE, _EXAMPLE, _EXAMPLE
)
def try_candidates(
    layout: Layout,
    beam: Beam,
    tree: Tree,
    weights: Weights,
    candidates: Candidates,
    moves: Candidates,
    deals: Candidates,
) -> int:
    """Try candidates in order until room or memory runs out or one wins. Returns how many.

    What follows from them is listed in `moves` and `deals`. A win is the tree's last node.
    """
    for tried in range(len(candidates)):
        if not beam["room"]:
            return tried
        if tree.size[0] == len(tree.nodes) or beam["moves_listed"] + MAX_LEGAL_MOVES > len(moves):
            beam["full"] = True
            return tried
        if not _reach(layout, beam, tree, candidates[tried]):
            continue
        if not layout["cards_left"]:
            beam["won"] = True
            return tried + 1
        beam["room"] -= 1
        _list_candidates(layout, beam, tree, weights, moves, deals)
    return len(candidates)


@compiled
def _reach(layout: Layout, beam: Beam, tree: Tree, candidate: int) -> bool:
    """Play a candidate. True if it is worth searching on from: it is now the tree's last node."""
    _, parent, move = decode_candidate(candidate)
    shifts = 0
    if move != NO_MOVE:
        shifts = tree.nodes[parent]["shifts"] + is_shift(move)
        if shifts > beam["max_shifts"]:
            return False
        unpack(tree.nodes[parent], layout)
    shape = _play_for_shape(layout, move)
    if beam["choosy"] and beam["shape_taken"][shape] == beam["layer"]:
        beam["passed_over"] = True
        return False
    _bank_safe_cards(layout)
    # A shift seldom brings a deadlock about, and proofs are too slow to try after every one.
    if not (layout["rows_left"] or is_shift(move)) and is_deadlocked(layout, beam["proof"]):
        return False
    if not add_if_new(tree, layout):
        return False
    beam["shape_taken"][shape] = beam["layer"]
    node = tree.nodes[tree.size[0] - 1]
    node["parent"], node["move"], node["shifts"] = parent, move, shifts
    return True


@compiled
def _play_for_shape(layout: Layout, move: int) -> int:
    """A deal is given the shape from before it: afterwards, every rearrangement has its own."""
    if move not in (DEAL, NO_MOVE):
        play(layout, move)
    shape = shape_of(layout)
    if move == DEAL:
        play(layout, move)
    return shape


@compiled
def _bank_safe_cards(layout: Layout) -> None:
    move = safe_bank(layout)
    while move != NO_MOVE:
        play(layout, move)
        move = safe_bank(layout)


@compiled
def _list_candidates(
    layout: Layout, beam: Beam, tree: Tree, weights: Weights, moves: Candidates, deals: Candidates
) -> None:
    node = tree.size[0] - 1
    take_survey(layout, weights, beam["survey"])
    for index in range(list_moves(layout)):
        move = layout["moves"][index]
        if is_redundant(layout, move):
            continue
        shifts = tree.nodes[node]["shifts"] + is_shift(move)
        cost = cost_after(layout, move, weights, beam["survey"]) + weights.shift * shifts
        if move == DEAL:
            deals[beam["deals_listed"]] = encode_candidate(cost, node, move)
            beam["deals_listed"] += 1
        else:
            moves[beam["moves_listed"]] = encode_candidate(cost, node, move)
            beam["moves_listed"] += 1
