"""What the lexicon and the usage notes say for a word as the reading of some tokens."""

from collections.abc import Mapping
from functools import partial

import numpy as np

from graphwsd.base.arrays import Array, Floats, Ints, owners, row_dots, row_sums, take_rows, unit
from graphwsd.base.storage import cached
from graphwsd.lexicon import Lexicon
from graphwsd.lexicon.lineage import by_word
from graphwsd.lexicon.relations import GLOSS
from graphwsd.usage.notes import SMOOTHING, UsageNotes
from graphwsd.usage.profiles import Profiles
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

    def features(self, table: Array, first: Ints, last: Ints, words: Ints) -> Floats:
        """One row for each reading, which spans some rows of a `Wording.table`. The first two
        columns are the shares of the word's uses that the lexicon spells with a capital, and in
        capitals."""
        found = np.zeros((len(words), _FROM_NOTES), np.float32)
        if len(at := np.flatnonzero(words >= 0)):
            found[at] = self._fit(table, first[at], last[at], words[at])
        return np.column_stack([self._traits[words], found])

    def _fit(self, table: Array, first: Ints, last: Ints, words: Ints) -> Floats:
        """How well the notes of each word's senses suit the text, as a soft maximum over them."""
        profiles = self.profiles
        cues, nearest = self.wording.cues(table, first, last)
        start, senses = take_rows(self.lexicon.sense_start, words)
        likely = self._share[senses] >= np.minimum(_LIKELY, 0.9 / np.diff(start))[owners(start)]
        owner, senses = owners(start)[likely], senses[likely]
        start = owner.searchsorted(np.arange(len(words)))
        form, before, after = np.hsplit(profiles.shares(senses, cues[owner]), [1, 6])
        beside = profiles.vectors_of(nearest)
        row = profiles.row[senses]
        company = unit(profiles.company[self.lexicon.sense_synset[senses]])
        content = table[:, -1][table[:, -1] >= 0]
        topic = unit(profiles.vectors_of(content).sum(axis=0, dtype=np.int32))
        fits = np.column_stack(
            [
                form[:, 0],
                before.sum(axis=1),
                after.sum(axis=1),
                row_dots(unit(profiles.before[row]), unit(beside[:, 0])[owner]),
                row_dots(unit(profiles.after[row]), unit(beside[:, 1])[owner]),
                row_dots(company, unit(beside.sum(axis=1, dtype=np.int16))[owner]),
                np.einsum("ij,j->i", company, topic),
            ]
        )
        soft: Floats = np.add.reduceat(np.exp(2 * fits) * self._share[senses, None], start)
        return np.log(soft / np.add.reduceat(self._share[senses], start)[:, None]) / 2
