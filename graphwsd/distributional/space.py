"""A space, its file, and the plain questions that it answers."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from functools import cache, cached_property
from itertools import repeat
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from graphwsd.base.arrays import Array, Floats, Ints, rounded, take_rows
from graphwsd.base.errors import GraphwsdError, unknown
from graphwsd.base.storage import ArrayFormat, digest
from graphwsd.distributional import units as spelling
from graphwsd.distributional.measures import MEASURES, Overlap, Totals, share
from graphwsd.lexicon import Lexicon, Sense
from graphwsd.lexicon.lexicon import senses_digest
from graphwsd.lexicon.strings import Strings
from graphwsd.text.lookup import Lookup, Match, UnknownWordError, split_word
from graphwsd.text.spelling import near_spellings
from graphwsd.text.tokens import normal_form

FORMAT = ArrayFormat(
    "space",
    1,
    "Make one with `graphwsd space build`, or from vectors with `graphwsd space import`.",
)


class WeightedContext(NamedTuple):
    word: str
    context: str
    weight: float
    frequency: int  #: how often the two were seen together


class Neighbour(NamedTuple):
    word: str
    neighbour: str
    similarity: float


class Space:
    """Words as vectors of the contexts in which a corpus uses them.

    `build_space` makes one, and `open_space` opens a stored one. Its *units* are word forms, lemmas
    or senses, the most frequent first. `pot` stands for `pot_n` and `pot_v` among lemmas, and for
    each of its senses among senses. An imported space has only vectors, and no contexts.

    Args:
        meta: How it was made, as its file has it.
        arrays: Its units, counts, weights and vectors.
    """

    def __init__(self, meta: Mapping[str, Any], arrays: Mapping[str, Array]) -> None:
        self.meta = meta
        self.arrays = arrays
        self.units = Strings(arrays, "units")
        self.vectors: Floats | None = arrays.get("vectors")
        self.lexicon: Callable[[], Lexicon] | None = None

    @classmethod
    def open(cls, path: str | Path, lexicon: Callable[[], Lexicon] | None = None) -> Space:
        """Open a stored space. `open_space` does so with a lexicon's name.

        Args:
            path: The file.
            lexicon: Opens the wordnet, if a question has an inflected word, a sense key or an id.

        Returns:
            The space.
        """
        space = cls(*FORMAT.read(path))
        space.lexicon = lexicon and cache(lexicon)
        return space

    def save(self, path: str | Path) -> None:
        """Write the space.

        Args:
            path: The file, which is replaced only once the new one is whole.
        """
        FORMAT.write(Path(path), self.meta, self.arrays)

    def __reduce__(self) -> tuple[Any, ...]:
        return Space, (self.meta, self.arrays)

    def __len__(self) -> int:
        return len(self.units)

    def __contains__(self, word: str) -> bool:
        return bool(self.find(word))

    def __repr__(self) -> str:
        return f"<Space of {len(self):,} {self.meta['units']} in {self.width:,} dimensions>"

    @property
    def width(self) -> int:
        """The number of its dimensions."""
        return len(self.context_names) if self.vectors is None else int(self.vectors.shape[1])

    @cached_property
    def digest(self) -> str:
        """Names the units and, by their lengths, their vectors."""
        return digest(self.arrays["units.bytes"], self.arrays["norms"], str(self.width))

    def contexts(
        self, word: str, n: int = 20, min_count: int | None = None
    ) -> list[WeightedContext]:
        """List the most characteristic contexts of a word.

        Args:
            word: A word. Among lemmas or senses it may stand for several units.
            n: How many to list for each unit.
            min_count: How often a context must have been seen. PMI is highest for accidents, so by
                default that is twice in a large space.

        Returns:
            The contexts with their weights and frequencies.
        """
        start, columns, weights, counts = self.counted("start", "columns", "weights", "counts")
        names, found = self.context_names, []
        for row in self.rows(word):
            own = counts[start[row] : start[row + 1]]
            least = min_count or min(2, self.meta["min_count"], own.max())
            seen = start[row] + np.flatnonzero(own >= least)
            for at in seen[_highest(weights[seen], n)]:
                context = names[int(columns[at])]
                found.append(
                    WeightedContext(self.units[row], context, rounded(weights[at]), int(counts[at]))
                )
        return found

    def neighbours(self, word: str, n: int = 10, measure: str = "cosine") -> list[Neighbour]:
        """List the units that are most like a word.

        Args:
            word: A word. Among lemmas or senses it may stand for several units.
            n: How many to list for each unit.
            measure: `cosine`, `jaccard`, `lin`, `harper` or `inclusion`.

        Returns:
            The neighbours with their similarities, without those that have nothing in common.
        """
        return [
            Neighbour(self.units[row], self.units[other], rounded(value))
            for row in self.rows(word)
            for other, value in self.nearest(row, n, measure)
        ]

    def similarity(self, a: str, b: str, measure: str = "cosine") -> float:
        """Compare two words.

        Args:
            a: A word.
            b: Another.
            measure: `cosine`, `jaccard`, `lin`, `harper` or `inclusion`.

        Returns:
            The similarity of their closest units.
        """
        return self.compare(a, b, measure).similarity

    def compare(self, a: str, b: str, measure: str = "cosine") -> Match:
        """Compare two words, and say in which units they are closest.

        Args:
            a: A word.
            b: Another.
            measure: `cosine`, `jaccard`, `lin`, `harper` or `inclusion`.

        Returns:
            Those units and their similarity.
        """
        ours, theirs = self.rows(a), self.rows(b)
        values = np.array([self.against(row, np.array(theirs), measure) for row in ours])
        i, j = divmod(int(values.argmax()), len(theirs))
        return Match(self.units[ours[i]], self.units[theirs[j]], rounded(values[i, j]))

    def matches(
        self, pairs: Sequence[tuple[str, str]], measure: str = "cosine"
    ) -> list[Match | None]:
        """Compare many pairs of words.

        Args:
            pairs: The pairs.
            measure: `cosine`, `jaccard`, `lin`, `harper` or `inclusion`.

        Returns:
            What `compare` gives for each, or `None` if the space lacks one of its words.
        """
        self._check(measure)
        return [self.compare(a, b, measure) if a in self and b in self else None for a, b in pairs]

    def vector(self, word: str) -> Floats:
        """Look up a word's vector.

        Args:
            word: A word. Among lemmas or senses it may stand for several units.

        Returns:
            The vector of its most frequent unit.
        """
        vector: Floats = self.dense(np.array(self.rows(word)[:1]))[0]
        return vector

    # The same by rows, for the modules that ask harder questions.

    def rows(self, word: str) -> list[int]:
        """Find a word's units, and raise `GraphwsdError` if there are none.

        Args:
            word: A word. Among lemmas or senses it may stand for several units.

        Returns:
            Their numbers, the most frequent first.
        """
        if not (rows := self.find(word)):
            least = self.meta.get("min_count", 1)
            left_out = [
                *(["stop words"] if self.meta.get("stop_words") else []),
                *([f"words seen under {least} times"] if least > 1 else []),
                "words that have no context",
            ]
            why = f" It leaves out {'; '.join(left_out)}." if "start" in self.arrays else ""
            words = self.units if self.meta["units"] == "forms" else self._by_lemma
            near = near_spellings(normal_form(word), zip(words, repeat(1)))
            raise UnknownWordError(word, "the space", near, why)
        return rows

    def find(self, word: str) -> list[int]:
        """Find a word's units.

        Args:
            word: A word. Among lemmas or senses it may stand for several units.

        Returns:
            Their numbers, the most frequent first. There may be none.
        """
        normal = normal_form(word)
        for unit in (word, normal):
            if (row := self.units.positions.get(unit)) is not None:
                return [row]
        if self.meta["units"] == "forms":
            return []
        lemma, pos = split_word(normal)
        rows = self._by_lemma.get(normal) or self._of_word(lemma, pos)
        return rows or (self._looked_up(word, self.lexicon()) if self.lexicon else [])

    def against(self, row: int, others: Ints | None = None, measure: str = "cosine") -> Floats:
        """Compare one unit with others.

        Args:
            row: A unit's number.
            others: Their numbers. By default all.
            measure: `cosine`, `jaccard`, `lin`, `harper` or `inclusion`.

        Returns:
            Its similarity to each.
        """
        self._check(measure)
        chosen = slice(None) if others is None else others
        norms = self.arrays["norms"]
        if measure == "cosine" and self.vectors is not None:
            return share(self.vectors[chosen] @ self.vectors[row], norms[chosen] * norms[row])

        start, columns, weights = self.counted("start", "columns", "weights")
        own = slice(start[row], start[row + 1])
        ours, known = (
            np.zeros(len(self.context_names), np.float32),
            np.zeros(len(self.context_names), bool),
        )
        ours[columns[own]], known[columns[own]] = weights[own], True
        if others is not None:
            start, at = take_rows(start, others)
            columns, weights = columns[at], weights[at]
        shared = np.flatnonzero(known[columns])
        one, many = (Totals(*(each[rows] for each in self._totals)) for rows in ([row], chosen))
        cells = ours[columns[shared]], weights[shared]
        return MEASURES[measure](Overlap(np.searchsorted(shared, start), *cells, one, many))

    def nearest(self, row: int, n: int, measure: str = "cosine") -> list[tuple[int, float]]:
        """Find the units that are most like one.

        Args:
            row: A unit's number.
            n: How many to find.
            measure: `cosine`, `jaccard`, `lin`, `harper` or `inclusion`.

        Returns:
            Their numbers and similarities.
        """
        values = self.against(row, None, measure)
        values[row] = 0
        return [
            (other, values[other]) for other in _highest(values, n).tolist() if values[other] > 0
        ]

    def dense(self, rows: Ints) -> Floats:
        """Look up the vectors of some units.

        Args:
            rows: Their numbers.

        Returns:
            A row of the space's full width for each.
        """
        vectors: Floats = (
            self.matrix[rows].toarray() if self.vectors is None else self.vectors[rows]
        )
        return vectors

    @cached_property
    def matrix(self) -> Any:
        """The weights before any SVD, as SciPy's `csr_array`."""
        from scipy.sparse import csr_array

        cells = tuple(self.counted("weights", "columns", "start"))
        return csr_array(cells, (len(self), len(self.context_names)))

    def counted(self, *names: str) -> list[Array]:
        """Look up arrays that an imported space lacks, or raise an error that says so.

        Args:
            *names: Their names.

        Returns:
            The arrays.
        """
        if "start" not in self.arrays:
            raise GraphwsdError(
                "This space was imported as bare vectors, which have cosines but no contexts or "
                "counts. For this question, make a space with `graphwsd space build`."
            )
        return [self.arrays[name] for name in names]

    def senses(self, row: int, lexicon: Lexicon) -> list[Sense]:
        """Find the senses that a unit may stand for. A form stands for the lemma that it spells.

        Args:
            row: A unit's number.
            lexicon: The wordnet.

        Returns:
            The senses.
        """
        unit = self.units[row]
        if self.meta["units"] == "forms":
            return lexicon.senses(unit)
        self.check(lexicon)
        if "keys.bytes" in self.arrays and spelling.parts(unit)[2]:
            sense = lexicon.sense_keys.positions.get(Strings(self.arrays, "keys")[row])
            return [] if sense is None else [Sense(lexicon, sense)]
        return spelling.unit_senses(unit, lexicon)

    def check(self, lexicon: Lexicon) -> None:
        """Refuse a lexicon in which the units' sense numbers may mean other senses.

        A space that has its senses' keys can follow them into an edited copy of its wordnet.

        Args:
            lexicon: The wordnet.
        """
        if self.meta["units"] != "senses" or self.meta["senses"] == senses_digest(lexicon):
            return
        same_title = self.meta["lexicon"] == lexicon.meta["title"]
        if not (same_title and "keys.bytes" in self.arrays):
            other = (
                "which has gained, lost or reordered senses" if same_title else "another wordnet"
            )
            raise GraphwsdError(
                f"This space's senses are those of {self.meta['lexicon']}, and not of this "
                f"lexicon, {other}. Give the --lexicon that it was built with."
            )

    @cached_property
    def context_names(self) -> Strings:
        """The name of each column of `matrix`."""
        return Strings(self.arrays, "contexts")

    @cached_property
    def _totals(self) -> Totals:
        start, frequency, mass, norms = self.counted("start", "frequency", "mass", "norms")
        return Totals(np.diff(start), frequency, mass, norms)

    @cached_property
    def _by_lemma(self) -> dict[str, list[int]]:
        rows: dict[str, list[int]] = {}
        for row, unit in enumerate(self.units):
            rows.setdefault(spelling.parts(unit)[0], []).append(row)
        return rows

    def _check(self, measure: str) -> None:
        if measure not in MEASURES:
            raise unknown("measure of a space:", measure, MEASURES)

    def _of_word(self, lemma: str, pos: str) -> list[int]:
        rows = self._by_lemma.get(lemma, []) if pos else []
        return [row for row in rows if spelling.parts(self.units[row])[1] == pos]

    def _looked_up(self, text: str, lexicon: Lexicon) -> list[int]:
        """Return the rows of an inflected word, or in a space of senses those of a synset."""
        lookup = Lookup(lexicon)
        if words := lookup.words(text):
            return sorted(r for w in words for r in self._of_word(lexicon.lemma(w), lexicon.pos(w)))
        if self.meta["units"] != "senses" or not (senses := lookup.senses(text)):
            return []
        senses = [sense for sense in senses if sense.key == text.lower()] or senses
        rows = (row for sense in senses for row in self._of_word(sense.lemma, sense.pos))
        return sorted(row for row in rows if set(self.senses(row, lexicon)[:2]) <= set(senses))


def _highest(values: Floats, n: int) -> Ints:
    """The places of the `n` highest values; of equal ones, the earlier."""
    floor = np.partition(values, -n)[-n] if 0 < n < len(values) else -np.inf
    places = np.flatnonzero(values >= floor)
    return places[np.argsort(-values[places], kind="stable")[: max(n, 0)]]
