"""Arithmetic on rows of float32, with the processor's vector instructions.

Numba unrolls a short loop and then leaves it scalar, which makes the network several times slower.
A row is contiguous, and its length is a multiple of LANES.
"""

from collections.abc import Callable
from typing import Any

import numba
from llvmlite import ir
from numba.core import cgutils

# Its own annotation keeps the first parameter, which callers do not pass.
intrinsic: Callable[[Callable[..., Any]], Any] = numba.extending.intrinsic

LANES = 16
_VECTOR = ir.VectorType(ir.FloatType(), LANES)
_FAST = ("reassoc", "contract", "nsz")


def _update(context: Any, builder: Any, types: Any, arguments: Any, change: Any) -> None:
    """Emits `target += change(source)`, where those are the first two arguments."""
    target, source = (
        context.make_array(kind)(context, builder, value)
        for kind, value in zip(types[:2], arguments, strict=False)
    )
    with cgutils.for_range(builder, builder.udiv(target.nitems, target.nitems.type(LANES))) as loop:
        to, of = (
            builder.gep(builder.bitcast(row.data, _VECTOR.as_pointer()), [loop.index])
            for row in (target, source)
        )
        added = change(builder.load(of, align=4))
        builder.store(builder.fadd(builder.load(to, align=4), added, flags=_FAST), to, align=4)


@intrinsic
def add_scaled(typing_context: Any, target: Any, source: Any, factor: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        factors = _VECTOR(None)
        for lane in range(LANES):
            factors = builder.insert_element(factors, arguments[2], ir.IntType(32)(lane))

        def scale(values: Any) -> Any:
            return builder.fmul(values, factors, flags=_FAST)

        _update(context, builder, signature.args, arguments, scale)

    return numba.void(target, source, numba.float32), emit


@intrinsic
def add_positive(typing_context: Any, target: Any, source: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        def clip(values: Any) -> Any:
            zeros = _VECTOR(None)
            return builder.select(builder.fcmp_ordered(">", values, zeros), values, zeros)

        _update(context, builder, signature.args, arguments, clip)

    return numba.void(target, source), emit
