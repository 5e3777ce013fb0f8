import random
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from itertools import count

import pytest

from games.engine.notation import parse_move
from games.engine.position import is_won, opening
from games.engine.variants import IRMGARD, VARIANTS
from games.solver.beam import BeamSearch, SearchStatus
from games.solver.compiling import compile_kernel, is_compiled
from games.solver.lines import checked
from games.solver.solve import shorten, shortenings, solve
from games.solver.strategy import TO_WIN
from games.solver.verdicts import Verdict
from tests.games.solver.endgames import solved_endgames
from tests.positions import arrange, play_line
from tests.vectors import thrown_away, winning_line

AMPLE = 600
SEED, LINE = winning_line()
START = opening(IRMGARD, SEED)


def ticks():
    """A clock that gains a second whenever it is read, so that a budget is an amount of work."""
    return count().__next__


@pytest.mark.parametrize("variant", VARIANTS.values(), ids=VARIANTS)
def test_a_win_is_found_from_the_start_and_from_along_the_way(variant):
    seed, line = winning_line(variant.id)
    for played in (0, 30, 60, len(line) - 20, len(line)):
        position = play_line(opening(variant, seed), line[:played])
        verdict, moves = solve(position, seconds=AMPLE)
        assert verdict is Verdict.WINNABLE
        assert is_won(play_line(position, moves))


def test_verdicts_on_small_endgames_agree_with_brute_force():
    dice, verdicts = random.Random(0), []
    for graph, winnable in solved_endgames():
        for position in (next(iter(graph)), dice.choice(list(graph))):
            verdict, moves = solve(position, seconds=AMPLE)
            assert verdict is (Verdict.WINNABLE if position in winnable else Verdict.LOST), position
            assert is_won(play_line(position, moves)) == (position in winnable)
            verdicts.append(verdict)
    assert min(verdicts.count(Verdict.WINNABLE), verdicts.count(Verdict.LOST)) > 100


@pytest.mark.parametrize("columns", [("JH QH", "KH KH QH"), ("KH KH QH", "JH QH")])
def test_it_matters_which_twin_is_banked_first(columns):
    position = arrange(*columns, foundations=(13, 13, 13, 13, 11, 10, 13, 13))
    wrong_queen = "ab"[columns.index("KH KH QH")] + "*"
    assert solve(position, seconds=AMPLE).verdict is Verdict.WINNABLE
    assert solve(play_line(position, [wrong_queen]), seconds=AMPLE) == (Verdict.LOST, [])


def test_a_real_game_is_proved_lost():
    seed, moves = thrown_away()
    position = play_line(opening(IRMGARD, seed), moves)
    assert solve(position, seconds=AMPLE) == (Verdict.LOST, [])


@pytest.mark.parametrize("seconds", [0, 5, 20])
def test_a_spent_budget_means_unknown(seconds):
    clock = ticks()
    assert solve(START, seconds=seconds, clock=clock) == (Verdict.UNKNOWN, [])
    assert clock() <= seconds + 2


def test_a_beam_that_left_positions_out_proves_nothing():
    compile_kernel()
    search, outcomes = BeamSearch(out_of_time=lambda: False), set()
    for graph, winnable in solved_endgames():
        if (start := next(iter(graph))) in winnable:
            outcomes.add(search.attempt(start, TO_WIN, width=1).outcome)
    assert outcomes == {SearchStatus.WON, SearchStatus.WON_SHORTEST, SearchStatus.MISSED}


@pytest.mark.parametrize("max_nodes", [1, 500, 5000])
def test_a_search_stops_when_its_memory_is_full(max_nodes):
    compile_kernel()
    search = BeamSearch(out_of_time=lambda: False, max_nodes=max_nodes)
    assert search.attempt(START, TO_WIN, width=10_000) == (SearchStatus.FULL, [])


FILL_MEMORY = """
from games.engine.position import opening
from games.engine.variants import IRMGARD
from games.solver.beam import BeamSearch
from games.solver.compiling import compile_kernel
from games.solver.exhaustive import ExhaustiveSearch
from games.solver.strategy import TO_WIN

compile_kernel()
start = opening(IRMGARD, "1")
beam, exhaustive = BeamSearch(lambda: False), ExhaustiveSearch(start, lambda: False)
results = beam.attempt(start, TO_WIN, width=10**6), exhaustive.carry_on(10**9)
status = dict(line.split(":") for line in open("/proc/self/status"))
print(*(result.outcome.name for result in results), status["VmHWM"].split()[0])
"""


@pytest.mark.skipif(sys.platform != "linux", reason="It reads /proc.")
def test_a_process_with_both_searches_full_stays_within_512_megabytes():
    compile_kernel()
    assert is_compiled()
    *outcomes, kibibytes = subprocess.check_output([sys.executable, "-c", FILL_MEMORY]).split()
    assert outcomes == [b"FULL", b"FULL"]
    assert int(kibibytes) * 1024 < 512 * 10**6


def test_searches_in_several_threads_do_not_disturb_each_other():
    def win(seed):
        return solve(opening(IRMGARD, seed), seconds=AMPLE)

    seeds = list(map(str, range(1, 13)))
    with ThreadPoolExecutor(4) as threads:
        assert list(threads.map(win, seeds)) == list(map(win, seeds))


def test_each_shortening_is_a_shorter_win():
    first = solve(START, seconds=AMPLE).moves
    lines = list(shortenings(START, first, seconds=3000, clock=ticks()))
    lengths = list(map(len, lines))
    assert lines[0] == first
    assert lengths == sorted(set(lengths), reverse=True)
    assert lengths[-1] < len(first) - 5
    assert all(is_won(play_line(START, line)) for line in lines)


def test_shortening_with_no_time_keeps_the_line():
    assert shorten(START, LINE, seconds=0) == LINE


def test_shortening_ends_once_the_line_is_proved_shortest():
    position = arrange("QH KH", "QS", "KS", foundations=(13, 13, 13, 13, 13, 11, 13, 11))
    clock = ticks()
    line = ["ad", "de", "ef", "a*", "f*", "b*", "c*"]
    assert len(shorten(position, line, seconds=10**5, clock=clock)) == 5
    assert clock() < 1000


@pytest.mark.parametrize(
    ("line", "complaint"), [(LINE[:-1], "do not win"), ([*LINE, "deal"], "stock is empty")]
)
def test_a_line_that_the_engine_refuses_is_never_passed_on(line, complaint):
    with pytest.raises(ValueError, match=complaint):
        checked(START, map(parse_move, line))
    with pytest.raises(ValueError, match=complaint):
        shorten(START, line, seconds=0)
