"""A vector for each synset: what the encoder makes of its gloss and of its neighbours' glosses.

WordNet 3.0's are shipped, so using them needs no encoder. They are made from its text and its
relations alone, with no sense counts.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, NamedTuple, Self

import numpy as np

from graphwsd.base.arrays import Array, Floats, Ints, starts, unit
from graphwsd.base.storage import SHIPPED, cached
from graphwsd.graph.network import Network
from graphwsd.graph.signatures import Signatures, SynsetLists
from graphwsd.graph.source import Mirror
from graphwsd.lexicon import Synset
from graphwsd.lexicon.lineage import NEW, Lineage
from graphwsd.lexicon.relations import GLOSS, WORDNET

if TYPE_CHECKING:
    from scipy.sparse import csr_array

    from graphwsd.vectors.encoder import Encoder

FILE = SHIPPED / "synset_vectors.npz"
LENGTH = 127  #: of a vector in bytes
USAGE_WEIGHT = 1.3
_SIGNATURES = 0.3  # their share in a blend, chosen on WordSim-353
_USAGE_DOUBT = 2  # a synset that few glosses use moves less


def encode_gloss(encoder: Encoder, synset: Synset) -> Floats:
    """The encoder's mean over `lemmas : definition ; examples`."""
    lemmas = " , ".join(synset.lemmas).replace("_", " ")
    gloss = " ; ".join([synset.definition, *synset.examples])
    return unit(encoder.encode(tuple(f"{lemmas} : {gloss}".split()))[:, -1].mean(axis=0))


def neighbour_means(network: Network) -> csr_array:
    """The matrix that averages each synset's neighbours, in which hubs count for less."""
    from scipy.sparse import csr_array

    weight = (network.weight / np.sqrt(network.degree[network.neighbours])).astype(np.float32)
    matrix = csr_array((weight, network.neighbours, network.start), (network.size, network.size))
    matrix.data /= np.repeat(matrix.sum(axis=1), network.degree)
    return matrix


class SynsetVectors(NamedTuple):
    """`vectors[synsets]` are of length 1 within rounding, or zero for a synset without one."""

    codes: Array  #: `LENGTH` times the vectors, as bytes
    coverage: Array  #: the share of synsets that have one

    def __getitem__(self, synsets: Ints | slice) -> Floats:  # type: ignore[override]
        scaled: Floats = self.codes[synsets] * np.float32(1 / LENGTH)
        return scaled

    def cosines(self, pairs: Sequence[SynsetLists]) -> Floats:
        """Compare each pair of lists each with each. A synset without a vector gives NaN."""

        def vectors(lists: Sequence[Ints]) -> list[Floats]:
            found = unit(self[np.concatenate(lists)])
            found[~found.any(axis=1)] = np.nan
            return np.split(found, starts([len(each) for each in lists])[1:-1])

        ours, theirs = map(vectors, zip(*pairs, strict=True))
        return np.concatenate([(a @ b.T).ravel() for a, b in zip(ours, theirs, strict=True)])

    def blended(self, signatures: Signatures, pairs: Sequence[SynsetLists]) -> Floats:
        """Return `cosines` mixed with those of the signatures, which alone stand in for a NaN."""
        # Most signatures barely meet; the root spreads their cosines out.
        walks, cosines = np.sqrt(signatures.cosines(pairs)), self.cosines(pairs)
        return np.where(np.isnan(cosines), walks, cosines + _SIGNATURES * (walks - cosines))

    @classmethod
    def of(
        cls, mirror: Mirror, embed: Callable[[Synset], Floats] | None = None, by: str = ""
    ) -> Self:
        """The vectors for any lexicon. A synset that WordNet 3.0 lacks gets its neighbours' mean,
        plus what `embed`, named `by`, makes of it. If `mirror` walks the gloss links, each synset
        is then drawn towards the synsets whose glosses use it."""
        lexicon, usage = mirror.lexicon, GLOSS in mirror.relations

        if lineage := Lineage.of(lexicon):
            base = cls.of(Mirror(lineage.base, gloss_links=usage), embed, by)
            new = np.flatnonzero(lineage.synset == NEW)
            if not len(new) and len(lexicon) == len(lineage.base):
                return base
            codes = lineage.blended(base.codes)
            for synset in new.tolist() if embed else ():
                own = embed(Synset(lexicon, synset))  # type: ignore[misc]
                codes[synset] = np.round(unit(codes[synset] / LENGTH + own) * LENGTH)
            return cls(codes, base.coverage)

        def build() -> dict[str, Array]:
            vectors = _aligned(mirror, embed)
            if usage:
                vectors += USAGE_WEIGHT * _usage(mirror, vectors)
            codes = np.round(unit(vectors) * LENGTH).astype(np.int8)
            return {"codes": codes, "coverage": np.array(codes.any(axis=1).mean())}

        return cls(**cached("vectors", f"{lexicon.digest} {usage} {by}", build, FILE))


def _aligned(mirror: Mirror, embed: Callable[[Synset], Floats] | None) -> Floats:
    from graphwsd.base.progress import track
    from graphwsd.lexicon.princeton import UNMATCHED, Princeton

    lexicon = mirror.lexicon
    number = Princeton.of(lexicon).synset
    with np.load(FILE) as shipped:
        vectors = unit(shipped["codes"][number])
    if len(new := np.flatnonzero(number == UNMATCHED)):
        vectors[new] = 0
        for synset in track(new.tolist(), "Encoding new synsets", len(new)) if embed else ():
            vectors[synset] = embed(Synset(lexicon, synset))  # type: ignore[misc]
        means = neighbour_means(Mirror(lexicon).network(WORDNET))[new]
        for _ in range(2):  # the second round reaches new synsets whose neighbours are all new
            vectors[new] = unit(vectors[new] + means @ vectors)
    return vectors


def _usage(mirror: Mirror, vectors: Floats) -> Floats:
    from scipy.sparse import csr_array

    links, size = mirror.lexicon.edges.only({GLOSS}), len(vectors)
    uses = np.bincount(links.target, minlength=size)
    share = (1 / (uses[links.target] + _USAGE_DOUBT)).astype(np.float32)
    means: Floats = csr_array((share, (links.target, links.source)), (size, size)) @ vectors
    return means
