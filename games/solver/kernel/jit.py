from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba
import numpy as np
from numba.core.cgutils import false_bit
from numba.extending import intrinsic, overload, register_jitable
from numpy.typing import NDArray

from games.solver.numba_cache import cache_folder

Function = TypeVar("Function", bound=Callable[..., Any])

# Nothing is allocated, so Numba's runtime would only add reference counting to every call.
_OPTIONS: dict[str, Any] = {"_nrt": False, "error_model": "numpy"}

MIXER = 0x2545F4914F6CDD1D
"""Multiplying by it spreads a number's bits, for a hash."""

_CACHE_LINE = 64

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


# Numba has none of these on integers, so compiled code gets the processor's instructions.


def bit_count(bits: int) -> int:
    return (int(bits) % 2**64).bit_count()


def lowest_bit(bits: int) -> int:
    """Its number, or 64 if no bit is set."""
    return bit_count((int(bits) & -int(bits)) - 1)


def highest_bit(bits: int) -> int:
    """Its number, or -1 if no bit is set."""
    return (int(bits) % 2**64).bit_length() - 1


def _compile_as(function: Callable[[int], int], emit: Callable[[Any, Any], Any]) -> None:
    @intrinsic
    def instruction(typing_context: Any, bits: Any) -> Any:
        return numba.int64(numba.int64), lambda context, builder, _, args: emit(builder, args[0])

    overload(function, strict=False)(lambda bits: lambda bits: instruction(bits))  # type: ignore[call-arg]


_compile_as(bit_count, lambda builder, bits: builder.ctpop(bits))
_compile_as(lowest_bit, lambda builder, bits: builder.cttz(bits, false_bit))
_compile_as(
    highest_bit, lambda builder, bits: builder.sub(bits.type(63), builder.ctlz(bits, false_bit))
)


def new_record(fields: np.dtype[np.void]) -> Any:
    return np.zeros(1, fields)[0]


def new_table(length: int, fields: np.dtype[np.void]) -> NDArray[np.void]:
    """Zeroed records that begin on a cache line, so that none is split between two needlessly."""
    memory = np.zeros(length * fields.itemsize + _CACHE_LINE, np.uint8)
    return np.ndarray(length, fields, memory, offset=-memory.ctypes.data % _CACHE_LINE)
