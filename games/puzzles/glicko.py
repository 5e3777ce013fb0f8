"""Glicko-2, after Mark Glickman's "Example of the Glicko-2 system", whose letters it keeps."""

import math
from collections.abc import Sequence
from typing import NamedTuple

SCALE = 173.7178
TAU = 0.5
TOLERANCE = 1e-6


class Rating(NamedTuple):
    rating: float
    deviation: float
    volatility: float = 0.06


def rated(own: Rating, results: Sequence[tuple[Rating, bool]]) -> Rating:
    """After one period, with each opponent and whether they were beaten."""
    information = surprise = 0.0
    for opponent, has_won in results:
        g = 1 / math.sqrt(1 + 3 * (opponent.deviation / SCALE / math.pi) ** 2)
        expected = 1 / (1 + math.exp(-g * (own.rating - opponent.rating) / SCALE))
        information += g * g * expected * (1 - expected)
        surprise += g * (has_won - expected)
    phi = own.deviation / SCALE
    sigma = _volatility(own.volatility, phi**2 + 1 / information, surprise / information)
    variance = 1 / (1 / (phi**2 + sigma**2) + information)
    return Rating(own.rating + SCALE * variance * surprise, SCALE * math.sqrt(variance), sigma)


def _volatility(sigma: float, spread: float, delta: float) -> float:
    """The root of the paper's f, which is found here by halving."""
    a = math.log(sigma**2)

    def f(x: float) -> float:
        total = spread + math.exp(x)
        return math.exp(x) * (delta**2 - total) / (2 * total**2) - (x - a) / TAU**2

    low, high = a - TAU, a + TAU
    while f(high) > 0:
        high += TAU
    while high - low > TOLERANCE:
        middle = (low + high) / 2
        low, high = (middle, high) if f(middle) > 0 else (low, middle)
    return math.exp(low / 2)
