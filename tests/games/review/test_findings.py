from hypothesis import given
from hypothesis import strategies as st

from games.review.findings import Findings, moves_not_undone
from games.solver.verdicts import Solution, Verdict

MOVES = [f"m{number}" for number in range(100)]


def test_undone_moves_do_not_stand():
    assert moves_not_undone(["ab", "cd", "undo", "undo", "deal", "a*", "undo"]) == ["deal"]


@given(st.integers(-1, 100), st.integers(0, 30))
def test_bisection_finds_both_boundaries_in_few_searches(last_winnable, too_hard):
    first_lost = last_winnable + 1 + too_hard
    findings, searches = Findings(MOVES), 0
    while (number := findings.next_position) is not None:
        verdict = Verdict.LOST if number >= first_lost else Verdict.UNKNOWN
        won = Solution(Verdict.WINNABLE, ["win"])
        findings = findings.learning(
            number, won if number <= last_winnable else Solution(verdict, [])
        )
        searches += 1
    assert findings.last_winnable == (last_winnable if last_winnable >= 0 else None)
    assert findings.first_lost == (first_lost if first_lost <= 100 else None)
    assert findings.searches_left == 0
    assert searches <= 15


def test_following_the_solvers_win_needs_no_new_search():
    findings = Findings(["a"], win=["a", "b", "c"])
    assert findings.carried_to(["a", "b"]).next_position is None
    assert findings.carried_to([]).verdict == Verdict.WINNABLE
    assert findings.carried_to(["a", "x"]).next_position == 2


def test_a_loss_carries_over_only_while_its_moves_stand():
    findings = Findings(["a", "b", "c"], win=["a", "w"], first_lost=2)
    assert findings.carried_to(["a", "b", "x", "y"]).verdict == Verdict.LOST
    assert findings.carried_to(["a", "x", "c"]).verdict is None
