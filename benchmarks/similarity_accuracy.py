"""Spearman's correlation of WordNet's measures with human judgements."""

from collections.abc import Iterator

from benchmarks import space_data
from benchmarks.timing import table
from graphwsd.similarity import Similarity
from graphwsd.similarity.vectors import MEASURES

HEADER = ["Measure", *space_data.JUDGEMENTS]


def correlations(similarity: Similarity) -> Iterator[str]:
    """With the pairs that are covered, where those are not all."""
    for name in space_data.JUDGEMENTS:
        found = similarity.pairs(space_data.judgements(name)).summary()
        covered = f" ({found['covered']})" if found["covered"] < found["pairs"] else ""
        yield f"{found['spearman']:.3f}{covered}"


if __name__ == "__main__":
    table(HEADER, ([measure, *correlations(Similarity(measure))] for measure in MEASURES))
