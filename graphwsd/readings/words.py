"""What the lexicon and the usage notes say for a word as the reading of some tokens."""

from collections.abc import Mapping
from functools import partial, reduce

import numpy as np

from graphwsd.base.arrays import (
    Array,
    Floats,
    Ints,
    owners,
    row_sums,
    take_rows,
    unit,
    weighted_sums,
)
from graphwsd.base.storage import cached
from graphwsd.lexicon import Lexicon
from graphwsd.lexicon.lineage import by_word
from graphwsd.lexicon.relations import GLOSS
from graphwsd.usage.notes import SMOOTHING, UsageNotes
from graphwsd.usage.profiles import Profiles, cosines
from graphwsd.usage.traits import Traits
from graphwsd.usage.wording import Wording

_FROM_NOTES = 7  # features
_LIKELY = 0.04  # a sense with a smaller share of its word's uses is not compared with the text


def _whole(lexicon: Lexicon) -> Mapping[str, Array]:
    def build() -> dict[str, Array]:
        return _rows(lexicon, np.arange(len(lexicon.words)))

    recipe = ("usage/notes.py", "usage/traits.py")
    return cached("word-traits", UsageNotes.of(lexicon).key, build, *recipe)


def _rows(lexicon: Lexicon, words: Ints) -> dict[str, Array]:
    notes, spelt = UsageNotes.of(lexicon), Traits.of(lexicon)
    start, senses = take_rows(lexicon.sense_start, words)
    synset, share = lexicon.sense_synset[senses], notes.frequency[senses] + SMOOTHING
    share /= row_sums(start, share)
    files = np.array([lexicon.lexfiles[each] for each in synset.tolist()])
    mentions = np.bincount(lexicon.edges.only({GLOSS}).target, minlength=len(lexicon))[synset]
    capital = spelt.sense_capital[senses] > 0

    def mean(values: Array) -> Array:
        return np.add.reduceat(values * share, start[:-1])

    traits = [
        mean(capital),
        mean(spelt.sense_capitals[senses]),
        np.maximum.reduceat(capital, start[:-1]),
        mean(capital & (files == "noun.person")),
        mean(capital & (files == "noun.location")),
        mean(capital & (files == "noun.time")),
        mean(files == "noun.quantity"),
        mean(np.log1p(mentions)) / 3,
        np.log1p(np.add.reduceat(lexicon.sense_count[senses], start[:-1])) / 3,
        np.log(np.diff(start)) / 2,
        notes.covered[words],
        np.log1p(notes.lacking[words]) / 2,
    ]
    return {"traits": np.column_stack(traits).astype(np.float16), "sense_share": share}


class WordEvidence:
    """Safe to share between threads."""

    def __init__(self, lexicon: Lexicon) -> None:
        self.lexicon = lexicon
        self.profiles = Profiles.of(UsageNotes.of(lexicon), prior=True)
        self.wording = Wording.of(lexicon)
        self.pos = Traits.of(lexicon).pos
        arrays = by_word(lexicon, _whole, partial(_rows, lexicon))
        self._traits, self._share = arrays["traits"], arrays["sense_share"]

    def features(self, table: Array, part: Ints, first: Ints, last: Ints, words: Ints) -> Floats:
        """One column for each reading, which spans some rows of a `Wording.table`. `part` numbers
        the document of each of those rows. The first two features are the shares of the word's
        uses that the lexicon spells with a capital, and in capitals."""
        found = np.zeros((_FROM_NOTES, len(words)), np.float32)
        if len(at := np.flatnonzero(words >= 0)):
            found[:, at] = self._fit(table, part, first[at], last[at], words[at])
        return np.concatenate([self._traits.take(words, axis=0).T, found])

    def _fit(self, table: Array, part: Ints, first: Ints, last: Ints, words: Ints) -> Floats:
        """How well the notes of each word's senses suit the text, as a soft maximum over them."""
        profiles = self.profiles
        cues, nearest = self.wording.cues(table, first, last)
        start, senses = take_rows(self.lexicon.sense_start, words)
        owner = owners(start)
        likely = self._share[senses] >= np.minimum(_LIKELY, 0.9 / np.diff(start))[owner]
        owner, senses = owner[likely], senses[likely]
        start, share = owner.searchsorted(np.arange(len(words))), self._share[senses]
        shares, row = profiles.shares(senses, cues, owner), profiles.row[senses]
        before, after = profiles.vectors_of(nearest.T).astype(np.float32)
        content = np.flatnonzero(table[:, -1] >= 0)
        topics = weighted_sums(
            part[content].searchsorted(np.arange(part[-1] + 2)),
            np.ones(len(content)),
            profiles.vectors_of(table[content, -1]),
        )
        around = unit(before + after).take(owner, 0), unit(topics).take(part[first][owner], 0)
        fits = [
            shares[0],
            reduce(np.add, shares[1:6]),
            reduce(np.add, shares[6:]),
            *cosines(profiles.before, row, unit(before).take(owner, 0)),
            *cosines(profiles.after, row, unit(after).take(owner, 0)),
            *cosines(profiles.company, self.lexicon.sense_synset[senses], *around),
        ]
        soft: Floats = np.add.reduceat(np.exp(2 * np.array(fits)) * share, start, axis=1)
        return np.log(soft / np.add.reduceat(share, start)) / 2
