"""How alike two synsets, or two words, are by the wordnet."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Callable, Sequence
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple, Self, SupportsFloat

import numpy as np

from graphwsd.arrays import Floats, Ints, owners, ranges, starts
from graphwsd.errors import GraphwsdError, UsageError, unknown
from graphwsd.graph import taxonomy
from graphwsd.lexicon import POS, Lexicon, normal_lemma

if TYPE_CHECKING:
    from graphwsd.text.morphology import Morphology

DEFAULT = "signatures"
MEASURES = (DEFAULT, *taxonomy.MEASURES)
_SHORT = {
    "wup": "wu-palmer", "lch": "leacock-chodorow", "res": "resnik", "jcn": "jiang-conrath",
    "pagerank": "signatures", "ppr": "signatures",
}  # fmt: skip
_BY_CONTENT = ("resnik", "lin", "jiang-conrath")
_BATCH = 2000  # pairs of words at a time

#: Two lists of synsets. A measure gives each of the first against each of the second, row by row,
#: for many such pairs at once.
Pair = tuple[Ints, Ints]
Products = Callable[[Sequence[Pair]], Floats]


class Match(NamedTuple):
    """The senses or units in which two words come closest."""

    a: str
    b: str
    similarity: float


class UnknownWordError(GraphwsdError, LookupError):
    @classmethod
    def of(cls, word: str, place: str, near: Sequence[str], more: str = "") -> Self:
        hint = f" Near spellings: {', '.join(near)}." if near else ""
        return cls(f"{word!r} is not in {place}.{hint}{more}")


def rounded(value: SupportsFloat) -> float:
    """To the digits that 32 bits can vouch for."""
    return float(f"{float(value):.5g}")


class WordNetSimilarity:
    """One measure over one lexicon. `counts` is an information-content file.

    A word is compared in its closest sense. It may be inflected, limited to a part of speech as
    `bank.n`, or one sense: a key, a synset's name or an id.
    """

    def __init__(
        self, lexicon: Lexicon, measure: str | None = None, counts: str | Path | None = None
    ) -> None:
        name = (measure or DEFAULT).lower().replace("_", "-")
        self.lexicon, self.measure = lexicon, _SHORT.get(name, name)
        if self.measure not in MEASURES:
            raise unknown("measure of WordNet:", name, MEASURES)
        if counts and self.measure not in _BY_CONTENT:
            raise UsageError(f"Only {', '.join(_BY_CONTENT)} use information content.")
        self.products: Products
        if self.measure in taxonomy.MEASURES:
            table = taxonomy.Taxonomy.of(lexicon, Path(counts) if counts else None)
            pairwise = partial(table.similarity, taxonomy.MEASURES[self.measure])
            self.products = lambda pairs: pairwise(*_spread(pairs))
        else:
            from graphwsd.graph.relatedness import Relatedness

            self.products = Relatedness(lexicon, self.measure).products

    def similarity(self, a: str, b: str) -> float:
        return self.compare(a, b).similarity

    def compare(self, a: str, b: str) -> Match:
        for word in (a, b):
            if not len(self.synsets(word)):
                near = self._morphology.near_spellings(word)
                raise UnknownWordError.of(word, self.lexicon.meta["title"], near)
        if (match := self.matches([(a, b)])[0]) is None:
            raise GraphwsdError(
                f"{a!r} and {b!r} have no common ancestor, so {self.measure} has no value for "
                f"them: it compares nouns with nouns and verbs with verbs. Use --measure {DEFAULT}."
            )
        return match

    def matches(self, pairs: Sequence[tuple[str, str]]) -> list[Match | None]:
        """`compare` for each pair; `None` for a pair that is not covered."""
        synsets = {word: self.synsets(word) for word in {word for pair in pairs for word in pair}}
        names, found = self.lexicon.synset_names, list[Match | None]()
        for first in range(0, len(pairs), _BATCH):
            batch = [(synsets[a], synsets[b]) for a, b in pairs[first : first + _BATCH]]
            values = np.nan_to_num(self.products(batch), nan=-np.inf, neginf=-np.inf)
            stop = 0
            for ours, theirs in batch:
                own = values[stop : (stop := stop + len(ours) * len(theirs))]
                if not len(own) or own[best := int(own.argmax())] == -np.inf:
                    found.append(None)
                else:
                    i, j = divmod(best, len(theirs))
                    found.append(Match(names[ours[i]], names[theirs[j]], rounded(own[best])))
        return found

    def matrix(self, a: Ints, b: Ints) -> Floats:
        """Each synset of `a` against each of `b`; NaN where the measure has no value."""
        return self.products([(a, b)]).reshape(len(a), len(b))

    def synsets(self, text: str) -> Ints:
        """The synsets that a word or a sense stands for."""
        lexicon, normal = self.lexicon, normal_lemma(text)
        words = self._words(normal, POS)
        if not words and normal[-2:-1] in (".", "_", "-"):
            words = self._words(normal[:-2], normal[-1])
        if not words:
            synset = lexicon.find_synset(text) if any(map(str.isdigit, text)) else None
            if synset is not None:
                return np.array([synset])
            words = self._morphology.words(text)
        start = lexicon.sense_start
        return lexicon.sense_synset[[s for w in words for s in range(start[w], start[w + 1])]]

    def _words(self, lemma: str, parts_of_speech: str) -> list[int]:
        # The words are sorted, and a few searches take less time than a table of them all.
        words, prefix, found = self.lexicon.words, lemma + ".", []
        at = bisect_left(words, prefix)
        while at < len(words) and (word := words[at]).startswith(prefix):
            if len(word) == len(prefix) + 1 and word[-1] in parts_of_speech:
                found.append(at)
            at += 1
        return found

    @cached_property
    def _morphology(self) -> Morphology:
        from graphwsd.text.morphology import Morphology

        return Morphology(self.lexicon)


def _spread(pairs: Sequence[Pair]) -> Pair:
    """Every pair of synsets that the pairs of lists make."""
    ours, theirs = zip(*pairs, strict=True)
    of_row = owners(starts([len(each) for each in ours]))
    bounds = starts([len(each) for each in theirs])
    start, at = ranges(bounds[of_row], bounds[of_row + 1])
    return np.concatenate(ours)[owners(start)], np.concatenate(theirs)[at]
