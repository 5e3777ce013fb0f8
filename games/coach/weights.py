"""A variant's weights: a file of signed bytes, which the browser loads too."""

from pathlib import Path

from games.coach.features import ROWS, STAGES
from games.engine.variants import Variant

FOLDER = Path(__file__).resolve().parent / "weights"

WIDTH = 32
"""Of the first layer, for each suit."""
HIDDEN = 32
"""The width of the second layer."""

SHAPES = {
    "rows": (ROWS, WIDTH),
    "mixing": (WIDTH, HIDDEN),
    "biases": (STAGES, HIDDEN),
    "outputs": (STAGES, HIDDEN),
}
"""In the order of the file."""

ROW_SCALE = 256
SCALE = 64
"""A stored weight is the trained one times ROW_SCALE in `rows`, and times SCALE elsewhere."""
LOGIT = ROW_SCALE * SCALE * SCALE
"""The network's score is the log-odds of winning times this."""

MOVE_COST = LOGIT // 256
"""Taken off a score for each move, so that the shorter of two like lines is preferred."""
EAGERNESS = LOGIT // 48
ENDGAME_EAGERNESS = LOGIT // 4
"""Added to a score for each point of progress, before and after the last row is dealt."""
PATIENCE = 6
ENDGAME_PATIENCE = 20
"""A search ends after so many levels with no gain."""
MOST_LEVELS = 120


def weights_file(variant: Variant, folder: Path = FOLDER) -> Path:
    return folder / f"{variant.id}.bin"
