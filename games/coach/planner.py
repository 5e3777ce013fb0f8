"""The coach: a position's chance, and a plan for it. It masks every position that it is given."""

from functools import reduce
from time import monotonic
from typing import NamedTuple

import numpy as np

from games.coach.calibration import calibrated
from games.coach.kernel.layout import NONE, layout_of
from games.coach.kernel.memory import START, Effort, new_memory
from games.coach.kernel.moves import engine_move
from games.coach.kernel.network import load_network
from games.coach.kernel.search import find_best, write_line
from games.coach.lookahead import Lookahead
from games.coach.position_features import is_turning, rows_left
from games.coach.progress import is_sorted
from games.coach.weights import EAGERNESS, LOGIT
from games.engine.cards import rank
from games.engine.moves import play
from games.engine.notation import DEAL, Bank, Move
from games.engine.position import Position, is_won, masked
from games.engine.variants import Variant

EFFORT = Effort(width=32, endgame_width=256, eagerness=EAGERNESS)
WIDTH_A_SECOND = 400
"""A beam this wide takes well under a second, which leaves time to look ahead."""


class Plan(NamedTuple):
    chance: float
    moves: list[Move]
    """They end at the first that deals, turns a card or wins. Empty if no way on was found."""


class Planner:
    """For one thread."""

    def __init__(self, variant: Variant) -> None:
        self._network = load_network(variant)
        self._memory = new_memory(EFFORT)
        self._lookahead = Lookahead(self._network)

    def plan(self, actual: Position, seconds: float | None = None) -> Plan:
        """Without `seconds` it plays at its quick strength, and always gives the same answer."""
        began, position = monotonic(), masked(actual)
        self._memory.nodes[START]["layout"] = layout_of(position)
        best = find_best(self._memory, self._network, _effort_within(seconds))
        if best == NONE:
            return Plan(0.0, [])
        if is_sorted(end := reduce(play, line := self._line_to(best), position)):
            return Plan(1.0, line + _banks_to_win(end))
        scratch = self._memory.scratch
        found = scratch["stops"][: scratch["stop_count"]]
        lines = [self._line_to(index) for index in found]
        stops = [reduce(play, line, position) for line in lines]
        worths = [self._memory.nodes[index]["worth"] / LOGIT for index in found]
        if seconds is None:
            chosen = self._lookahead.choose_quickly(stops, worths)
            chance = self._lookahead.chance_of(stops[chosen])
        else:
            chosen, chance = self._lookahead.choose_by(stops, worths, began + 0.9 * seconds)
        moves = lines[chosen] if is_turning(stops[chosen]) else [*lines[chosen], DEAL]
        return Plan(_calibrated(stops[chosen], chance), moves)

    def chance_of_showing(self, actual: Position, move: Move) -> float:
        """Of a move that deals or turns a card, before that card is seen."""
        stop = masked(actual) if move == DEAL else play(masked(actual), move)
        return _calibrated(stop, self._lookahead.chance_of(stop))

    def _line_to(self, index: int) -> list[Move]:
        line = np.empty(self._memory.nodes[index]["depth"], np.int64)
        write_line(self._memory, index, line)
        return list(map(engine_move, line.tolist()))


def _effort_within(seconds: float | None) -> Effort:
    if seconds is None:
        return EFFORT
    width = max(2, int(min(WIDTH_A_SECOND * seconds, EFFORT.endgame_width)))
    return EFFORT._replace(width=min(width, EFFORT.width), endgame_width=width)


def _calibrated(stop: Position, chance: float) -> float:
    return calibrated(chance, rows_left(stop))


def _banks_to_win(position: Position) -> list[Move]:
    banks: list[Move] = []
    while not is_won(position):
        tops = ((rank(up[-1]), source) for source, (_, up) in enumerate(position.columns) if up)
        banks.append(Bank(min(tops)[1]))
        position = play(position, banks[-1])
    return banks
