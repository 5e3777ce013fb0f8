from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
from numba.extending import register_jitable

from games.numba_cache import folder_for

Function = TypeVar("Function", bound=Callable[..., Any])

_COACH = Path(__file__).resolve().parent.parent
_SOURCES = [*_COACH.glob("kernel/*.py"), _COACH / "features.py", _COACH / "weights.py"]
_CACHE = folder_for("coach", _SOURCES)

# Nothing is allocated, so Numba's runtime would only add reference counting to every call. Stored
# weights are whole numbers, so adding them in another order gives the same sum.
_OPTIONS: dict[str, Any] = {
    "_nrt": False,
    "error_model": "numpy",
    "fastmath": {"reassoc", "contract", "nsz"},
}


def compiled(function: Function) -> Function:
    """Compiled into the entry points that call it. From Python it is still a plain function."""
    return register_jitable(**_OPTIONS)(function)


def entry_point(function: Function) -> Function:
    """Compiled at its first call, cached on disk, and run without the GIL."""
    if _CACHE:
        numba.config.CACHE_DIR = str(_CACHE)  # type: ignore[attr-defined]
    return cast(Function, numba.njit(cache=bool(_CACHE), nogil=True, **_OPTIONS)(function))
