"""A beam search that compares a position only with others that took as many deals and shifts.

Every win has the same banks and deals, so shifts alone make a line long. The search finishes with
each row of the stock before it deals the next, and within a row it allows one more shift at a time.
"""

import math
from collections.abc import Callable
from enum import Enum, auto
from itertools import count
from typing import NamedTuple, TypeAlias

import numpy as np

from games.engine.notation import Move
from games.engine.position import Position
from games.solver.kernel.candidates import START, Candidates, decode_candidate
from games.solver.kernel.deadlock import new_deadlocks
from games.solver.kernel.jit import new_record
from games.solver.kernel.layer import BANKS, BEAM, DEALS, KINDS, SHIFTS, try_candidates
from games.solver.kernel.layout import MAX_LEGAL_MOVES, layout_of
from games.solver.kernel.nodes import emptied, new_tree
from games.solver.kernel.weights import Weights
from games.solver.lines import winning_line
from games.solver.strategy import Strategy

MAX_NODES = 2**20
_NODES_FOR_EACH_WIDTH = 1000
"""Several times the number of full layers in a game."""
_TRIES_BETWEEN_CLOCK_CHECKS = 2000
_DEADLOCK_SLOTS = 2**12

DEALS_FOR_EACH_WIDTH = 10
"""How many layers' worth of positions go on to the next row."""
PATIENCE = 5
"""The search deals or gives up after this many shifts without a cheaper position."""

_Arrivals: TypeAlias = dict[int, Candidates]
"""The candidates that begin a row, by the number of shifts that led to them."""

_NONE = np.empty(0, np.int64)


class SearchStatus(Enum):
    WON = auto()
    WON_SHORTEST = auto()
    """Nothing was left out, so no win is shorter."""
    EXHAUSTED = auto()
    """Nothing was left out, and there is no win, or none within the limit given."""
    MISSED = auto()
    """The beam found no win, but it left positions out."""
    FULL = auto()
    OUT_OF_TIME = auto()


class SearchResult(NamedTuple):
    outcome: SearchStatus
    line: list[Move]


class _Stop(Exception):
    def __init__(self, outcome: SearchStatus) -> None:
        self.outcome = outcome


class BeamSearch:
    """Holds all the memory that searching needs. Pages that it never touches cost nothing."""

    def __init__(self, out_of_time: Callable[[], bool], max_nodes: int = MAX_NODES) -> None:
        self.out_of_time = out_of_time
        self._whole_tree = new_tree(max_nodes)
        self._lists = np.empty((KINDS, max_nodes + MAX_LEGAL_MOVES), np.int64)
        self._beam = new_record(BEAM)
        self._deadlocks = new_deadlocks(_DEADLOCK_SLOTS)

    def attempt(
        self, position: Position, strategy: Strategy, *, width: int, max_shifts: float = math.inf
    ) -> SearchResult:
        """Search to the first win, keeping at most `width` positions in each layer."""
        self._layout = layout_of(position)
        self._tree = emptied(self._whole_tree, width * _NODES_FOR_EACH_WIDTH)
        self._width, self._max_shifts = width, max_shifts
        self._beam["won"] = self._beam["full"] = self._beam["passed_over"] = False
        self._beam["salt"] += 1
        arrivals = {0: np.array([START])}
        try:
            for _ in range(self._layout["rows_left"]):
                arrivals = self._cheapest(self._search_row(arrivals, strategy.with_stock))
            self._beam["salt"] += 1
            self._search_row(arrivals, strategy.endgame)
        except _Stop as stop:
            line = winning_line(self._layout, self._tree) if self._beam["won"] else []
            return SearchResult(stop.outcome, line)
        return SearchResult(
            SearchStatus.MISSED if self._beam["passed_over"] else SearchStatus.EXHAUSTED, []
        )

    @property
    def positions_searched(self) -> int:
        """By the latest attempt."""
        return int(self._whole_tree.size[0])

    def _search_row(self, arrivals: _Arrivals, weights: Weights) -> _Arrivals:
        """Search what can be reached without dealing, and return the deals from all of it."""
        deals, shifted = {}, _NONE
        best, stale, last_arrival = math.inf, 0, max(arrivals, default=0)
        for shifts in count(min(arrivals, default=0)):
            # While nothing has been left out, carrying on may yet prove the position lost.
            is_spent = not len(shifted) or (stale >= PATIENCE and self._beam["passed_over"])
            if shifts > self._max_shifts or (shifts > last_arrival and is_spent):
                break
            candidates = np.concatenate([shifted, arrivals.get(shifts, _NONE)])
            shifted, deals[shifts] = self._bank_from(candidates, weights, shifts)
            cheapest = decode_candidate(int(shifted.min()))[0] if len(shifted) else best
            best, stale = (cheapest, 0) if cheapest < best else (best, stale + 1)
        return deals

    def _bank_from(
        self, candidates: Candidates, weights: Weights, shifts: int
    ) -> tuple[Candidates, Candidates]:
        """Play these, and then layer after layer of banks. Returns the shifts and deals met."""
        self._beam["shifts"] = shifts
        self._beam["listed"] = 0
        while len(candidates):
            self._beam["listed"][BANKS] = 0
            self._search_layer(np.sort(candidates), weights)
            candidates = self._listed(BANKS)
        return self._listed(SHIFTS), self._listed(DEALS).copy()

    def _search_layer(self, candidates: Candidates, weights: Weights) -> None:
        beam = self._beam
        beam["layer"] += 1
        beam["room"], beam["choosy"] = self._width, len(candidates) > self._width
        while len(candidates) and beam["room"]:
            batch = candidates[:_TRIES_BETWEEN_CLOCK_CHECKS]
            candidates = candidates[self._try(batch, weights) :]
        if len(candidates):
            beam["passed_over"] = True

    def _try(self, batch: Candidates, weights: Weights) -> int:
        if self.out_of_time():
            raise _Stop(SearchStatus.OUT_OF_TIME)
        tried = try_candidates(
            self._layout, self._beam, self._tree, self._deadlocks, weights, batch, self._lists
        )
        if self._beam["won"]:
            raise _Stop(
                SearchStatus.WON if self._beam["passed_over"] else SearchStatus.WON_SHORTEST
            )
        if self._beam["full"]:
            raise _Stop(SearchStatus.FULL)
        return tried

    def _listed(self, kind: int) -> Candidates:
        return self._lists[kind, : self._beam["listed"][kind]]

    def _cheapest(self, deals: _Arrivals) -> _Arrivals:
        everything = np.concatenate([_NONE, *deals.values()])
        room = self._width * DEALS_FOR_EACH_WIDTH
        if len(everything) > room and self._beam["passed_over"]:
            dearest = np.partition(everything, room)[room]
            deals = {shifts: some[some < dearest] for shifts, some in deals.items()}
        return {shifts: some for shifts, some in deals.items() if len(some)}
