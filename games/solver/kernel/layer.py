"""One layer of a beam search: play the cheapest candidates, and list the moves that follow."""

from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from games.solver.kernel.candidates import Candidates, decode_candidate, encode_candidate
from games.solver.kernel.cost import SURVEY, cost_after, take_survey
from games.solver.kernel.deadlock import PROOF, is_deadlocked
from games.solver.kernel.diversity import SHAPES, shape_of
from games.solver.kernel.jit import compiled, entry_point, new_record
from games.solver.kernel.layout import LAYOUT, MAX_LEGAL_MOVES, Layout
from games.solver.kernel.moves import DEAL, NO_MOVE, is_shift, list_moves, play
from games.solver.kernel.nodes import Tree, add_if_new, new_tree, unpack
from games.solver.kernel.pruning import is_redundant, safe_bank
from games.solver.kernel.weights import Weights

KINDS = 3
BANKS, SHIFTS, DEALS = range(KINDS)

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
        ("shape_taken", np.int64, SHAPES),
        # Results: the length of each list, why the kernel stopped, and if it left anything out.
        ("listed", np.int64, KINDS),
        ("won", np.int64),
        ("full", np.int64),
        ("passed_over", np.int64),
        # Working space.
        ("survey", SURVEY),
        ("proof", PROOF),
    ]
)


@entry_point(
    new_record(LAYOUT),
    new_record(BEAM),
    new_tree(1),
    Weights(),
    np.empty(0, np.int64),
    np.empty((KINDS, 2), np.int64),
)
def try_candidates(
    layout: Layout, beam: Beam, tree: Tree, weights: Weights, candidates: Candidates, lists: Lists
) -> int:
    """Try candidates in order until room or memory runs out or one wins. Returns how many.

    What follows from them is added to the lists. A win is the tree's last node.
    """
    for tried in range(len(candidates)):
        if not beam["room"]:
            return tried
        if _is_full(beam, tree, lists):
            beam["full"] = True
            return tried
        if not _reach(layout, beam, tree, candidates[tried]):
            continue
        if not layout["cards_left"]:
            beam["won"] = True
            return tried + 1
        beam["room"] -= 1
        _list_candidates(layout, beam, tree.size[0] - 1, weights, lists)
    return len(candidates)


@compiled
def _is_full(beam: Beam, tree: Tree, lists: Lists) -> bool:
    # A node lists one deal at most, so that list is never the first to fill.
    longest = max(beam["listed"][BANKS], beam["listed"][SHIFTS])
    return bool(tree.size[0] == len(tree.nodes) or longest + MAX_LEGAL_MOVES > lists.shape[1])


@compiled
def _reach(layout: Layout, beam: Beam, tree: Tree, candidate: int) -> bool:
    """Play a candidate. True if it is worth searching on from: it is now the tree's last node."""
    _, parent, move = decode_candidate(candidate)
    if move != NO_MOVE:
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
    node["parent"], node["move"] = parent, move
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
def _list_candidates(layout: Layout, beam: Beam, node: int, weights: Weights, lists: Lists) -> None:
    take_survey(layout, weights, beam["survey"])
    spent = weights.shift * beam["shifts"]
    for index in range(list_moves(layout)):
        move = layout["moves"][index]
        if not is_redundant(layout, move):
            kind = DEALS if move == DEAL else SHIFTS if is_shift(move) else BANKS
            cost = spent + cost_after(layout, move, weights, beam["survey"])
            lists[kind, beam["listed"][kind]] = encode_candidate(cost, node, move)
            beam["listed"][kind] += 1
