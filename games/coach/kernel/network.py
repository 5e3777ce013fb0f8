"""The network's forward pass."""

import math

import numpy as np

from games.coach.features import FEATURES, row_of
from games.coach.kernel.jit import compiled
from games.coach.kernel.layout import Array, Record
from games.coach.kernel.vectors import add_positive, add_scaled
from games.coach.weights import HIDDEN, LOGIT, ROW_SCALE, SHAPES, WIDTH, weights_file
from games.engine.variants import Variant

# Floats are faster than integers here, and exact while they hold whole numbers below 2**24.
NETWORK = np.dtype([(name, np.float32, shape) for name, shape in SHAPES.items()])
LAYERS = np.dtype([("pooled", np.float32, WIDTH), ("hidden", np.float32, HIDDEN)])

ROWS_OF = np.array([[row_of(n, viewer) for viewer in range(4)] for n in range(FEATURES)], np.uint16)
ZERO = np.float32(0)


def network_of(stored: Array) -> Record:
    """From weights in the file's order and scale."""
    return stored.astype(np.float32).view(NETWORK)[0]


def load_network(variant: Variant) -> Record:
    return network_of(np.fromfile(weights_file(variant), np.int8))


@compiled
def accumulate(sums: Array, network: Record, listed: Record, sign: float) -> None:
    """Adds features to the first layer's sums, which have a row for each suit, or removes them."""
    rows, factor = network["rows"], np.float32(sign)
    for index in range(listed["count"]):
        feature = np.uint16(listed["items"][index])
        for viewer in range(4):
            add_scaled(sums[viewer], rows[ROWS_OF[feature, viewer]], factor)


@compiled
def score_of(sums: Array, network: Record, stage: int, layers: Record) -> float:
    pooled, hidden = layers["pooled"], layers["hidden"]
    pooled[:] = hidden[:] = 0
    for viewer in range(4):
        add_positive(pooled, sums[viewer])
    add_scaled(hidden, network["biases"][stage], ROW_SCALE)
    for unit in range(WIDTH):
        add_scaled(hidden, network["mixing"][unit], pooled[unit])
    score = 0.0
    for other in range(HIDDEN):
        score += np.float64(max(hidden[other], ZERO)) * network["outputs"][stage, other]
    return score


@compiled
def chance_of(score: float) -> float:
    return 1 / (1 + math.exp(min(-score / LOGIT, 700.0)))
