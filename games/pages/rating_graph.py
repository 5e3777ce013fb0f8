from typing import NamedTuple

from games.ratings.tables import PlayerRating

LEFT, RIGHT, TOP, BOTTOM = 44, 314, 8, 116
"""As in games/templates/games/parts/rating.html."""
STEP = 50


class Graph(NamedTuple):
    points: str
    lowest: int
    highest: int


def graph_of(rating: PlayerRating) -> Graph | None:
    values = [point["rating"] for point in rating["history"]]
    if len(values) < 2:
        return None
    lowest, highest = min(values) // STEP * STEP, (max(values) // STEP + 1) * STEP
    across, up = (RIGHT - LEFT) / (len(values) - 1), (BOTTOM - TOP) / (highest - lowest)
    points = (
        f"{LEFT + across * index:.1f},{BOTTOM - up * (value - lowest):.1f}"
        for index, value in enumerate(values)
    )
    return Graph(" ".join(points), lowest, highest)
