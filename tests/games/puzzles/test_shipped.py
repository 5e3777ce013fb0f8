"""frontend/tests/engine/goals.test.ts proves every one of them with the browser's engine."""

import json
from collections import Counter
from datetime import date

from games.coach.boards import read_board
from games.engine.notation import DEAL, parse_move
from games.play.visible import visible_board
from games.puzzles.goals import Goal, Kind, solves
from games.puzzles.mining import hint_solves, problems_at
from games.puzzles.problem import parse_position
from games.puzzles.shipped import FILE, as_json, of_the_day, shipped
from games.puzzles.themes import Theme, themes_of
from tests.puzzles import solution

SAMPLE = shipped()[::40]


def test_there_are_2000_of_every_goal_length_and_theme():
    assert len({problem.id for problem in shipped()}) >= 2000
    assert min(Counter(problem.goal.kind for problem in shipped())[kind] for kind in Kind) >= 10
    assert {problem.goal.moves for problem in shipped()} == set(range(2, 11))
    assert {theme for problem in shipped() for theme in problem.themes} == set(Theme)


def test_the_file_holds_each_ones_true_id():
    assert json.loads(as_json(shipped())) == json.loads(FILE.read_text())


def test_each_is_a_possible_position():
    for position, *_ in shipped():
        assert read_board(position.variant, visible_board(position)) == position


def test_mining_finds_the_same_puzzle_and_no_shorter_solution():
    for problem in SAMPLE:
        assert problem in problems_at(problem.position, [problem.goal.kind])
        assert len(solution(problem)) == problem.goal.moves


def test_the_plain_hint_solves_fewer_than_a_third():
    assert sum(hint_solves(each.goal, each.position) for each in SAMPLE) < len(SAMPLE) / 3


def test_the_hint_is_credited_with_what_it_does_solve():
    assert hint_solves(Goal(Kind.TURN, 2), parse_position("-------- 0 1ASAH 05C"))


def test_nothing_may_follow_a_turned_card_or_a_deal():
    start, two_banks = parse_position("-------- 9 1AS 0AH"), Goal(Kind.BANK, 2, 2)
    first, second = parse_move("a*"), parse_move("b*")
    assert solves(two_banks, start, [second, first])
    assert not solves(two_banks, start, [first, second])
    assert not solves(Goal(Kind.TURN, 2), start, [DEAL, first])


def test_a_theme_is_true_of_its_line():
    def themes(text, goal, moves):
        return themes_of(goal, parse_position(text), list(map(parse_move, moves.split())))

    assert themes("-------- 0 1KS 05C 06H", Goal(Kind.TURN, 2), "bc ab") == ["king_to_space"]
    assert themes("-------- 0 05CAH 06H", Goal(Kind.SPACE, 2), "a* ab") == ["bank_to_uncover"]
    assert themes("-------- 0 19S5C 06H 0TD", Goal(Kind.TURN, 2), "ab ac") == ["move_order"]


def test_the_puzzle_of_the_day_changes_daily():
    assert len({of_the_day(date(2027, 1, day)).id for day in range(1, 32)}) == 31
    assert of_the_day(date(2027, 1, 1)).id == "fd1de4b0a9", "The browser's test expects this one."
