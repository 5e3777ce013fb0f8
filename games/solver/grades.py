"""Names for a blind win rate. Web processes import this file, so it must not import Numba."""

_GRADE_FLOORS = (0.6, 0.38, 0.2, 0.09, 0.02, 0.002)
"""The lowest win rate of each grade but the last."""

_DIFFICULTY_FLOORS = {
    "irmgard": (0.32, 0.03),
    "gypsy": (0.05, 0.002),
    "yeast-dough": (0.085, 0.002),
    "milligan-harp": (0.03, 0.002),
    "eternal-triangle": (0.1, 0.003),
}
"""The lowest win rates of an easy deal and of a medium one."""


def grade_of(win_rate: float) -> int:
    """From 1 (Monday) to 7 (Sunday): each has about a seventh of winnable Irmgard deals."""
    return 1 + _floors_missed(win_rate, _GRADE_FLOORS)


def difficulty_of(win_rate: float, variant_id: str) -> str:
    """Easy, medium or hard: thirds of a variant, unless more of its deals are never won blind."""
    return ("easy", "medium", "hard")[_floors_missed(win_rate, _DIFFICULTY_FLOORS[variant_id])]


def _floors_missed(win_rate: float, floors: tuple[float, ...]) -> int:
    return sum(win_rate < floor for floor in floors)
