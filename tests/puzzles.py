from functools import cache

from games.engine.notation import format_move
from games.puzzles.goals import is_reached
from games.puzzles.search import levels


@cache
def _shortest(position, goal):
    for level in levels(position):
        for route in level:
            if is_reached(goal, position, route.end):
                return route.line
    raise AssertionError("It has no solution.")


def solution(problem):
    return list(map(format_move, _shortest(problem.position, problem.goal)))


def attempt(player, problem, moves, **fields):
    return player.post(f"puzzles/{problem.id}/attempts", {"moves": moves, **fields})


def solve(player, problem):
    return attempt(player, problem, solution(problem)).json()


def rush(player, problems):
    attempts = [{"puzzle": problem.id, "moves": solution(problem)} for problem in problems]
    return player.post("me/rushes", {"attempts": attempts}).json()
