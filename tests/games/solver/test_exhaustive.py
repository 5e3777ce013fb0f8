import random

import pytest

from games.engine.moves import play
from games.engine.notation import Bank, format_move
from games.engine.position import is_won, opening
from games.engine.rules import legal_moves
from games.engine.variants import IRMGARD
from games.solver.beam import SearchStatus
from games.solver.compiling import compile_kernel
from games.solver.exhaustive import ExhaustiveSearch
from tests.games.solver.endgames import solved_endgames
from tests.positions import arrange, play_line

AMPLE = 10**9
START = opening(IRMGARD, "1")
# The last row covers every column but the two outer ones, and nothing can move after it.
STUCK_BY_THE_LAST_ROW = "KC KC KS KS KH KH KD"


def search_of(position, **options):
    compile_kernel()
    return ExhaustiveSearch(position, lambda: False, **options)


def test_verdicts_on_small_endgames_agree_with_brute_force():
    dice, outcomes = random.Random(1), []
    for graph, winnable in solved_endgames():
        for position in (next(iter(graph)), *dice.choices(list(graph), k=2)):
            outcome, line = search_of(position, max_nodes=2**12).carry_on(AMPLE)
            assert outcome is (SearchStatus.WON if position in winnable else SearchStatus.EXHAUSTED)
            assert is_won(play_line(position, map(format_move, line))) == (position in winnable)
            outcomes.append(outcome)
    assert min(map(outcomes.count, (SearchStatus.WON, SearchStatus.EXHAUSTED))) > 150


def test_it_reaches_every_position_though_it_skips_moves_made_in_another_order():
    columns = ["AC | QH", "AD | 9S 8H", "AH | 9C", "AS | 7H 6S", "2C | 7D", "2D | 5H 4C", "2H | 5D"]
    start = arrange(*columns, "2S | TH", "3C | QD", stock=STUCK_BY_THE_LAST_ROW)
    start = start._replace(columns=tuple(c._replace(down=("JD", "3D")) for c in start.columns))
    reached, waiting = {start}, [start]
    while waiting:
        position = waiting.pop()
        assert not any(isinstance(move, Bank) for move in legal_moves(position))
        after = {play(position, move) for move in legal_moves(position)} - reached
        waiting += (new := [each for each in after if each.stock])
        reached.update(new)
    search = search_of(start)
    assert search.carry_on(AMPLE).outcome is SearchStatus.EXHAUSTED
    assert search.positions_searched == len(reached) > 100


def test_it_carries_on_from_where_its_work_ran_out():
    in_turns, at_once = search_of(START), search_of(START)
    assert [in_turns.carry_on(10_000) for _ in range(5)] == [(SearchStatus.MISSED, [])] * 5
    at_once.carry_on(50_000)
    assert in_turns.positions_searched == at_once.positions_searched > 1000


@pytest.mark.parametrize("max_nodes", [1, 5000])
def test_it_stops_for_good_when_its_memory_is_full(max_nodes):
    search = search_of(START, max_nodes=max_nodes)
    assert [search.carry_on(AMPLE) for _ in range(2)] == [(SearchStatus.FULL, [])] * 2


def test_a_win_stays_a_win_when_it_is_asked_again():
    search = search_of(arrange("QH KH", "KS", "", foundations=(13, 13, 13, 13, 13, 11, 13, 12)))
    first = search.carry_on(AMPLE)
    assert first.outcome is SearchStatus.WON
    assert search.carry_on(AMPLE) == first
