"""Compares stops by showing imagined cards at each, the same shuffles for all, and playing on."""

import math
from collections.abc import Sequence
from functools import lru_cache
from time import monotonic

import numpy as np

from games.coach.kernel.layout import Record, layout_of
from games.coach.kernel.memory import Effort, new_memory
from games.coach.kernel.rollouts import network_chance, roll_out
from games.coach.kernel.showing import random_shuffles
from games.coach.position_features import rows_left
from games.coach.weights import EAGERNESS
from games.engine.position import Position

EFFORT = Effort(width=4, endgame_width=8, eagerness=EAGERNESS)
LATE_ROWS = 3
"""At quick strength it looks ahead only with so few rows left. Earlier, that gains too little."""
BATCH = 24
QUICK_ROUNDS = ((8, 1), (3, 4))
"""How many stops are still compared, and after how many batches of shuffles in all."""
TIMED_ROUNDS = (8, 4, 2)
TIMED_CHOICES = 2
LATE_TRUST, EARLY_TRUST = 20, 100
"""The network's own opinion counts as so many shuffles."""


class Lookahead:
    def __init__(self, network: Record) -> None:
        self._network, self._memory = network, new_memory(EFFORT)
        self._batch_total = lru_cache(2000)(self._roll_out_batch)

    def choose_quickly(self, stops: Sequence[Position], worths: Sequence[float]) -> int:
        """`worths` are the search's, as log-odds and best first."""
        ranking = list(range(len(stops)))
        if len(stops) > 1 and _is_late(stops[0]):
            for kept, batches in QUICK_ROUNDS:
                chances = {
                    n: self._after(batches, stops[n], _chance(worths[n])) for n in ranking[:kept]
                }
                ranking = sorted(chances, key=chances.__getitem__, reverse=True)
        return ranking[0]

    def chance_of(self, stop: Position) -> float:
        """At quick strength."""
        prior = network_chance(self._memory, self._network, layout_of(stop))
        return self._after(QUICK_ROUNDS[-1][1], stop, prior) if _is_late(stop) else prior

    def choose_by(
        self, stops: Sequence[Position], worths: Sequence[float], deadline: float
    ) -> tuple[int, float]:
        """The best stop and its chance. Each round has an equal share of the time."""
        layouts, totals = list(map(layout_of, stops)), np.zeros(len(stops))
        ranking, count = list(range(len(stops))), 0
        for number, kept in enumerate(TIMED_ROUNDS):
            ranking = ranking[:kept]
            until = monotonic() + (deadline - monotonic()) / (len(TIMED_ROUNDS) - number)
            while chances := self._try_once([layouts[n] for n in ranking], count, until):
                totals[ranking] += chances
                count += 1
            ranking.sort(
                key=lambda n: -_blend(stops[n], _chance(worths[n]), float(totals[n]), count)
            )
        best = ranking[0]
        prior = network_chance(self._memory, self._network, layouts[best])
        return best, _blend(stops[best], prior, float(totals[best]), count)

    def _try_once(self, layouts: Sequence[Record], seed: int, until: float) -> list[float]:
        """Each layout's chance with one shuffle, or nothing if time runs out first."""
        chances = []
        for layout in layouts:
            if monotonic() >= until:
                return []
            chances.append(self._roll_out(layout, seed, 1, TIMED_CHOICES))
        return chances

    def _after(self, batches: int, stop: Position, prior: float) -> float:
        total = sum(self._batch_total(stop, batch) for batch in range(batches))
        return _blend(stop, prior, total, batches * BATCH)

    def _roll_out_batch(self, stop: Position, batch: int) -> float:
        return self._roll_out(layout_of(stop), batch, BATCH, 1)

    def _roll_out(self, layout: Record, seed: int, count: int, choices: int) -> float:
        shuffles = random_shuffles(layout, count, np.random.default_rng(seed))
        return roll_out(self._memory, self._network, EFFORT, layout, shuffles, choices)


def _is_late(stop: Position) -> bool:
    return rows_left(stop) <= LATE_ROWS


def _blend(stop: Position, prior: float, total: float, count: int) -> float:
    trust = LATE_TRUST if _is_late(stop) else EARLY_TRUST
    return (trust * prior + total) / (trust + count)


def _chance(log_odds: float) -> float:
    return (1 + math.tanh(log_odds / 2)) / 2
