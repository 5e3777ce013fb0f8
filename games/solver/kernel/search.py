"""Best-first search that takes each level of the stock in turn, so that none starves another."""

from enum import IntEnum

from games.solver.kernel.cost import Weights, column_cost, foundation_cost
from games.solver.kernel.deadlock import is_deadlocked
from games.solver.kernel.frontier import Frontier, new_frontier, pop, push
from games.solver.kernel.jit import compiled, entry_point, new_record
from games.solver.kernel.layout import LAYOUT, Layout
from games.solver.kernel.moves import (
    DEAL,
    NO_MOVE,
    decode,
    is_shift,
    list_moves,
    play,
    take_back,
    top,
)
from games.solver.kernel.nodes import Tree, add_if_new, new_tree, unpack
from games.solver.kernel.pruning import is_redundant, safe_bank


class Outcome(IntEnum):
    SEARCHING = 0
    WON = 1
    """The tree's last node is the win."""
    EXHAUSTED = 2
    """Every position within the limit on shifts was searched."""
    FULL = 3
    """Memory ran out, which proves nothing."""


@entry_point(new_record(LAYOUT), new_tree(1), new_frontier(levels=1, room=1), Weights(), 0, 0)
def advance(
    layout: Layout, tree: Tree, frontier: Frontier, weights: Weights, max_shifts: int, rounds: int
) -> Outcome:
    """Search on for some rounds. With an empty tree, start from the layout."""
    if not tree.size[0]:
        add_if_new(tree, layout)
        tree.nodes[0]["shifts"] = 0
        outcome = _expand(layout, tree, frontier, weights, max_shifts)
        if outcome != Outcome.SEARCHING:
            return outcome
    for _ in range(rounds):
        exhausted = True
        for level in range(len(frontier.sizes) - 1, -1, -1):
            if tree.size[0] == len(tree.nodes):
                return Outcome.FULL
            if _reach_new_node(layout, tree, frontier, level):
                exhausted = False
                outcome = _expand(layout, tree, frontier, weights, max_shifts)
                if outcome != Outcome.SEARCHING:
                    return outcome
        if exhausted:
            return Outcome.EXHAUSTED
    return Outcome.SEARCHING


@compiled
def _reach_new_node(layout: Layout, tree: Tree, frontier: Frontier, level: int) -> bool:
    """Try a level's moves, cheapest first, until one leads somewhere new."""
    while frontier.sizes[level]:
        parent, move = pop(frontier, level)
        unpack(tree.nodes[parent], layout)
        play(layout, move)
        if add_if_new(tree, layout):
            node = tree.nodes[tree.size[0] - 1]
            node["parent"] = parent
            node["move"] = move
            node["shifts"] = tree.nodes[parent]["shifts"] + is_shift(move)
            return True
    return False


@compiled
def _expand(
    layout: Layout, tree: Tree, frontier: Frontier, weights: Weights, max_shifts: int
) -> Outcome:
    """Queue the moves from the tree's last node, which the layout holds."""
    if not layout["cards_left"]:
        return Outcome.WON
    if is_deadlocked(layout):
        return Outcome.SEARCHING
    node = tree.size[0] - 1
    shifts_so_far = tree.nodes[node]["shifts"]
    for column in range(layout["columns"]):
        layout["costs"][column] = column_cost(layout, column, weights)
    for index in range(_list_candidates(layout)):
        move = layout["moves"][index]
        shifts = shifts_so_far + is_shift(move)
        if shifts > max_shifts or is_redundant(layout, move):
            continue
        cost = _cost_after(layout, move, weights) + weights.shift * shifts
        if not push(frontier, layout["rows_left"] - (move == DEAL), cost, node, move):
            return Outcome.FULL
    return Outcome.SEARCHING


@compiled
def _list_candidates(layout: Layout) -> int:
    forced = safe_bank(layout)
    if forced == NO_MOVE:
        return list_moves(layout)
    layout["moves"][0] = forced
    return 1


@compiled
def _cost_after(layout: Layout, move: int, weights: Weights) -> int:
    source, target, _ = decode(move)
    card, down = top(layout, source), layout["down"][source]
    play(layout, move)
    cost = foundation_cost(layout, weights)
    for column in range(layout["columns"]):
        changed = move == DEAL or column in (source, target)
        cost += column_cost(layout, column, weights) if changed else layout["costs"][column]
    take_back(layout, move, card, down)
    return cost
