"""A site's puzzles: storing them, finding one, and choosing some for a player."""

import random
from collections.abc import Iterable
from datetime import datetime
from typing import Annotated, NotRequired, TypedDict

from django.db.models import Exists, OuterRef, QuerySet
from django.utils.translation import gettext_lazy as _

from accounts.models import User
from games.json_types import OneOf, VariantId
from games.models import Puzzle, PuzzleAttempt
from games.play.refusals import NotFound
from games.play.visible import Board, visible_board
from games.puzzles.glicko import Rating
from games.puzzles.goals import Goal, Kind
from games.puzzles.problem import Problem, format_position, parse_position
from games.puzzles.ratings import rating_of
from games.puzzles.shipped import shipped
from games.puzzles.themes import Theme

MOST_AT_ONCE = 50
FIRST_DEVIATION = 200
BELOW_THE_PLAYER = 100
"""Puzzles are aimed this far under a player's rating, so that about two in three are solved."""
NEAREST = 40
"""The choice is among this many more than are wanted, on either side."""


class ShownGoal(TypedDict):
    kind: Annotated[str, OneOf(Kind)]
    cards: NotRequired[Annotated[int, "How many more to bank."]]
    moves: int


class ShownPuzzle(TypedDict):
    id: str
    variant: VariantId
    board: Board
    goal: ShownGoal
    rating: int
    themes: list[Annotated[str, OneOf(Theme)]]


class Puzzles(TypedDict):
    results: list[ShownPuzzle]


def store(problems: Iterable[Problem], mined_at: datetime | None) -> None:
    rows = (
        Puzzle(
            id=problem.id,
            position=format_position(problem.position),
            themes=" ".join(problem.themes),
            mined_at=mined_at,
            **problem.goal._asdict(),
            **Rating(problem.rating, FIRST_DEVIATION)._asdict(),
        )
        for problem in problems
    )
    Puzzle.objects.bulk_create(rows, ignore_conflicts=True)


def all_puzzles() -> QuerySet[Puzzle]:
    """The first use stores those that come with the site."""
    if not Puzzle.objects.filter(pk=shipped()[-1].id).exists():
        store(shipped(), mined_at=None)
    return Puzzle.objects.all()


def find_puzzle(puzzle_id: str) -> Puzzle:
    if puzzle := all_puzzles().filter(pk=puzzle_id.lower()).first():
        return puzzle
    raise NotFound(_("There is no such puzzle."))


def goal_of(puzzle: Puzzle) -> Goal:
    return Goal(Kind(puzzle.kind), puzzle.moves, puzzle.cards)


def suitable_puzzles(player: User | None, count: int, theme: str = "") -> Puzzles:
    """Near the player's rating. Those that they have tried come only when no other is left."""
    puzzles = all_puzzles().filter(themes__contains=theme)
    tried = Exists(PuzzleAttempt.objects.filter(player=player, puzzle=OuterRef("pk")))
    aim = rating_of(player).rating - BELOW_THE_PLAYER
    near = _near(puzzles.exclude(tried), aim, count) or _near(puzzles, aim, count)
    return {"results": list(map(shown_puzzle, near))}


def _near(puzzles: QuerySet[Puzzle], rating: float, count: int) -> list[Puzzle]:
    above = puzzles.filter(rating__gte=rating).order_by("rating")[: count + NEAREST]
    below = puzzles.filter(rating__lt=rating).order_by("-rating")[: count + NEAREST]
    nearest = sorted([*above, *below], key=lambda each: abs(each.rating - rating))[
        : count + NEAREST
    ]
    return random.sample(nearest, min(count, len(nearest)))


def shown_puzzle(puzzle: Puzzle) -> ShownPuzzle:
    position = parse_position(puzzle.position)
    goal: ShownGoal = {"kind": puzzle.kind, "moves": puzzle.moves}
    if puzzle.cards:
        goal["cards"] = puzzle.cards
    return {
        "id": puzzle.pk,
        "variant": position.variant.id,
        "board": visible_board(position),
        "goal": goal,
        "rating": round(puzzle.rating),
        "themes": puzzle.themes.split(),
    }
