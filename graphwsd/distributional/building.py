"""From a corpus to a space: count, weigh, choose the dimensions."""

from dataclasses import asdict

import numpy as np
from scipy.sparse import csr_array

from graphwsd.base.arrays import Array
from graphwsd.base.errors import GraphwsdError
from graphwsd.distributional.corpus import CorpusText
from graphwsd.distributional.counting import count
from graphwsd.distributional.recipe import LARGE_MATRIX, SVD_DIMENSIONS, Recipe
from graphwsd.distributional.space import Space
from graphwsd.distributional.svd import reduced
from graphwsd.distributional.weighting import weights
from graphwsd.lexicon.strings import Strings
from graphwsd.workers.mapping import job_count


def build(corpus: CorpusText, recipe: Recipe) -> Space:
    counts = count(corpus, recipe)
    matrix, contexts = counts.matrix, counts.contexts
    weighted = csr_array((weights(counts, recipe), matrix.indices, matrix.indptr), matrix.shape)
    kind, size = _dimensions(recipe, int(np.count_nonzero(np.diff(matrix.indptr))), len(contexts))
    if kind == "top":
        matrix, weighted, contexts = matrix[:, :size], weighted[:, :size], contexts[:size]

    # A unit without a context is left out. It has no cells, so only the rows' starts change.
    rows = np.flatnonzero(np.diff(matrix.indptr))
    start = np.append(matrix.indptr[rows], matrix.indptr[-1])
    coordination = counts.coordination[rows][:, rows].sorted_indices()
    arrays: dict[str, Array] = {
        **Strings.pack("units", map(counts.units.__getitem__, rows.tolist())),
        **Strings.pack("contexts", contexts),
        "frequency": counts.unit_frequency[rows],
        "start": start,
        "columns": matrix.indices.astype(np.min_scalar_type(len(contexts))),
        "counts": matrix.data.astype(np.min_scalar_type(matrix.data.max())),
        "weights": weighted.data,
        "mass": np.add.reduceat(np.maximum(weighted.data, 0), start[:-1]),
        "coordination.start": coordination.indptr,
        "coordination.columns": coordination.indices,
        "coordination.counts": coordination.data,
    }
    if kind == "svd":
        arrays["vectors"] = reduced(weighted, size, job_count(corpus.jobs))[rows]
        arrays["norms"] = np.linalg.norm(arrays["vectors"], axis=1)
    else:
        arrays["norms"] = np.sqrt(np.add.reduceat(np.square(weighted.data), start[:-1]))
    settled = {
        "window": recipe.window if recipe.context in ("window", "filtered") else None,
        "stop_words": bool(recipe.stop_list()),
        "min_count": counts.min_count,
        "dimensions": f"{kind}:{size}" if size else kind,
        "tokens": counts.tokens,
    }
    return Space(asdict(recipe) | settled, arrays)


def _dimensions(recipe: Recipe, units: int, contexts: int) -> tuple[str, int]:
    kind, size = recipe.reduction()
    if kind == "auto":
        return ("svd", SVD_DIMENSIONS) if min(units, contexts) >= LARGE_MATRIX else ("all", 0)
    if size > (most := contexts if kind == "top" else min(units, contexts)):
        raise GraphwsdError(
            f"The matrix has {units:,} units and {contexts:,} contexts, so it cannot give "
            f"{size:,} dimensions. Ask for at most {kind}:{most}, or for all."
        )
    return kind, size
