"""How alike two synsets, or two words, are by the wordnet."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property
from pathlib import Path

import numpy as np

from graphwsd.base.arrays import Floats, Ints, rounded, row_maxima, starts
from graphwsd.base.errors import GraphwsdError, unknown
from graphwsd.graph.signatures import Signatures, SynsetLists, all_pairs
from graphwsd.graph.source import Mirror
from graphwsd.lexicon import Lexicon
from graphwsd.similarity import taxonomy
from graphwsd.text.lookup import Lookup, Match

MEASURES = ("signatures", *taxonomy.MEASURES)
_SHORT = {
    "wup": "wu-palmer", "lch": "leacock-chodorow", "res": "resnik", "jcn": "jiang-conrath",
    "pagerank": "signatures", "ppr": "signatures",
}  # fmt: skip
BY_CONTENT = ("resnik", "lin", "jiang-conrath")
_BATCH = 2000  # pairs of words at a time


def full_name(measure: str) -> str:
    name = measure.lower().replace("_", "-")
    return _SHORT.get(name, name)


class WordNetSimilarity:
    """One of `MEASURES` over one lexicon. `counts` is an information-content file.

    A word is compared in its closest sense. It may be inflected, limited to a part of speech as
    `bank.n`, or one sense: a key, a synset's name or an id.
    """

    def __init__(self, lexicon: Lexicon, measure: str, counts: str | Path | None = None) -> None:
        self.lexicon, self.measure = lexicon, full_name(measure)
        if self.measure not in MEASURES:
            raise unknown("measure of WordNet:", measure, MEASURES)
        self._table = (
            taxonomy.Taxonomy.of(lexicon, Path(counts) if counts else None)
            if self.measure in taxonomy.MEASURES
            else Signatures.of(Mirror(lexicon))
        )

    def compare(self, a: str, b: str) -> Match:
        for word in (a, b):
            self._lookup.known_senses(word)
        if (match := self.matches([(a, b)])[0]) is None:
            raise GraphwsdError(
                f"{self.measure} has no value for {a!r} and {b!r}. The measures of the hierarchy "
                "need a common ancestor, so two nouns or two verbs. Leave out --measure."
            )
        return match

    def matches(self, pairs: Sequence[tuple[str, str]]) -> list[Match | None]:
        """`compare` for each pair; `None` for a pair that is not covered."""
        senses = {word: self.senses(word) for word in {word for pair in pairs for word in pair}}
        known = [(a, b) for a, b in dict.fromkeys(pairs) if len(senses[a]) and len(senses[b])]
        found: dict[tuple[str, str], Match | None] = {}
        for first in range(0, len(known), _BATCH):
            batch = known[first : first + _BATCH]
            ours, theirs = [senses[a] for a, _ in batch], [senses[b] for _, b in batch]
            found.update(zip(batch, self._closest(ours, theirs), strict=True))
        return [found.get(pair) for pair in pairs]

    def products(self, pairs: Sequence[SynsetLists]) -> Floats:
        """The values of `matrix` for many pairs of lists, one after the other."""
        if isinstance(self._table, Signatures):
            return self._table.cosines(pairs)
        return self._table.similarity(taxonomy.MEASURES[self.measure], *all_pairs(pairs))

    def matrix(self, a: Ints, b: Ints) -> Floats:
        """Each synset of `a` against each of `b`; NaN where the measure has no value."""
        return self.products([(a, b)]).reshape(len(a), len(b))

    def senses(self, text: str) -> Ints:
        """The senses that a word stands for; for a synset, one of its own."""
        return np.array([sense.index for sense in self._lookup.meanings(text)], np.int64)

    def _closest(self, ours: Sequence[Ints], theirs: Sequence[Ints]) -> list[Match | None]:
        synset, names = self.lexicon.sense_synset, self.lexicon.synset_names
        pairs = [(synset[a], synset[b]) for a, b in zip(ours, theirs, strict=True)]
        values = np.nan_to_num(self.products(pairs), nan=-np.inf)
        start = starts([len(a) * len(b) for a, b in pairs])
        highest = np.flatnonzero(values == row_maxima(start, values))
        best = highest[np.searchsorted(highest, start[:-1])]
        a, b = (side[best].tolist() for side in all_pairs(pairs))
        similarities = self._adjusted(values[best], ours, theirs).tolist()
        return [
            None if value == -np.inf else Match(names[x], names[y], rounded(value))
            for x, y, value in zip(a, b, similarities, strict=True)
        ]

    def _adjusted(self, closest: Floats, ours: Sequence[Ints], theirs: Sequence[Ints]) -> Floats:
        """The similarity of pairs of words, given that of their closest senses."""
        return closest

    @cached_property
    def _lookup(self) -> Lookup:
        return Lookup(self.lexicon)
