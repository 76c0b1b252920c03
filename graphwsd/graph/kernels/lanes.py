"""Operations on whole rows for compiled code, as vector instructions.

numba vectorises only long loops, and these rows are short. LLVM splits a vector that is wider than
the processor's. Tables are C-contiguous, with rows of exactly the stated width.
"""

from typing import Any

import numpy as np
from llvmlite import ir
from numba import types
from numba.extending import intrinsic, register_jitable

from graphwsd.base.arrays import Array

WORDS = 8  #: in a row of bits
LANES = 64  #: in a row of floats: one for each bit of a mask
COLUMNS = 16  #: in a row of single-precision floats: one cache line

_SINGLES = ir.VectorType(ir.FloatType(), COLUMNS)
_BITS, _FLOATS = ir.VectorType(ir.IntType(64), WORDS), ir.VectorType(ir.DoubleType(), LANES)


@register_jitable  # type: ignore[untyped-decorator]
def aligned(rows: int, width: int, dtype: Any) -> Array:
    """An empty table whose rows begin where cache lines do."""
    room = np.empty(rows * width + 64, dtype)
    skip = (64 - np.int64(room.ctypes.data) % 64) // room.itemsize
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


@intrinsic  # type: ignore[untyped-decorator]
def add_scaled(typing: Any, target: Any, row: Any, source: Any, source_row: Any, by: Any) -> Any:
    """`target[row] += by * source[source_row]`"""

    def generate(context: Any, builder: Any, signature: Any, values: Any) -> None:
        here = _row(context, builder, target, values[0], values[1], _SINGLES)
        there = _row(context, builder, source, values[2], values[3], _SINGLES)
        factor = _SINGLES(None)
        for column in range(COLUMNS):
            factor = builder.insert_element(factor, values[4], ir.IntType(32)(column))
        scaled = builder.fmul(factor, builder.load(there, align=4))
        builder.store(builder.fadd(builder.load(here, align=4), scaled), here, align=4)

    return types.void(target, types.intp, source, types.intp, types.float32), generate
