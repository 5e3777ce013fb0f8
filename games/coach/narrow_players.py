"""Fallible players: the coach's network with a narrow search. They see no hidden card."""

from itertools import product

import numpy as np

from games.coach.kernel.layout import layout_of
from games.coach.kernel.memory import Effort, new_memory
from games.coach.kernel.network import load_network
from games.coach.kernel.self_play import EXAMPLE, MOST_EXAMPLES, play_game
from games.coach.kernel.showing import true_shuffle
from games.coach.weights import LOGIT
from games.engine.position import Position
from games.engine.variants import Variant

EFFORTS = [
    Effort(width=width, endgame_width=2 * width, eagerness=LOGIT // share)
    for width, share in product((1, 2, 3, 4), (4, 12, 48))
]


class NarrowPlayers:
    def __init__(self, variant: Variant) -> None:
        self._network, self._memory = load_network(variant), new_memory(EFFORTS[-1])

    def win_rate(self, start: Position) -> float:
        """The share of them who win."""
        fractions, examples = np.zeros(MOST_EXAMPLES), np.zeros(MOST_EXAMPLES, EXAMPLE)
        game = layout_of(start), true_shuffle(start), fractions, examples
        games = (play_game(self._memory, self._network, effort, *game) for effort in EFFORTS)
        return sum(is_won for _, is_won in games) / len(EFFORTS)
