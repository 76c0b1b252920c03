"""Words grouped by average-link clustering, and laid out in two dimensions."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from graphwsd.base.arrays import Floats
from graphwsd.base.errors import UsageError
from graphwsd.distributional.space import Space

MAX_WORDS = 2000


@dataclass(frozen=True)
class Clustering:
    words: list[str]
    cluster: list[int]  #: of each word, from 1, in the order in which `words` meets them
    order: list[int]  #: the words as the dendrogram lists them
    linkage: Floats  #: as SciPy has it; a height is 1 minus the mean similarity
    points: Floats  #: each word's place by classical multidimensional scaling

    def groups(self) -> list[list[str]]:
        pairs = list(zip(self.words, self.cluster, strict=True))
        return [[w for w, c in pairs if c == number] for number in sorted(set(self.cluster))]


def cluster(
    space: Space, words: Iterable[str], k: int | None = None, measure: str = "cosine"
) -> Clustering:
    """Make `k` clusters of the words' units; by default, cut the tree at its widest gap."""
    from scipy.cluster import hierarchy

    rows = np.array(list(dict.fromkeys(row for word in words for row in space.rows(word))))
    if not 2 <= len(rows) <= MAX_WORDS:
        raise UsageError(f"Clustering takes 2 to {MAX_WORDS:,} words, not {len(rows):,}.")
    if k is not None and not 1 <= k <= len(rows):
        raise UsageError(f"{len(rows)} words make 1 to {len(rows)} clusters, not {k}.")
    alike = np.array([space.against(row, rows, measure) for row in rows.tolist()], float)
    # Harper's measure has no upper bound of 1, and inclusion is not symmetric.
    distance = (1 - (alike + alike.T) / 2 / (alike.max() or 1)).round(6).clip(0)
    np.fill_diagonal(distance, 0)
    linkage = hierarchy.linkage(distance[np.triu_indices(len(rows), 1)], "average")
    if k is None:
        k = len(rows) - int(np.diff(linkage[:, 2], prepend=linkage[0, 2]).argmax())
    labels = hierarchy.cut_tree(linkage, k)[:, 0].tolist()
    numbers = {label: number for number, label in enumerate(dict.fromkeys(labels), 1)}
    return Clustering(
        [space.units[row] for row in rows.tolist()],
        [numbers[label] for label in labels],
        hierarchy.leaves_list(linkage).tolist(),
        linkage,
        _scaled(distance),
    )


def _scaled(distance: Floats) -> Floats:
    # 1 - cosine is half the squared distance between unit vectors.
    centred = distance - distance.mean(0) - distance.mean(1)[:, None] + distance.mean()
    values, axes = np.linalg.eigh(-centred)
    points: Floats = axes[:, :-3:-1] * np.sqrt(values[:-3:-1].clip(0))
    points *= np.where(points[0] > 0, -1, 1)  # the first word lies to the lower left
    return points
