"""A search of every position within reach, which can be put down and taken up again."""

from collections.abc import Callable

import numpy as np

from games.engine.position import Position
from games.solver.beam import SearchResult, SearchStatus
from games.solver.kernel import exhaust
from games.solver.kernel.deadlock import new_deadlocks
from games.solver.kernel.jit import new_record
from games.solver.kernel.layout import layout_of
from games.solver.kernel.nodes import new_tree
from games.solver.lines import winning_line

MAX_NODES = 2**21
_DEADLOCK_SLOTS = 2**16
_WORK_BETWEEN_CLOCK_CHECKS = 10_000
_STATUSES = {
    exhaust.UNFINISHED: SearchStatus.MISSED,
    exhaust.WON: SearchStatus.WON,
    exhaust.LOST: SearchStatus.EXHAUSTED,
    exhaust.FULL: SearchStatus.FULL,
}


class ExhaustiveSearch:
    def __init__(
        self, position: Position, out_of_time: Callable[[], bool], max_nodes: int = MAX_NODES
    ) -> None:
        self._out_of_time = out_of_time
        self._layout, self._tree = layout_of(position), new_tree(max_nodes)
        self._progress = new_record(exhaust.PROGRESS)
        self._deadlocks = new_deadlocks(_DEADLOCK_SLOTS)
        self._endgames = np.empty(max_nodes, np.int32)
        self._work_allowed = 0
        self._result = SearchResult(SearchStatus.MISSED, [])

    @property
    def positions_searched(self) -> int:
        return int(self._tree.size[0])

    def carry_on(self, work: int) -> SearchResult:
        """A unit of work is about one move tried. MISSED means that more work may yet decide."""
        for _ in range(0, work, _WORK_BETWEEN_CLOCK_CHECKS):
            if self._result.outcome is not SearchStatus.MISSED:
                break
            if self._out_of_time():
                return SearchResult(SearchStatus.OUT_OF_TIME, [])
            self._work_allowed += _WORK_BETWEEN_CLOCK_CHECKS
            memory = self._progress, self._tree, self._deadlocks, self._endgames
            status = _STATUSES[exhaust.search_on(self._layout, *memory, self._work_allowed)]
            line = winning_line(self._layout, self._tree) if status is SearchStatus.WON else []
            self._result = SearchResult(status, line)
        return self._result
