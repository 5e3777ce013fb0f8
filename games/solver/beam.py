"""A beam search that finishes with each row of the stock before it deals the next."""

import math
from collections.abc import Callable
from enum import Enum, auto
from typing import NamedTuple

import numpy as np

from games.engine.cards import PACK_SIZE
from games.engine.notation import Move
from games.engine.position import Position
from games.solver.kernel.candidates import START, Candidates, decode_candidate
from games.solver.kernel.jit import new_record
from games.solver.kernel.layer import BEAM, try_candidates
from games.solver.kernel.layout import layout_of
from games.solver.kernel.nodes import emptied, new_tree, path_to_last
from games.solver.kernel.retrace import retrace
from games.solver.kernel.weights import Weights
from games.solver.lines import decode_move
from games.solver.strategy import Strategy

MAX_NODES = 2**20
_MOVES_FOR_EACH_NODE = 4
_MAX_SHIFTS = 30_000
_NODES_FOR_EACH_WIDTH = 400
"""Several times the number of layers in a game."""
_TRIES_BETWEEN_CLOCK_CHECKS = 2000

PATIENCE_WITH_STOCK = 4
PATIENCE_IN_ENDGAME = 10
"""How many layers in a row may bring nothing cheaper, before the search deals or gives up."""


class Outcome(Enum):
    WON = auto()
    EXHAUSTED = auto()
    """Nothing was left out, and there is no win within the limit on shifts."""
    MISSED = auto()
    """The beam found no win, but it left positions out."""
    FULL = auto()
    OUT_OF_TIME = auto()


class Attempt(NamedTuple):
    outcome: Outcome
    line: list[Move]


class _Stop(Exception):
    def __init__(self, outcome: Outcome) -> None:
        self.outcome = outcome


class BeamSearch:
    """Holds all the memory that searching needs. Pages that it never touches cost nothing."""

    def __init__(self, out_of_time: Callable[[], bool], max_nodes: int = MAX_NODES) -> None:
        self.out_of_time = out_of_time
        self._whole_tree = new_tree(max_nodes)
        self._moves = np.empty(max_nodes * _MOVES_FOR_EACH_NODE, np.int64)
        self._deals = np.empty(max_nodes, np.int64)
        self._beam = new_record(BEAM)

    def attempt(
        self, position: Position, strategy: Strategy, *, width: int, max_shifts: int = _MAX_SHIFTS
    ) -> Attempt:
        """Search to the first win, keeping at most `width` positions in each layer."""
        self._layout = layout_of(position)
        self._tree = emptied(self._whole_tree, width * _NODES_FOR_EACH_WIDTH)
        self._width = width
        self._beam["max_shifts"] = max_shifts
        self._beam["won"] = self._beam["full"] = self._beam["passed_over"] = False
        try:
            self._search(strategy)
        except _Stop as stop:
            line = self._winning_line(position) if stop.outcome is Outcome.WON else []
            return Attempt(stop.outcome, line)
        return Attempt(Outcome.MISSED if self._beam["passed_over"] else Outcome.EXHAUSTED, [])

    def _search(self, strategy: Strategy) -> None:
        arrivals = np.array([START])
        for _ in range(self._layout["rows_left"]):
            arrivals = self._search_row(arrivals, strategy.with_stock, PATIENCE_WITH_STOCK)
        self._search_row(arrivals, strategy.endgame, PATIENCE_IN_ENDGAME)

    def _search_row(self, candidates: Candidates, weights: Weights, patience: int) -> Candidates:
        """Search what can be reached without dealing, and return the deals from all of it."""
        self._beam["deals_listed"] = 0
        best, stale = math.inf, 0
        while len(candidates):
            candidates = self._search_layer(candidates, weights)
            cheapest = decode_candidate(int(candidates[0]))[0] if len(candidates) else best
            best, stale = (cheapest, 0) if cheapest < best else (best, stale + 1)
            # While nothing has been left out, carrying on may yet prove the position lost.
            if stale >= patience and self._beam["passed_over"]:
                break
        return np.sort(self._deals[: self._beam["deals_listed"]])

    def _search_layer(self, candidates: Candidates, weights: Weights) -> Candidates:
        beam = self._beam
        beam["layer"] += 1
        beam["room"], beam["moves_listed"] = self._width, 0
        beam["choosy"] = len(candidates) > self._width
        while len(candidates) and beam["room"]:
            batch = candidates[:_TRIES_BETWEEN_CLOCK_CHECKS]
            candidates = candidates[self._try(batch, weights) :]
        if len(candidates):
            beam["passed_over"] = True
        return np.sort(self._moves[: beam["moves_listed"]])

    def _try(self, batch: Candidates, weights: Weights) -> int:
        if self.out_of_time():
            raise _Stop(Outcome.OUT_OF_TIME)
        tried = try_candidates(
            self._layout, self._beam, self._tree, weights, batch, self._moves, self._deals
        )
        if self._beam["won"]:
            raise _Stop(Outcome.WON)
        if self._beam["full"]:
            raise _Stop(Outcome.FULL)
        return tried

    def _winning_line(self, start: Position) -> list[Move]:
        choices = np.array(path_to_last(self._tree), np.int64)
        line = np.empty(len(choices) + PACK_SIZE, np.int64)
        length = retrace(layout_of(start), choices, line)
        return [decode_move(code) for code in line[:length].tolist()]
