"""The network learns from a faster and weaker player than the coach, so its chances are raised."""

import math

LIFTS = (0.4, 0.15, 0.2, 0.25)
"""Added to the log-odds, by the rows left to deal. The last is for that many or more."""


def calibrated(chance: float, rows_left: int) -> float:
    raised = chance * math.exp(LIFTS[min(rows_left, len(LIFTS) - 1)])
    return raised / (raised + 1 - chance)
