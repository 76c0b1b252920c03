"""Similarities between one unit's contexts and those of others.

Only the cosine applies to dense vectors too. The rest need the contexts themselves.
"""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from graphwsd.base.arrays import Array, Floats, Ints


class Totals(NamedTuple):
    """What the measures need to know of whole rows."""

    size: Array  #: the number of contexts
    frequency: Array
    mass: Array  #: the sum of the positive weights
    norm: Array


class Overlap(NamedTuple):
    """The contexts that one unit shares with each of several, as ragged rows."""

    start: Ints
    ours: Floats
    theirs: Floats
    one: Totals
    others: Totals

    def sums(self, values: Array) -> Floats:
        sums: Floats = np.add.reduceat(np.append(values, 0), self.start[:-1])
        return np.where(np.diff(self.start), sums, 0)

    def positive(self) -> Array:
        both: Array = (self.ours > 0) & (self.theirs > 0)
        return both


def share(part: Array, whole: Array) -> Floats:
    """0 where the whole is."""
    return np.asarray(part / np.where(whole > 0, whole, np.inf))


def cosine(overlap: Overlap) -> Floats:
    """The cosine of the angle between the weighted vectors."""
    dot = overlap.sums(overlap.ours * overlap.theirs)
    return share(dot, overlap.one.norm * overlap.others.norm)


def jaccard(overlap: Overlap) -> Floats:
    """The contexts of both over the contexts of either, whatever their weights."""
    both = np.diff(overlap.start)
    return share(both, overlap.one.size + overlap.others.size - both)


def lin(overlap: Overlap) -> Floats:
    """The share of the two units' positive weight that lies on common contexts (Lin 1998)."""
    common = overlap.sums((overlap.ours + overlap.theirs) * overlap.positive())
    return share(common, overlap.one.mass + overlap.others.mass)


def harper(overlap: Overlap) -> Floats:
    """The contexts of both over the product of the units' frequencies (Harper 1965)."""
    return share(np.diff(overlap.start), overlap.one.frequency * overlap.others.frequency)


def inclusion(overlap: Overlap) -> Floats:
    """The share of the first unit's positive weight that lies on contexts of the other, too
    (the precision of Weeds and Weir 2003). It is not symmetric."""
    return share(overlap.sums(overlap.ours * overlap.positive()), overlap.one.mass)


MEASURES: dict[str, Callable[[Overlap], Floats]] = {
    each.__name__: each for each in (cosine, jaccard, lin, harper, inclusion)
}
