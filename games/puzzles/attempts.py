"""Replays what a player did in a puzzle, and rates the first try."""

from collections.abc import Sequence
from typing import Annotated, TypedDict

from django.db import transaction

from accounts.models import User
from games.engine.moves import play
from games.engine.notation import DEAL, Move, parse_move
from games.engine.rules import objection
from games.models import Puzzle, PuzzleAttempt
from games.play.start import lock_starter
from games.puzzles.goals import has_turned, solves
from games.puzzles.library import goal_of
from games.puzzles.problem import parse_position
from games.puzzles.ratings import after_try, rating_of, stored_rating


class AttemptResult(TypedDict):
    solved: bool
    rating: Annotated[int, "The player's, after this attempt."]
    change: Annotated[int | None, "What this did to it. Null unless it was their first try."]


def is_solution(puzzle: Puzzle, moves: Sequence[str]) -> bool:
    """A line with a move that the rules forbid is no solution."""
    line: list[Move] = list(map(parse_move, moves))
    start = position = parse_position(puzzle.position)
    for move in line:
        if move == DEAL or has_turned(position) or objection(position, move):
            return False
        position = play(position, move)
    return solves(goal_of(puzzle), start, line)


def attempt_puzzle(*, player: User, puzzle: Puzzle, moves: Sequence[str]) -> AttemptResult:
    solved = is_solution(puzzle, moves)
    with transaction.atomic():
        player = lock_starter(player)
        before = rating_of(player)
        if player.puzzle_attempts.filter(puzzle=puzzle).exists():
            return {"solved": solved, "rating": round(before.rating), "change": None}
        opponent = stored_rating(Puzzle.objects.select_for_update(no_key=True).get(pk=puzzle.pk))
        after = after_try(before, opponent, has_won=solved)
        PuzzleAttempt.objects.create(
            player=player,
            puzzle=puzzle,
            moves=list(moves),
            solved=solved,
            puzzle_rating=opponent.rating,
            puzzle_deviation=opponent.deviation,
            **after._asdict(),
        )
        # What a program finds easy says nothing about people.
        if not player.is_bot:
            changed = after_try(opponent, before, has_won=not solved)
            Puzzle.objects.filter(pk=puzzle.pk).update(**changed._asdict())
    rating = round(after.rating)
    return {"solved": solved, "rating": rating, "change": rating - round(before.rating)}
