"""Judges a game's moves by what the player could see: docs/coach.md#loss-and-luck.

A choice is all the moves up to one that shows a card. Its loss is the coach's chance at its start
less that of the place where the player showed the card. Halving then finds the moves that lost it.
"""

from collections.abc import Iterator, Sequence
from itertools import accumulate

from games.coach.judgement import GameJudgement, Judgement
from games.coach.planner import Plan, Planner
from games.engine.moves import play, reveals, step_of
from games.engine.notation import Move, Shift
from games.engine.position import Position, masked
from games.engine.rules import why_illegal

LEAST_LOSS = 0.005
"""A smaller difference is within the coach's own error."""
DIGITS = 4


def judge_game(start: Position, moves: Sequence[Move]) -> GameJudgement:
    planner = Planner(start.variant)
    choices = [_Choice(planner, *choice) for choice in _choices(start, moves)]
    judged = []
    for choice, following in zip(choices, [*choices[1:], None], strict=True):
        for index in range(len(choice.moves)):
            before, after = (round(chance, DIGITS) for chance in choice.chances[index : index + 2])
            is_last = index == len(choice.moves) - 1
            luck = round(following.chances[0], DIGITS) - after if following and is_last else 0.0
            better = choice.best_plan(index).moves if after < before else []
            loss = round(before - after, DIGITS)
            judged.append(Judgement(before, loss, round(luck, DIGITS), better))
    return GameJudgement(judged, round(choices[-1].chances[-1], DIGITS))


def _choices(start: Position, moves: Sequence[Move]) -> Iterator[tuple[Position, list[Move], bool]]:
    """Each one's masked start, its moves, and whether it shows a card. The last does not."""
    position, choice = start, []
    for move in moves:
        choice.append(move)
        shows_card, position = reveals(step_of(position, move)), play(position, move)
        if shows_card:
            yield masked(start), choice, True
            start, choice = position, []
    yield masked(start), choice, False


class _Choice:
    def __init__(self, planner: Planner, start: Position, moves: list[Move], shows: bool) -> None:
        self.moves = moves
        self._planner, self._shows_card = planner, shows
        self._positions = list(accumulate(moves, play, initial=start))
        self._plans: dict[Position, Plan] = {}
        self._searched: set[Position] = set()
        end = self._chance_at(len(moves))
        self.chances = [max(self._chance_at(0), end)] * (len(moves) + 1)
        """Before each move, and after the last. They never rise."""
        suspects = [n for n, move in enumerate(moves) if not _way_back(self._positions[n], move)]
        if suspects:
            self._find_losses(suspects, end)

    def best_plan(self, index: int) -> Plan:
        """From before a move. It may begin by taking back moves that can be taken back."""
        earlier, way_back = index, list[Move]()
        while earlier and (
            back := _way_back(self._positions[earlier - 1], self.moves[earlier - 1])
        ):
            earlier, way_back = earlier - 1, [*way_back, back]
        chance, moves = self._plan(self._positions[earlier])
        if way_back and moves:
            # A little less, so that a plan that goes straight on is preferred.
            self._remember(self._positions[index], Plan(chance - 1e-9, way_back + moves))
        return self._plan(self._positions[index])

    def _find_losses(self, suspects: list[int], least: float) -> None:
        """`least` is a chance that the player is known to have kept after the last suspect."""
        first, after = suspects[0], suspects[-1] + 1
        if self.chances[first] - least < LEAST_LOSS:
            return
        if len(suspects) == 1:
            # This comes first, since the coach's plan may itself go on through the move.
            self.best_plan(first)
        chance = max(self._chance_at(after), least)
        if len(suspects) > 1:
            self._find_losses(suspects[: len(suspects) // 2], chance)
            self._find_losses(suspects[len(suspects) // 2 :], chance)
        elif self.chances[first] - chance >= LEAST_LOSS:
            self.chances[after:] = [chance] * len(self.chances[after:])

    def _chance_at(self, index: int) -> float:
        if self._shows_card and index == len(self.moves):
            return self._planner.chance_of_showing(self._positions[-2], self.moves[-1])
        return self.best_plan(index).chance

    def _plan(self, position: Position) -> Plan:
        if position not in self._searched:
            self._searched.add(position)
            self._remember(position, self._planner.plan(position))
        return self._plans[position]

    def _remember(self, position: Position, plan: Plan) -> None:
        """A plan holds for each position on its way too, where a new search might miss it."""
        for played in range(max(len(plan.moves), 1)):
            known, rest = self._plans.get(position), Plan(plan.chance, plan.moves[played:])
            if not known or (rest.chance, -len(rest.moves)) > (known.chance, -len(known.moves)):
                self._plans[position] = rest
            if rest.moves:
                position = play(position, rest.moves[0])


def _way_back(position: Position, move: Move) -> Move | None:
    """The ordinary move that reverses this one, if there is one."""
    if not isinstance(move, Shift) or reveals(step_of(position, move)):
        return None
    back = Shift(move.target, move.source, move.count)
    return None if why_illegal(play(position, move), back) else back
