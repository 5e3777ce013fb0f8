"""Each rule that leaves something out, compiled on its own, against brute force."""

from functools import cache

import numba
import pytest

from games.engine.notation import Bank
from games.solver.kernel.deadlock import PROOF, is_deadlocked
from games.solver.kernel.jit import new_record
from games.solver.kernel.layout import layout_of
from games.solver.kernel.moves import NO_MOVE, list_moves
from games.solver.kernel.pruning import is_redundant, safe_bank
from games.solver.lines import decode_move
from tests.games.solver.endgames import solved_endgames, winnable_in
from tests.positions import arrange

laid_out = cache(layout_of)
list_moves, safe_bank, is_redundant, is_deadlocked = map(
    numba.njit, (list_moves, safe_bank, is_redundant, is_deadlocked)
)


@pytest.fixture(scope="module", autouse=True)
def forget_layouts():
    yield
    laid_out.cache_clear()


def kernel_moves(position):
    layout = laid_out(position)
    return layout["moves"][: list_moves(layout)].tolist()


def forced_bank(position):
    code = safe_bank(laid_out(position))
    return [] if code == NO_MOVE else [decode_move(code)]


def needed_moves(position):
    layout = laid_out(position)
    return [decode_move(code) for code in kernel_moves(position) if not is_redundant(layout, code)]


def only_safe_banks(position):
    return forced_bank(position) or list(map(decode_move, kernel_moves(position)))


def both_rules(position):
    return forced_bank(position) or needed_moves(position)


def test_the_kernel_lists_the_engines_moves():
    for graph, _ in solved_endgames():
        for position, moves in graph.items():
            listed = list(map(decode_move, kernel_moves(position)))
            assert (len(listed), set(listed)) == (len(moves), set(moves)), position


@pytest.mark.parametrize("moves_kept", [only_safe_banks, needed_moves, both_rules])
def test_leaving_moves_out_loses_no_win(moves_kept):
    left_out = 0
    for graph, winnable in solved_endgames():
        pruned = {at: {move: graph[at][move] for move in moves_kept(at)} for at in graph}
        assert winnable_in(pruned) == winnable
        left_out += sum(len(graph[at]) - len(pruned[at]) for at in winnable)
    assert left_out > 500


def test_a_deadlock_is_always_a_loss_and_most_losses_are_deadlocks():
    proof, lost, deadlocked = new_record(PROOF), set(), set()
    for graph, winnable in solved_endgames():
        endgames = {position for position in graph if not position.stock}
        lost |= endgames - winnable
        deadlocked |= {at for at in endgames if is_deadlocked(laid_out(at), proof)}
    assert deadlocked <= lost
    assert len(deadlocked) > len(lost) / 2 > 1000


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
