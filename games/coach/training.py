"""Teaches a network from its own games. docs/coach-training.md describes the method."""

import threading
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import NamedTuple

import numpy as np

from games.coach.kernel.gradient import add_gradient
from games.coach.kernel.layout import Array, Record, layout_of
from games.coach.kernel.memory import Effort, new_memory
from games.coach.kernel.network import NETWORK, network_of
from games.coach.kernel.self_play import EXAMPLE, MOST_EXAMPLES, play_game
from games.coach.kernel.showing import true_shuffle
from games.coach.optimiser import Optimiser, random_weights
from games.coach.weights import EAGERNESS, LOGIT
from games.engine.position import opening
from games.engine.variants import Variant

SEEDS = range(10**9, 10**15)
"""The deals that training draws from. Benchmarks use lower seeds."""

GAMES = {
    "irmgard": 450_000,
    "gypsy": 40_000,
    "yeast-dough": 20_000,
    "milligan-harp": 120_000,
    "eternal-triangle": 30_000,
}
"""How many the shipped weights were trained on."""

EFFORT = Effort(width=8, endgame_width=16, eagerness=EAGERNESS)
FIRST_EAGERNESS = LOGIT // 6
EAGER_GAMES = 4000
"""A new network knows nothing, so its first games are led by the rough measure of progress."""

GAMES_A_ROUND = 64
EXAMPLES_KEPT = 400_000
USES_OF_AN_EXAMPLE = 3
BATCH = 512
FIRST_RATE = 8e-4
FIRST_RATE_FROM_WEIGHTS = 4e-4


class Round(NamedTuple):
    games_so_far: int
    won: int
    weights: Array


def train(
    variant: Variant, *, games: int, threads: int, start: bytes | None = None
) -> Iterator[Round]:
    """Plays a round of games, learns from the latest examples, and repeats.

    It begins with the weights in `start`, or else with random ones.
    """
    random = np.random.default_rng(0)
    optimiser = Optimiser(np.frombuffer(start, np.int8) if start else random_weights(random))
    rate, first_eagerness = (FIRST_RATE_FROM_WEIGHTS, 0) if start else (FIRST_RATE, FIRST_EAGERNESS)
    memory = new_memory(EFFORT)
    kept, examples_seen, steps = np.zeros(EXAMPLES_KEPT, EXAMPLE), 0, 0
    with ThreadPoolExecutor(threads) as pool:
        for played in range(0, games, GAMES_A_ROUND):
            eagerness = max(EAGERNESS, int(first_eagerness * (1 - played / EAGER_GAMES)))
            effort = EFFORT._replace(eagerness=eagerness)
            play = partial(_play, variant, network_of(optimiser.stored()), effort)
            seeds = random.integers(SEEDS.start, SEEDS.stop, GAMES_A_ROUND).tolist()
            results = list(pool.map(play, seeds))
            for examples, _ in results:
                kept[(examples_seen + np.arange(len(examples))) % EXAMPLES_KEPT] = examples
                examples_seen += len(examples)
            while steps * BATCH < examples_seen * USES_OF_AN_EXAMPLE:
                chosen = random.integers(0, min(examples_seen, EXAMPLES_KEPT), BATCH)
                gradient = np.zeros(1, NETWORK)
                add_gradient(memory, optimiser.latest(), kept, chosen, gradient[0])
                optimiser.step(gradient.view(np.float32), rate * (1 - played / games))
                steps += 1
            won = sum(is_won for _, is_won in results)
            yield Round(played + GAMES_A_ROUND, won, optimiser.stored())


_this_thread = threading.local()


def _play(variant: Variant, network: Record, effort: Effort, seed: int) -> tuple[Array, bool]:
    if not hasattr(_this_thread, "memory"):
        _this_thread.memory = new_memory(effort)
    start, examples = opening(variant, str(seed)), np.zeros(MOST_EXAMPLES, EXAMPLE)
    fractions = np.random.default_rng(seed).random(MOST_EXAMPLES)
    layout, shuffle = layout_of(start), true_shuffle(start)
    count, is_won = play_game(
        _this_thread.memory, network, effort, layout, shuffle, fractions, examples
    )
    return examples[:count], is_won
