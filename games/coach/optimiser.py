"""Adam, over weights that similar features partly share."""

import numpy as np

from games.coach import features
from games.coach.kernel.gradient import add_rows
from games.coach.kernel.layout import Array, Record
from games.coach.kernel.network import NETWORK, network_of
from games.coach.weights import HIDDEN, ROW_SCALE, SCALE, SHAPES, WIDTH

_GROUPS = np.unique(
    np.array([features.group_of(row) for row in range(features.ROWS)]), return_inverse=True
)[1]
_ROWS = np.arange(features.ROWS)
_GROUP_COUNT = int(_GROUPS.max()) + 1
_STORED = NETWORK.itemsize // 4
_ROW_WEIGHTS = features.ROWS * WIDTH

DECAY = 0.02
"""Pulls each row towards its group's."""
AVERAGING = 0.01


class Optimiser:
    """Holds the weights in their stored scale, followed by a row for each group of features."""

    def __init__(self, stored: Array) -> None:
        self.weights = np.zeros(_STORED + _GROUP_COUNT * WIDTH, np.float32)
        self.weights[:_STORED] = stored
        rows, groups = _rows_and_groups(self.weights)
        add_rows(groups, _GROUPS, rows, _ROWS)
        groups /= np.bincount(_GROUPS)[:, None]
        rows -= groups[_GROUPS]
        self.average = self.weights.copy()
        self.scales = np.full_like(self.weights, ROW_SCALE)
        self.scales[_ROW_WEIGHTS:_STORED] = SCALE
        self.mean, self.square = np.zeros_like(self.weights), np.zeros_like(self.weights)
        self.steps = 0

    def latest(self) -> Record:
        return network_of(_combined(self.weights))

    def stored(self) -> Array:
        """A running average, which plays better than the latest weights do."""
        return np.rint(_combined(self.average)).astype(np.int8)

    def step(self, gradient: Array, rate: float) -> None:
        slopes = np.zeros_like(self.weights)
        slopes[:_STORED] = gradient
        rows, groups = _rows_and_groups(slopes)
        add_rows(groups, _GROUPS, rows, _ROWS)
        slopes *= self.scales
        self.steps += 1
        self.mean += 0.1 * (slopes - self.mean)
        # The tiny term keeps unused weights clear of subnormal numbers, which are slow.
        self.mean += 1e-20
        self.square += max(0.002, 1 / self.steps) * (slopes * slopes + 1e-20 - self.square)
        self.weights[:_ROW_WEIGHTS] *= 1 - DECAY * rate
        self.weights -= rate * self.scales * self.mean / (np.sqrt(self.square) + 1e-2)
        np.clip(self.weights, -127, 127, out=self.weights)
        self.average += AVERAGING * (self.weights - self.average)


def random_weights(random: np.random.Generator) -> Array:
    spreads = {
        "rows": 0.01 * ROW_SCALE,
        "mixing": SCALE / WIDTH**0.5,
        "biases": 0,
        "outputs": 0.3 * SCALE / HIDDEN**0.5,
    }
    parts = {name: random.normal(0, spreads[name], shape) for name, shape in SHAPES.items()}
    # Every stage starts alike, so that what one learns is of use to the others.
    parts["outputs"][:] = parts["outputs"][0]
    return np.concatenate([part.ravel() for part in parts.values()])


def _rows_and_groups(weights: Array) -> tuple[Array, Array]:
    return weights[:_ROW_WEIGHTS].reshape(-1, WIDTH), weights[_STORED:].reshape(-1, WIDTH)


def _combined(weights: Array) -> Array:
    stored = weights[:_STORED].copy()
    stored[:_ROW_WEIGHTS] += _rows_and_groups(weights)[1][_GROUPS].ravel()
    return np.clip(stored, -127, 127)
