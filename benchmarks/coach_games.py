"""Whole games for the coach's benchmarks and tests."""

import random
from collections.abc import Iterator
from functools import reduce
from itertools import accumulate
from typing import NamedTuple

import numpy as np

from games.coach import lookahead
from games.coach.kernel.layout import layout_of
from games.coach.kernel.memory import new_memory
from games.coach.kernel.network import load_network
from games.coach.kernel.rollouts import roll_out
from games.coach.kernel.showing import random_shuffles
from games.coach.planner import Plan, Planner
from games.engine.hint import hint
from games.engine.moves import play, reveals, step_of
from games.engine.notation import DEAL, Move, Shift
from games.engine.position import Position, can_bank, masked
from games.engine.rules import legal_moves

LEAST_COST = 0.15
SHUFFLES = (32, 200)
"""A blunder must cost enough over the first few, and then over these fresh ones."""
TO_THE_END = 50


class Blunder(NamedTuple):
    moves: list[Move]
    number: int
    """Of the costly move, from 1."""


def coach_plans(
    planner: Planner, position: Position, seconds: float | None = None
) -> Iterator[tuple[Position, Plan]]:
    """The last has no moves, since the game is won or the coach sees no way on."""
    while True:
        plan = planner.plan(position, seconds)
        yield position, plan
        if not plan.moves:
            return
        position = reduce(play, plan.moves, position)


def plain_hint_moves(position: Position) -> list[Move]:
    moves = []
    while hinted := hint(position).moves:
        moves.append(hinted[0])
        position = play(position, hinted[0])
    return moves


def plant_blunder(planner: Planner, start: Position, dice: random.Random) -> Blunder | None:
    """A game by the plain hint, which makes mistakes of its own, but for one costly move."""
    moves = plain_hint_moves(start)
    positions = list(accumulate(moves, play, initial=start))
    suspects = [(n, move) for n, at in enumerate(positions) if at.stock for move in _suspects(at)]
    for index, move in dice.sample(suspects, min(len(suspects), 8)):
        if _costs_enough(planner, masked(positions[index]), move):
            rest = plain_hint_moves(play(positions[index], move))
            return Blunder([*moves[:index], move, *rest], index + 1)
    return None


def _suspects(position: Position) -> Iterator[Move]:
    """A deal with a card left to turn, or a shift onto a card that could be banked."""
    moves = [move for move in legal_moves(position) if move != DEAL]
    if any(step_of(position, move).turned for move in moves):
        yield DEAL
    for move in moves:
        onto = position.columns[move.target].up if isinstance(move, Shift) else ()
        if onto and can_bank(position, onto[-1]):
            yield move


def _costs_enough(planner: Planner, position: Position, move: Move) -> bool:
    shows_card = reveals(step_of(position, move))
    played = [move] if shows_card else [move, *planner.plan(play(position, move)).moves]
    best, worse = (
        layout_of(reduce(play, [each for each in line if each != DEAL], position))
        for line in (planner.plan(position).moves, played)
    )
    network, effort = load_network(position.variant), lookahead.EFFORT
    memory = new_memory(effort)

    def wins(stop: object, count: int) -> float:
        # The seeds differ from those of the coach's own shuffles.
        shuffles = random_shuffles(stop, count, np.random.default_rng(1000 + count))
        return roll_out(memory, network, effort, stop, shuffles, TO_THE_END)

    return all(wins(best, n) - wins(worse, n) >= LEAST_COST * n for n in SHUFFLES)
