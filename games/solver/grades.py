"""Names for a blind win rate. Web processes import this file, so it must not import Numba."""

_GRADE_FLOORS = (0.3, 0.2, 0.12, 0.07, 0.03, 0.01)
"""The lowest win rate of each grade but the last."""

_DIFFICULTY_FLOORS = {
    "irmgard": (0.16, 0.05),
    "gypsy": (0.16, 0.05),
    "yeast-dough": (0.16, 0.05),
    "milligan-harp": (0.16, 0.05),
    "eternal-triangle": (0.16, 0.05),
}
"""The lowest win rates of an easy deal and of a medium one."""


def grade_of(win_rate: float) -> int:
    """From 1, for Monday, to 7, for Sunday: each holds a seventh of winnable Irmgard deals."""
    return 1 + _floors_missed(win_rate, _GRADE_FLOORS)


def difficulty_of(win_rate: float, variant_id: str) -> str:
    """Easy, medium or hard: each holds a third of the variant's winnable deals."""
    return ("easy", "medium", "hard")[_floors_missed(win_rate, _DIFFICULTY_FLOORS[variant_id])]


def _floors_missed(win_rate: float, floors: tuple[float, ...]) -> int:
    return sum(win_rate < floor for floor in floors)
