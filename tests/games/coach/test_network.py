from itertools import accumulate

import numpy as np
import pytest

from games.coach import training
from games.coach.kernel.gradient import add_gradient
from games.coach.kernel.layout import layout_of
from games.coach.kernel.memory import START, new_memory
from games.coach.kernel.network import NETWORK, load_network
from games.coach.kernel.rollouts import network_chance
from games.coach.kernel.search import find_best
from games.coach.kernel.self_play import EXAMPLE
from games.coach.network import network_for
from games.engine.moves import play
from games.engine.notation import DEAL
from games.engine.position import Column, masked, opening
from games.engine.variants import IRMGARD, VARIANTS
from tests.games.coach.walks import careless_game

each_variant = pytest.mark.parametrize("variant", VARIANTS.values(), ids=VARIANTS)


def seen_positions(variant, seed):
    """Masked, and with a card that a move uncovers still unshown."""
    start, moves = careless_game(variant, seed)
    for position, move in zip(accumulate(moves, play, initial=start), moves, strict=False):
        yield masked(position) if move == DEAL else play(masked(position), move)


@each_variant
def test_the_kernel_and_plain_python_give_the_same_score(variant):
    memory, network = new_memory(training.EFFORT), load_network(variant)
    for position in seen_positions(variant, 3):
        network_chance(memory, network, layout_of(position))
        assert memory.nodes[START]["score"] == network_for(variant).score(position)


@each_variant
def test_a_score_that_the_search_updated_equals_a_fresh_one(variant):
    memory, network = new_memory(training.EFFORT), load_network(variant)
    start, moves = careless_game(variant, 4)
    for position in list(accumulate(moves, play, initial=start))[::4]:
        memory.nodes[START]["layout"] = layout_of(position)
        best = memory.nodes[max(find_best(memory, network, training.EFFORT), START)].copy()
        network_chance(memory, network, best["layout"])
        assert memory.nodes[START]["score"] == best["score"]


@pytest.mark.parametrize("suits", ["SDHC", "CHDS", "DCSH"])
def test_swapping_suits_changes_no_score(suits):
    swap = str.maketrans("CDHS", suits)
    for position in seen_positions(IRMGARD, 5):
        swapped = position._replace(
            columns=tuple(
                Column(down, tuple(card.translate(swap) for card in up))
                for down, up in position.columns
            ),
            foundations=tuple(
                position.foundations[2 * suits.index(suit) + pile]
                for suit in "CDHS"
                for pile in (0, 1)
            ),
        )
        assert network_for(IRMGARD).score(swapped) == network_for(IRMGARD).score(position)


@pytest.mark.parametrize("layer", NETWORK.names)
@pytest.mark.parametrize("target", [0, 1])
def test_a_step_down_any_layers_gradient_moves_the_chance_towards_the_target(layer, target):
    memory, network = new_memory(training.EFFORT), load_network(IRMGARD)
    layout, examples = layout_of(opening(IRMGARD, "1")), np.zeros(1, EXAMPLE)
    examples["layouts"], examples["chances"] = layout, target
    gradient = np.zeros(1, NETWORK)[0]
    add_gradient(memory, network, examples, np.zeros(1, np.int64), gradient)
    before = network_chance(memory, network, layout)
    network[layer] -= 0.1 * gradient[layer] / abs(gradient[layer]).max()
    assert abs(network_chance(memory, network, layout) - target) < abs(before - target)
