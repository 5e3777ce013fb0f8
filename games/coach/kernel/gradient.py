"""The network's backward pass."""

import numpy as np

from games.coach.kernel.jit import compiled, entry_point
from games.coach.kernel.layout import Array, Record, stage_of
from games.coach.kernel.memory import Memory
from games.coach.kernel.network import ROWS_OF, ZERO, chance_of
from games.coach.kernel.search import score_afresh
from games.coach.kernel.vectors import add_scaled
from games.coach.weights import HIDDEN, LOGIT, ROW_SCALE, WIDTH

CONTRAST = 6
"""How much more an error in the difference of two stops counts than an error that they share."""


@entry_point
def add_gradient(
    memory: Memory, network: Record, examples: Array, chosen: Array, gradient: Record
) -> None:
    """Of the cross-entropy, by the weights in their stored scale."""
    for index in chosen:
        example = examples[index]
        second = _error(memory, network, example, 1)
        first = _error(memory, network, example, 0)
        are_stops = stage_of(example["layouts"][0]) > 0
        contrast = CONTRAST * are_stops * (first - second)
        _add_slopes(memory, network, 0, first + contrast, gradient)
        score_afresh(memory, network, 1)
        _add_slopes(memory, network, 1, second - contrast, gradient)


@entry_point
def add_rows(target: Array, to: Array, source: Array, of: Array) -> None:
    for index in range(len(to)):
        add_scaled(target[to[index]], source[of[index]], 1)


@compiled
def _error(memory: Memory, network: Record, example: Record, side: int) -> float:
    memory.nodes[side]["layout"] = example["layouts"][side]
    score_afresh(memory, network, side)
    return chance_of(memory.nodes[side]["score"]) - float(example["chances"][side])


@compiled
def _add_slopes(
    memory: Memory, network: Record, index: int, error: float, gradient: Record
) -> None:
    """For the node that was scored last."""
    node, layers, listed = memory.nodes[index], memory.scratch["layers"], memory.scratch["added"]
    pooled, hidden, sums = layers["pooled"], layers["hidden"], node["sums"]
    stage, slope = stage_of(node["layout"]), np.float32(error / LOGIT)
    # Each layer's values are overwritten with their slopes.
    for other in range(HIDDEN):
        active = slope if hidden[other] > 0 else ZERO
        gradient["outputs"][stage, other] += active * hidden[other]
        hidden[other] = active * network["outputs"][stage, other]
        gradient["biases"][stage, other] += hidden[other] * ROW_SCALE
    for unit in range(WIDTH):
        add_scaled(gradient["mixing"][unit], hidden, pooled[unit])
        total = ZERO
        for other in range(HIDDEN):
            total += network["mixing"][unit, other] * hidden[other]
        pooled[unit] = total
    for viewer in range(4):
        for unit in range(WIDTH):
            sums[viewer, unit] = pooled[unit] if sums[viewer, unit] > 0 else ZERO
    for feature in listed["items"][: listed["count"]]:
        for viewer in range(4):
            add_scaled(gradient["rows"][ROWS_OF[feature, viewer]], sums[viewer], 1)
