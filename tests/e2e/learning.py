import json
from itertools import islice
from pathlib import Path

from playwright.sync_api import expect

from games.engine.moves import play
from games.engine.notation import DEAL, format_move, parse_move
from games.engine.rules import legal_moves
from games.puzzles.goals import is_reached
from games.puzzles.search import levels
from games.puzzles.shipped import shipped
from tests.e2e.tables import eventually
from tests.puzzles import solution

GUIDE = ["ab", "fa", "gd", "g*", "db2", "deal"]
LESSONS = json.loads(
    (Path(__file__).parents[2] / "frontend/src/screens/learn/lessons.json").read_text()
)


def try_moves(table, moves, by="drag"):
    """Outside a game there is no count of moves to wait for."""
    for move in moves:
        getattr(table, f"_by_{by}")(parse_move(move))
    return table


def shown_puzzle(table):
    """The shipped puzzle whose cards are on the table."""
    faces = table.ready().faces()
    columns = [[card for card in faces.get(f"c{n}", []) if card != "??"] for n in range(9)]
    return next(p for p in shipped() if [list(up) for _, up in p.position.columns] == columns)


def solve_shown(table, by="drag"):
    problem = shown_puzzle(table)
    try_moves(table, solution(problem), by)
    return problem


def says(table, text):
    expect(table.page.locator(".feedback")).to_contain_text(text)


def find_the_better_move(table, line, feedback):
    """Follows the coach's line for as long as the choice is still to be made."""
    for move in line:
        before = table.faces()
        try_moves(table, [move], by="keys")
        eventually(table, lambda before=before: table.faces() != before)
        if "Well done" in table.page.locator(feedback).inner_text():
            return
    raise AssertionError("The whole line was not enough.")


def play_a_wrong_move(table):
    """Follows the solution until a move can spoil the puzzle on the table, and plays that."""
    start, goal, *_ = problem = shown_puzzle(table)

    def spoils(position, moves_left):
        routes = [route for level in islice(levels(position), moves_left) for route in level]
        return not any(is_reached(goal, start, end) for end in [position, *(r.end for r in routes)])

    position = start
    for made, right in enumerate(solution(problem), 1):
        for move in legal_moves(position):
            if move != DEAL and spoils(play(position, move), goal.moves - made):
                return try_moves(table, [format_move(move)], by="keys")
        try_moves(table, [right], by="keys")
        position = play(position, parse_move(right))
    raise AssertionError("No move is wrong.")


def press_by_key(table, name):
    """A second click so soon on the same spot would be dropped, as half of a double click."""
    table.page.get_by_role("button", name=name, exact=True).press("Enter")
