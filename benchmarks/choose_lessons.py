"""Prints frontend/src/screens/learn/lessons.json: positions in which the coach bears advice out."""

import json
from collections.abc import Iterator
from itertools import count, islice
from typing import Any

from benchmarks import advice_cases as cases
from benchmarks.advice import careless_game, chance_after
from games.coach.planner import Planner
from games.engine.moves import step_of
from games.engine.notation import DEAL, Shift, format_move
from games.engine.position import Position
from games.engine.purposes import candidates
from games.engine.rules import legal_moves
from games.engine.variants import IRMGARD

LESSONS: dict[str, cases.Advice] = {
    "turn": cases.turn_before_dealing,
    "bank": cases.bank_low_cards,
    "join": cases.join_runs,
    "king": cases.make_room_for_a_king,
    "deepest": cases.uncover_the_most_hidden,
}
ROWS_DEALT = (0, 1, 2)
"""At least, in each lesson's three positions, so that they get busier."""
FIRST_SEED = 40_000
LEAST_GAIN, MOST_LOSS = 0.03, 0.005


def checked(planner: Planner, advice: cases.Advice, position: Position) -> dict[str, Any] | None:
    """The advice must name one line, which beats ignoring it and is as good as the coach's own."""
    found = list(advice(position))
    if len(found) != 1 or not 2 <= len(candidates(position)) <= 4:
        return None
    # Any other way to turn a card would look just as right to a learner.
    turning = {move for move in candidates(position) if step_of(position, move).turned}
    if not turning <= {found[0].follows[0], found[0].ignores[0]}:
        return None
    first, rival = found[0].follows[0], found[0].ignores[0]
    # So would an ace or a two to bank, or a third card that fits the same place.
    if any(case.follows[0] != first for case in cases.bank_low_cards(position)):
        return None
    if isinstance(rival, Shift) and len(_moves_to(position, rival.target)) > 2:
        return None
    follows, ignores = (chance_after(planner, position, line) for line in found[0])
    line = [move for move in found[0].follows if move != DEAL]
    if follows - ignores < LEAST_GAIN:
        return None
    if planner.plan(position).chance - chance_after(planner, position, line) > MOST_LOSS:
        return None
    return {"line": list(map(format_move, line)), "chances": [round(follows, 2), round(ignores, 2)]}


def _moves_to(position: Position, target: int) -> list[Shift]:
    return [m for m in legal_moves(position) if isinstance(m, Shift) and m.target == target]


def _positions(planner: Planner, advice: cases.Advice, rows: int) -> Iterator[dict[str, Any]]:
    for seed in count(FIRST_SEED + 10_000 * rows):
        for moves, position in careless_game(IRMGARD, seed):
            if moves.count(DEAL) > rows + 1:
                break
            if moves.count(DEAL) >= rows and (found := checked(planner, advice, position)):
                yield {"seed": str(seed), "moves": " ".join(map(format_move, moves)), **found}


def main() -> None:
    planner = Planner(IRMGARD)
    lessons = {
        name: [each for rows in ROWS_DEALT for each in islice(_positions(planner, advice, rows), 1)]
        for name, advice in LESSONS.items()
    }
    print(json.dumps(lessons, indent=2))


if __name__ == "__main__":
    main()
