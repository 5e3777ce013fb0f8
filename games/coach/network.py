"""The network in plain Python, for web processes, which do not load NumPy.

A vector is one long integer with 32 bits for each number, so that adding two is one addition.
"""

import operator
import struct
from array import array
from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import islice

from games.coach import features
from games.coach.position_features import column_features, column_places, stage_of, twin_features
from games.coach.weights import HIDDEN, ROW_SCALE, SHAPES, WIDTH, weights_file
from games.engine.position import Column, Position
from games.engine.variants import LETTERS, Variant

_COLUMNS_KEPT = 500


class Network:
    def __init__(self, variant: Variant) -> None:
        stored = iter(array("b", weights_file(variant).read_bytes()))
        self._rows, mixing, biases, self._outputs = (
            [array("b", islice(stored, width)) for _ in range(height)]
            for height, width in SHAPES.values()
        )
        self._mixing = list(map(_packed, mixing))
        self._biases = [_packed(row) * ROW_SCALE for row in biases]
        self._skipped = [letter not in variant.last_row for letter in LETTERS[: variant.columns]]
        self._of_feature = cache(self._feature_vector)
        self._of_column = lru_cache(_COLUMNS_KEPT)(self._column_summary)

    def score(self, position: Position) -> int:
        """The log-odds of winning times LOGIT, if a card is shown in this masked position."""
        stage = stage_of(position)
        total, face_up = self._of_feature(features.STAGE + stage), []
        for vector, places in map(self._of_column, position.columns, self._skipped):
            total += vector
            face_up += places
        total += sum(map(self._of_feature, twin_features(position.foundations, face_up)))
        active = _positive_parts(total, 4 * WIDTH)
        pooled = [sum(active[unit::WIDTH]) for unit in range(WIDTH)]
        hidden = sum(map(operator.mul, self._mixing, pooled), self._biases[stage])
        return int(sum(map(operator.mul, _positive_parts(hidden, HIDDEN), self._outputs[stage])))

    def _feature_vector(self, feature: int) -> int:
        rows = (self._rows[features.row_of(feature, viewer)] for viewer in range(4))
        return _packed([weight for row in rows for weight in row])

    def _column_summary(self, column: Column, skipped: bool) -> tuple[int, list[tuple[int, int]]]:
        return sum(map(self._of_feature, column_features(column, skipped))), column_places(column)


network_for = cache(Network)


def _packed(numbers: Sequence[int]) -> int:
    signs = _sign_bits(len(numbers))
    return (int.from_bytes(struct.pack(f"<{len(numbers)}i", *numbers), "little") ^ signs) - signs


def _positive_parts(vector: int, length: int) -> list[int]:
    signs = _sign_bits(length)
    numbers = struct.unpack(
        f"<{length}i", ((vector + signs) ^ signs).to_bytes(4 * length, "little")
    )
    return [number if number > 0 else 0 for number in numbers]


@cache
def _sign_bits(length: int) -> int:
    return sum(1 << 32 * place + 31 for place in range(length))
