"""Operations on whole rows for compiled code, as vector instructions.

numba vectorises only long loops, and these rows are short. LLVM splits a vector that is wider than
the processor's. Tables are C-contiguous, with rows of exactly the stated width.
"""

from typing import Any

import numpy as np
from llvmlite import ir
from numba import types
from numba.extending import intrinsic, register_jitable

from graphwsd.arrays import Array

WORDS = 8  #: in a row of bits
LANES = 64  #: in a row of floats: one for each bit of a mask

_BITS, _FLOATS = ir.VectorType(ir.IntType(64), WORDS), ir.VectorType(ir.DoubleType(), LANES)


@register_jitable  # type: ignore[untyped-decorator]
def aligned(rows: int, width: int, dtype: Any) -> Array:
    """An empty table of 8-byte numbers whose rows begin where cache lines do."""
    room = np.empty(rows * width + 8, dtype)
    skip = (64 - np.int64(room.ctypes.data) % 64) // 8
    return room[skip : skip + rows * width].reshape(rows, width)


def _row(context: Any, builder: Any, kind: Any, table: Any, index: Any, vector: Any) -> Any:
    data = context.make_array(kind)(context, builder, table).data
    return builder.gep(builder.bitcast(data, vector.as_pointer()), [index])


@intrinsic  # type: ignore[untyped-decorator]
def merge_bits(typing: Any, target: Any, row: Any, source: Any, source_row: Any) -> Any:
    """`target[row] |= source[source_row]`"""

    def generate(context: Any, builder: Any, signature: Any, values: Any) -> None:
        here = _row(context, builder, target, values[0], values[1], _BITS)
        there = _row(context, builder, source, values[2], values[3], _BITS)
        merged = builder.or_(builder.load(here, align=8), builder.load(there, align=8))
        builder.store(merged, here, align=8)

    return types.void(target, types.intp, source, types.intp), generate


@intrinsic  # type: ignore[untyped-decorator]
def add_lanes(typing: Any, table: Any, row: Any, source_row: Any, mask: Any) -> Any:
    """`table[row] += table[source_row]`, in the lanes whose bits are set in `mask`."""

    def generate(context: Any, builder: Any, signature: Any, values: Any) -> None:
        here, there = (_row(context, builder, table, values[0], at, _FLOATS) for at in values[1:3])
        before = builder.load(here, align=8)
        sums = builder.fadd(before, builder.load(there, align=8))
        chosen = builder.bitcast(values[3], ir.VectorType(ir.IntType(1), LANES))
        builder.store(builder.select(chosen, sums, before), here, align=8)

    return types.void(table, types.intp, types.intp, types.uint64), generate
