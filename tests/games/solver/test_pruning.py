"""Each rule that leaves something out, compiled on its own, against brute force."""

from functools import cache
from itertools import accumulate
from typing import NamedTuple

import numba
import pytest

from games.engine.moves import play
from games.engine.notation import Bank, Move, parse_move
from games.engine.position import opening
from games.engine.variants import VARIANTS
from games.solver.kernel.deadlock import forget_deadlocks, is_deadlocked, new_deadlocks
from games.solver.kernel.layout import layout_of
from games.solver.kernel.moves import NO_MOVE, list_moves
from games.solver.kernel.nodes import new_tree, set_out
from games.solver.kernel.pruning import is_redundant, safe_bank
from games.solver.kernel.quick_deadlock import is_plainly_deadlocked
from games.solver.lines import decode_move
from tests.games.solver.endgames import solved_endgames, winnable_in
from tests.positions import arrange
from tests.vectors import winning_line

TREE, DEADLOCKS = new_tree(1), new_deadlocks(2**10)


class Findings(NamedTuple):
    moves: list[Move]
    needed: list[Move]
    forced: list[Move]
    is_plainly_deadlocked: bool
    is_deadlocked: bool


@numba.njit
def _examine(layout, tree, deadlocks, max_work):
    node, stacks = tree.nodes[0], tree.stacks
    set_out(layout, stacks, node)
    forget_deadlocks(deadlocks)
    moves = [int(move) for move in layout["moves"][: list_moves(layout, stacks, node)]]
    is_endgame = node["rows_left"] == 0
    if is_endgame:
        # Whatever a proof that is given up leaves in the table must not sway the next.
        is_deadlocked(layout, stacks, node, deadlocks, 2)
    return (
        moves,
        [move for move in moves if not is_redundant(stacks, node, move)],
        safe_bank(layout, stacks, node),
        is_endgame and is_plainly_deadlocked(layout, stacks, node, deadlocks.columns),
        is_endgame and is_deadlocked(layout, stacks, node, deadlocks, max_work),
    )


@cache
def examine(position, max_work=10**5):
    moves, needed, forced, *proofs = _examine(layout_of(position), TREE, DEADLOCKS, max_work)
    lists = moves, needed, [] if forced == NO_MOVE else [forced]
    return Findings(*([decode_move(code) for code in codes] for codes in lists), *proofs)


@pytest.fixture(scope="module", autouse=True)
def forget_findings():
    yield
    examine.cache_clear()


def forced_bank(position):
    return examine(position).forced


def needed_moves(position):
    return examine(position).needed


def only_safe_banks(position):
    return forced_bank(position) or examine(position).moves


def both_rules(position):
    return forced_bank(position) or needed_moves(position)


def test_the_kernel_lists_the_engines_moves():
    for graph, _ in solved_endgames():
        for position, moves in graph.items():
            listed = examine(position).moves
            assert (len(listed), set(listed)) == (len(moves), set(moves)), position


@pytest.mark.parametrize("moves_kept", [only_safe_banks, needed_moves, both_rules])
def test_leaving_moves_out_loses_no_win(moves_kept):
    left_out = 0
    for graph, winnable in solved_endgames():
        pruned = {at: {move: graph[at][move] for move in moves_kept(at)} for at in graph}
        assert winnable_in(pruned) == winnable
        left_out += sum(len(graph[at]) - len(pruned[at]) for at in winnable)
    assert left_out > 500


def test_a_deadlock_is_always_a_loss_and_nearly_every_loss_is_a_deadlock():
    lost, blocked, deadlocked = set(), set(), set()
    for graph, winnable in solved_endgames():
        lost |= {position for position in graph if not position.stock} - winnable
        blocked |= {position for position in graph if examine(position).is_plainly_deadlocked}
        deadlocked |= {position for position in graph if examine(position).is_deadlocked}
    assert blocked < deadlocked <= lost
    assert len(blocked) > len(lost) / 2 > 1000
    assert len(deadlocked) > 0.9 * len(lost)


@pytest.mark.parametrize("variant", VARIANTS)
def test_no_position_on_the_way_to_a_real_win_is_deadlocked(variant):
    seed, line = winning_line(variant)
    positions = accumulate(map(parse_move, line), play, initial=opening(VARIANTS[variant], seed))
    endgames = [position for position in positions if not position.stock]
    assert len(endgames) > 30
    assert not any(examine(position).is_deadlocked for position in endgames)


def test_a_proof_that_runs_out_of_work_proves_nothing():
    positions = (position for graph, _ in solved_endgames() for position in graph)
    hard = next(
        at
        for at in positions
        if examine(at).is_deadlocked and not examine(at).is_plainly_deadlocked
    )
    assert not examine(hard, max_work=0).is_deadlocked


@pytest.mark.parametrize(
    ("foundations", "is_safe"),
    [
        pytest.param((5, 5, 4, 4, 6, 6, 5, 5), True, id="at every limit"),
        pytest.param((5, 5, 4, 4, 6, 5, 5, 5), False, id="its twin may need the pile"),
        pytest.param((5, 4, 4, 4, 6, 6, 5, 5), False, id="a club may need holding"),
        pytest.param((5, 5, 4, 4, 6, 6, 5, 4), False, id="a spade may need holding"),
        pytest.param((5, 5, 4, 3, 6, 6, 5, 5), False, id="a black six may have to hold a diamond"),
    ],
)
def test_when_the_seven_of_hearts_is_safe_to_bank(foundations, is_safe):
    assert forced_bank(arrange("7H", foundations=foundations)) == [Bank(0)] * is_safe
