"""Finds puzzles in the solver's games. Only the worker and commands import this."""

import math
import random
from collections import Counter
from collections.abc import Container, Iterator, Sequence
from functools import lru_cache, partial
from itertools import accumulate, chain, islice

from games.coach.progress import is_sorted
from games.engine.cards import PACK_SIZE, rank
from games.engine.hint import hint
from games.engine.moves import play
from games.engine.notation import DEAL, Bank, Move, Shift, parse_move
from games.engine.position import Position, banked, masked, opening
from games.engine.purposes import candidates
from games.engine.variants import IRMGARD
from games.puzzles.goals import FEWEST_MOVES, MOST_MOVES, Goal, Kind, has_turned, is_reached, solves
from games.puzzles.problem import Problem
from games.puzzles.search import levels
from games.puzzles.themes import themes_of
from games.solver.solve import solve

SEEDS = range(10**6, 10**9)
"""Above those of the journey and the pool, so that no puzzle gives one of them away."""
LONGEST_COLUMN = 16
"""A longer one would be folded on a phone."""
EASIEST = 0.4
"""A guesser may solve a puzzle no more often than this."""
ENDING_STARTS, ENDING_TRIES = 30, 12
SOLVING_SECONDS = 1

_hint = lru_cache(100)(hint)


def mine_game(
    seed: int, counts: Counter[tuple[Kind, int]], *, only_wins: bool = False
) -> Iterator[Problem]:
    """At most one puzzle for each row of the solver's win of a deal, and one for its end.

    `counts` has the puzzles of each kind and length so far. The scarcest is preferred.
    """
    start = opening(IRMGARD, str(seed))
    line = list(map(parse_move, solve(start, seconds=SOLVING_SECONDS).moves))
    game = list(map(masked, accumulate(line, play, initial=start)))
    dealt = [at for move, at in zip(line, game[1:], strict=True) if move == DEAL]
    rows = map(problems_at, [] if only_wins else dealt)
    wins = (problems_at(at, [Kind.WIN]) for at in _untidy_endings(game, random.Random(seed)))
    for problems in chain(filter(None, rows), islice(filter(None, wins), 1)):
        chosen = min(problems, key=lambda each: counts[each.goal.kind, each.goal.moves])
        counts[chosen.goal.kind, chosen.goal.moves] += 1
        yield chosen


def problems_at(start: Position, kinds: Container[Kind] = tuple(Kind)) -> list[Problem]:
    if max(len(up) for _, up in start.columns) > LONGEST_COLUMN:
        return []
    problems = []
    goals = [Goal(kind, 0) for kind in (Kind.TURN, Kind.SPACE, Kind.WIN)]
    goals += [Goal(Kind.BANK, 0, cards) for cards in range(1, MOST_MOVES)]
    goals = [goal for goal in goals if goal.kind in kinds]
    for moves, level in enumerate(levels(start), 1):
        for goal in list(goals):
            routes = [route for route in level if is_reached(goal, start, route.end)]
            if not routes:
                continue
            goals.remove(goal)
            goal, chance = goal._replace(moves=moves), sum(route.chance for route in routes)
            line = routes[0].line
            if moves >= FEWEST_MOVES and chance <= EASIEST and not _is_obvious(goal, start, line):
                themes = list(map(str, themes_of(goal, start, line)))
                problems.append(Problem(start, goal, _rating(goal, line, chance), themes))
        if not goals:
            break
    return problems


def hint_solves(goal: Goal, start: Position) -> bool:
    return solves(goal, start, _tempting_line(goal, start, banks_first=False))


def _is_obvious(goal: Goal, start: Position, solution: Sequence[Move]) -> bool:
    # The hint finds nearly every short win, so one that needs several shifts is kept anyway.
    if goal.kind is Kind.WIN and _shifts(solution) > 1:
        return False
    # The hint does not know the goal, so where cards are to be banked, banking tempts instead.
    return solves(goal, start, _tempting_line(goal, start, banks_first=goal.kind is Kind.BANK))


def _shifts(line: Sequence[Move]) -> int:
    return sum(isinstance(move, Shift) for move in line)


def _tempting_line(goal: Goal, start: Position, *, banks_first: bool) -> list[Move]:
    line: list[Move] = []
    position = start
    while len(line) < goal.moves and not (has_turned(position) or DEAL in line):
        moves = _hint(position).moves
        if not moves or is_reached(goal, start, position):
            break
        banks = [move for move in moves if banks_first and isinstance(move, Bank)]
        line.append((banks or moves)[0])
        position = play(position, line[-1])
    return line


def _untidy_endings(game: list[Position], dice: random.Random) -> Iterator[Position]:
    """Plays on by moving only the lowest cards that it can, which leaves high ones out of order."""
    late = [each for each in game if not each.stock and not any(down for down, _ in each.columns)]
    untidy, seen = [position for position in late if not is_sorted(position)], set()
    for position in dice.choices(untidy[-ENDING_STARTS:], k=ENDING_TRIES) if untidy else []:
        most_cards = dice.randint(5, MOST_MOVES - 1)
        while not is_sorted(position) and (moves := candidates(position)):
            if PACK_SIZE - banked(position) <= most_cards and position not in seen:
                seen.add(position)
                yield position
                break
            position = play(position, min(moves, key=partial(_reluctance, position, dice)))


def _reluctance(position: Position, dice: random.Random, move: Move) -> float:
    if not isinstance(move, Shift):
        return dice.random()
    return rank(position.columns[move.source].up[-move.count]) + 4 * dice.random()


def _rating(goal: Goal, line: Sequence[Move], chance: float) -> int:
    """A first guess, which players' attempts correct."""
    if goal.kind is Kind.WIN:
        # A guesser wastes moves among the many spaces, where a person would just bank.
        return 700 + 20 * goal.moves + 150 * _shifts(line)
    return 10 * round((450 + 70 * goal.moves - 130 * math.log(chance)) / 10)
