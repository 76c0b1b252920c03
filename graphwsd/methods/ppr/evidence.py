"""What a block's words say about each candidate: the terms that `ppr` weighs."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from graphwsd.base.arrays import Array, Floats, owners, take_rows, weighted_sums
from graphwsd.graph.network import Network
from graphwsd.graph.signatures import Signatures
from graphwsd.methods.ppr.context import BlockTable, SparseVectors
from graphwsd.vectors.synsets import LENGTH, SynsetVectors

#: Entries of a signature; the rest cost time and add no accuracy. Beside the notes, fewer do.
WIDTH, WIDTH_WITH_NOTES = 64, 16
_LIKELY = 0.08  # a context word's less likely senses are left out of its signature, likewise
_SHARPNESS = 8  # of `likeness`: one close word should outweigh many that are vaguely related
_GRAIN = 512  # words' vectors are whole numbers, as fine as keeps all sums exact in 24 bits
_MOST_NEIGHBOURS = 200  # an edge reaches no further through a synset with more


class Signal(NamedTuple):
    """A table of senses by words. Its feature is its sum over a scope, scaled, on a curve."""

    table: Floats
    scope: str
    scale: float | Floats = 1.0  #: for all live candidates, or for each
    logarithmic: bool = True

    def curve(self, sums: Floats) -> Floats:
        return np.log1p(np.maximum(sums, 0)) if self.logarithmic else sums

    def feature(self, context: BlockTable) -> Floats:
        return self.curve(self.scale * getattr(context, self.scope)(self.table))


def graph_evidence(context: BlockTable, signatures: Signatures) -> dict[str, Signal]:
    """The products of the candidates' PageRank signatures with the words'."""
    weight, column = context.member_weight, context.member_column
    likely = (
        weight
        >= np.minimum(np.maximum.reduceat(weight, context.member_start[:-1]), _LIKELY)[column]
    )
    likely &= context.salience[column] > 0
    members, weight = context.members[likely], (weight * context.salience[column])[likely]
    nodes, values, width = signatures.nodes, signatures.values, signatures.nodes.shape[1]
    table = context.products(
        SparseVectors(
            np.arange(len(context.synsets)).repeat(width),
            nodes.take(context.synsets, axis=0).ravel(),
            values.take(context.synsets, axis=0).ravel(),
        ),
        SparseVectors(
            column[likely].repeat(width),
            nodes.take(members, axis=0).ravel(),
            (values.take(members, axis=0) * weight[:, None]).ravel(),
        ),
    )
    return {
        "walks window": Signal(table, "window", 1e5),
        "walks nearby": Signal(table, "nearby", 1e5),
        "walks block": Signal(table, "block", 1e6 / context.length),
    }


def vector_evidence(context: BlockTable, vectors: SynsetVectors) -> dict[str, Signal]:
    """The cosines of the candidates' vectors with the words'."""
    shares = np.rint(context.member_weight * _GRAIN)
    words = weighted_sums(context.member_start, shares, vectors.codes.take(context.members, 0))
    cosines = vectors.codes.take(context.synsets, 0).astype(np.float32) @ words.T
    cosines *= np.float32(_SHARPNESS / (_GRAIN * LENGTH**2))
    weight = (context.hears * context.salience).take(context.row_column, axis=0)
    likeness = np.exp(cosines)
    likeness *= weight
    cosines *= weight
    # A sum of n unrelated vectors has the length of the root of n.
    near, around = (1 / (_SHARPNESS * np.sqrt(1 + each)) for each in context.salient())
    return {
        "cosine window": Signal(cosines, "window", near, logarithmic=False),
        "cosine nearby": Signal(cosines, "nearby", around, logarithmic=False),
        "likeness window": Signal(likeness, "window", 2),
        "likeness block": Signal(likeness, "block", 2),
    }


def added_evidence(context: BlockTable, added: Network, wordnet: Network) -> dict[str, Signal]:
    """Added edges between a candidate and a word's senses, and between their neighbours.

    A weight counts up to 1 as a collocation does. What it has above 1 goes straight into the
    score (`insistence`), however rare the two senses are, so a heavier edge can always decide.
    """
    size = len(context.synsets)
    rows = SparseVectors(np.arange(size), context.synsets, np.ones(size, np.float32))
    words = SparseVectors(context.member_column, context.members, context.member_weight)
    usual = added._replace(weight=np.minimum(added.weight, 1))
    direct = context.products(_step(rows, usual), words)
    indirect = context.products(_step(_spread(rows, wordnet), usual), _spread(words, wordnet))
    found = {
        "direct window": Signal(direct, "window", 20),
        "direct nearby": Signal(direct, "nearby", 20),
        "indirect window": Signal(indirect, "window", 100),
        "indirect nearby": Signal(indirect, "nearby", 100),
    }
    if added.weight.max() > 1:
        excess = _step(rows, added._replace(weight=added.weight - usual.weight))
        table = context.products(excess, words._replace(value=np.ones_like(words.value)))
        found["insistence"] = Signal(table, "nearby", logarithmic=False)
    return found


def _step(vectors: SparseVectors, network: Network) -> SparseVectors:
    """The vectors moved along every edge."""
    start, edges = take_rows(network.start, vectors.node)
    entry = owners(start)
    value = vectors.value[entry] * network.weight[edges]
    return SparseVectors(vectors.owner[entry], network.neighbours[edges], value)


def _spread(vectors: SparseVectors, network: Network) -> SparseVectors:
    """The vectors, and each entry shared among its node's neighbours."""
    degree = network.start[vectors.node + 1] - network.start[vectors.node]
    kept = (degree > 0) & (degree <= _MOST_NEIGHBOURS)
    shares = SparseVectors(
        vectors.owner[kept], vectors.node[kept], vectors.value[kept] / degree[kept]
    )
    parts: Iterable[tuple[Array, Array]] = zip(vectors, _step(shares, network), strict=True)
    return SparseVectors(*map(np.concatenate, parts))
