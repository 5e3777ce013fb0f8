from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba
import numpy as np
from numba.extending import intrinsic, overload, register_jitable

from games.solver.numba_cache import cache_folder

Function = TypeVar("Function", bound=Callable[..., Any])

# Nothing is allocated, so Numba's runtime would only add reference counting to every call.
_OPTIONS: dict[str, Any] = {"_nrt": False, "error_model": "numpy"}

_entry_points: list[tuple[Any, tuple[object, ...]]] = []


def compiled(function: Function) -> Function:
    """Compiled into the entry points that call it. From Python it is still a plain function."""
    return register_jitable(forceinline=True, **_OPTIONS)(function)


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


def bit_count(bits: int) -> int:
    """Of a 64-bit word. Numba lacks int.bit_count, so compiled code gets the instruction."""
    return (int(bits) % 2**64).bit_count()


@intrinsic
def _population_count(typing_context: Any, bits: Any) -> Any:
    return numba.int64(numba.int64), lambda context, builder, _, args: builder.ctpop(args[0])


overload(bit_count, strict=False)(lambda bits: lambda bits: _population_count(bits))  # type: ignore[call-arg]


def new_record(fields: np.dtype[np.void]) -> Any:
    return np.zeros(1, fields)[0]
