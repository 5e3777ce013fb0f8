from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba
import numpy as np
from numba.extending import register_jitable

from games.solver.cache import cache_folder

Function = TypeVar("Function", bound=Callable[..., Any])

# Nothing is allocated, so Numba's runtime would only add reference counting to every call.
_OPTIONS: dict[str, Any] = {"_nrt": False, "error_model": "numpy"}

_entry_points: list[tuple[Any, tuple[object, ...]]] = []


def compiled(function: Function) -> Function:
    """Compiled into the entry points that call it. From Python it is still a plain function."""
    return register_jitable(**_OPTIONS)(function)


def entry_point(*examples: object) -> Callable[[Function], Function]:
    """Compiled for arguments like these, cached on disk, and run without the GIL."""

    def decorate(function: Function) -> Function:
        folder = cache_folder()
        if folder:
            numba.config.CACHE_DIR = str(folder)  # type: ignore[attr-defined]
        dispatcher = numba.njit(cache=bool(folder), nogil=True, **_OPTIONS)(function)
        _entry_points.append((dispatcher, examples))
        return cast(Function, dispatcher)

    return decorate


def compile_entry_points() -> None:
    for dispatcher, examples in _entry_points:
        dispatcher.compile(tuple(map(numba.typeof, examples)))


def new_record(fields: np.dtype[np.void]) -> Any:
    return np.zeros(1, fields)[0]
