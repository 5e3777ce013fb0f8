"""Where the solver's compiled code is kept."""

from functools import cache
from pathlib import Path

from games.numba_cache import folder_for

_SOLVER = Path(__file__).resolve().parent
_ENGINE = _SOLVER.parent / "engine"
# The kernel compiles in some of the engine's constants.
_SOURCES = [*_SOLVER.glob("kernel/*.py"), _ENGINE / "cards.py", _ENGINE / "variants.py"]


@cache
def cache_folder() -> Path | None:
    return folder_for("solver", _SOURCES)
