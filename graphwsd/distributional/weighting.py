"""From counts to weights. A context that was never seen with a unit stays 0 in every scheme."""

from collections.abc import Callable
from math import log
from typing import NamedTuple

import numpy as np

from graphwsd.base.arrays import Array, Floats
from graphwsd.distributional.counting import Counts
from graphwsd.distributional.recipe import Recipe

_CHUNK = 1 << 16


class MatrixCells(NamedTuple):
    """For some cells of the matrix: f(w, c), f(w) and f(c)."""

    joint: Floats
    unit: Floats
    context: Floats
    total: float
    log_base: float


def binary(cells: MatrixCells) -> Array:
    return np.ones_like(cells.joint)


def frequency(cells: MatrixCells) -> Array:
    return cells.joint


def ratio(cells: MatrixCells) -> Array:
    """p(c | w) / p(c): PMI without its logarithm (Mitchell and Lapata 2010)."""
    return cells.joint * cells.total / (cells.unit * cells.context)


def pmi(cells: MatrixCells) -> Array:
    values: Array = np.log(ratio(cells)) / log(cells.log_base)
    return values


def ppmi(cells: MatrixCells) -> Array:
    values: Array = np.maximum(pmi(cells), 0)
    return values


def discounted_pmi(cells: MatrixCells) -> Array:
    """PMI, corrected for its bias toward rare events (Pantel and Lin 2002)."""
    rarer = np.minimum(cells.unit, cells.context)
    values: Array = pmi(cells) * cells.joint / (cells.joint + 1) * rarer / (rarer + 1)
    return values


def npmi(cells: MatrixCells) -> Array:
    """PMI / -log p(w, c) (Bouma 2009); 1 for a pair that is all there is."""
    surprise = np.log(cells.total / cells.joint)
    values: Array = np.divide(np.log(ratio(cells)), surprise, binary(cells), where=surprise > 0)
    return values


SCHEMES: dict[str, Callable[[MatrixCells], Array]] = {
    each.__name__.replace("_", "-"): each
    for each in (binary, frequency, ratio, pmi, ppmi, discounted_pmi, npmi)
}


def weights(counts: Counts, recipe: Recipe) -> Floats:
    """One weight for each stored cell of `counts.matrix`."""
    matrix = counts.matrix
    unit, context, total = counts.unit_frequency, counts.context_frequency, counts.content_tokens
    if recipe.marginals == "pairs":
        unit = matrix.sum(axis=1)
        context = unit if counts.contexts is counts.units else context
        total = int(unit.sum())
    columns = context.astype(np.float32)
    result = np.repeat(unit.astype(np.float32), np.diff(matrix.indptr))
    for first in range(0, len(result), _CHUNK):  # in pieces that stay in the processor's cache
        part = slice(first, first + _CHUNK)
        joint = matrix.data[part].astype(np.float32)
        cells = MatrixCells(
            joint, result[part], columns.take(matrix.indices[part]), total, recipe.log_base
        )
        result[part] = SCHEMES[recipe.weighting](cells)
    return result
