"""The notes as the arrays that `ppr` scores with. They are compiled once for each lexicon."""

from typing import NamedTuple, Self

import numpy as np

from graphwsd.base.arrays import Array, Floats, Ints, product, row_dots, row_sums, starts, unit
from graphwsd.base.storage import cached
from graphwsd.graph.source import Mirror
from graphwsd.lexicon import Lexicon
from graphwsd.lexicon.lineage import NEW, Lineage
from graphwsd.usage.notes import SMOOTHING, UsageNotes
from graphwsd.usage.wording import CUE_BITS, Wording
from graphwsd.vectors.synsets import FILE, LENGTH, SynsetVectors

_OWN = 0.4  # the weight of a synset's own vector in its company
_BUCKETS = 64  # for each note, which has about 30 cues
_WHITENING = 0.35
_COMMON = 300  # a word in the notes of so many senses says half as much as a rare one


class Collocates(NamedTuple):
    """The content words of the notes' phrases and topics, with one entry for each occurrence."""

    sense: Ints
    word: Ints
    is_topic: Array
    cue_sense: Ints  #: from here on, one entry for each phrase
    cues: Ints
    nearest: Ints

    @classmethod
    def of(cls, notes: UsageNotes) -> Self:
        wording = Wording(notes.lexicon)
        texts: list[list[str]] = []
        spans: list[tuple[int, int, int]] = []
        for sense, note in notes.items():
            for tokens, first, last in [*wording.phrases(sense, note), (note.topics, -1, -1)]:
                texts.append(tokens)
                spans.append((sense, first, last))
        table, row = wording.table(texts)
        senses, firsts, lasts = np.array(spans, np.int64).reshape(-1, 3).T
        is_phrase = firsts >= 0
        cues = wording.cues(table, (row + firsts)[is_phrase], (row + lasts)[is_phrase])
        rows = np.flatnonzero(table[:, -1] >= 0)
        text = row.searchsorted(rows, "right") - 1
        beside = (rows < (row + firsts)[text]) | (rows > (row + lasts)[text])
        rows, text = rows[beside], text[beside]
        return cls(senses[text], table[rows, -1], ~is_phrase[text], senses[is_phrase], *cues)


class Profiles(NamedTuple):
    """Vectors are in the space of the synset vectors, as bytes. A mean of no words is zero."""

    cue_start: Ints  #: ragged rows of the next two: `_BUCKETS` for each `row`
    cue: Ints  #: those of its phrases
    cue_share: Floats  #: the root of the share of those phrases that have the cue
    collocate_start: Ints  #: for each `row`, ragged rows of `collocate`
    collocate: Ints  #: the content words of its note, each as its `first_word`
    first_word: Ints  #: for each word, a number that the words of one lemma share
    salience: Floats  #: for each word: how little it is shared among the notes
    word_row: Ints  #: for each word, its row of `words`
    words: Array  #: the mean of a word's senses, by their frequencies
    row: Ints  #: for each sense, its row of the next four
    phrases: Array
    topics: Array
    before: Array  #: the mean of the content words that precede it
    after: Array
    company: Array  #: for each synset, the mean of all its senses' collocates and its own vector
    popularity: Floats  #: for each synset, its senses' uses as the notes and counts suggest them

    def shares(self, senses: Ints, cues: Ints, place: Ints) -> Floats:
        """For each column of `cues` and each sense, `cue_share`, or 0 if no phrase has the cue.
        `place` is each sense's row of `cues`."""
        buckets = _buckets(cues).T.take(place, axis=1) + self.row[senses] * _BUCKETS
        first, stop = self.cue_start.take(buckets).ravel(), self.cue_start[1:].take(buckets).ravel()
        wanted, shares = cues.T.take(place, axis=1).ravel(), np.zeros(buckets.size, np.float32)
        at = np.flatnonzero(first < stop)
        entry = first.take(at)
        while len(at):  # few buckets have more than two cues
            met = self.cue.take(entry) == wanted.take(at)
            shares[at] = self.cue_share.take(entry) * met
            entry += 1
            left = np.flatnonzero(~met & (entry < stop.take(at)))
            at, entry = at.take(left), entry.take(left)
        return shares.reshape(buckets.shape)

    def vectors_of(self, words: Ints) -> Array:
        """The words' vectors, and zero for -1."""
        vectors: Array = self.words.take(self.word_row[words], axis=0)
        vectors[words < 0] = 0
        return vectors

    @classmethod
    def of(cls, notes: UsageNotes, *, prior: bool) -> Self:
        """Without `prior`, neither frequencies nor counts weigh a word's senses."""

        if notes.lineage:
            return cls.of(notes.base, prior=prior)._inherited(notes.lineage, notes.lexicon)

        def build() -> dict[str, Array]:
            return cls._compile(notes, prior)._asdict()

        recipe = ("usage/notes.py", "usage/wording.py", "text/morphology.py", "vectors/synsets.py")
        return cls(**cached("usage-profiles", f"{notes.key} {prior}", build, *recipe, FILE))

    def _inherited(self, lineage: Lineage, lexicon: Lexicon) -> Self:
        """A new word has the vector of its first synset, or of the chief one above that."""
        chief = np.maximum(lineage.synset, 0)
        order = np.argsort(lineage.share, kind="stable")
        chief[lineage.heir[order]] = lineage.giver[order]
        is_new, first_synset = lineage.word == NEW, lexicon.sense_synset[lexicon.sense_start[:-1]]
        return self._replace(
            first_word=np.append(self.first_word, len(self.first_word))[lineage.word],
            salience=np.append(self.salience, np.float32(1))[lineage.word],
            word_row=np.where(is_new, chief[first_synset], self.word_row[lineage.word]),
            row=np.append(self.row, 0)[lineage.sense],
            company=lineage.blended(self.company),
            popularity=np.append(self.popularity, 0)[lineage.synset],
        )

    @classmethod
    def _compile(cls, notes: UsageNotes, prior: bool) -> Self:
        lexicon, found = notes.lexicon, Collocates.of(notes)
        synset, word, start = lexicon.sense_synset, lexicon.sense_word, lexicon.sense_start
        senses, words = len(synset), len(lexicon.words)
        numbers: dict[str, int] = {}
        first_word = np.array([numbers.setdefault(w[:-2], n) for n, w in enumerate(lexicon.words)])
        pairs = np.unique(found.sense << 32 | first_word[found.word])
        salience = 1 / (1 + np.bincount(pairs & 0xFFFFFFFF, minlength=words)[first_word] / _COMMON)

        rank = np.arange(senses) - start[word] + 1
        share = np.where(
            notes.covered[word], notes.frequency + SMOOTHING, lexicon.sense_count + 1 / rank
        )
        share = share if prior else np.ones(senses)
        share /= row_sums(start, share)
        uses = 1 + row_sums(start, lexicon.sense_count)

        own = _whitened(unit(SynsetVectors.of(Mirror(lexicon, gloss_links=prior)).codes))
        # A word with one sense needs no row of its own, but shares its synset's.
        several = np.flatnonzero(np.diff(start) > 1)
        word_row = synset[start[:-1]].astype(np.int32)
        word_row[several] = len(own) + np.arange(len(several))
        mixed = np.flatnonzero(word_row[word] >= len(own))

        rows = word_row[word[mixed]] - len(own)
        vectors = np.concatenate(
            [own, _means(rows, synset[mixed], share[mixed], len(several), own)]
        )

        def means(rows: Ints, size: int, members: Ints) -> Floats:
            known = members >= 0
            rows, members = rows[known], members[known]
            return _means(rows, word_row[members], salience[members], size, vectors)

        company = means(synset[found.sense], len(own), found.word)
        company = unit(company + _OWN * own)

        row, size = np.zeros(senses, np.int32), len(notes.senses) + 1
        row[notes.senses] = np.arange(1, size)
        keys = (row[found.cue_sense, None].astype(np.int64) << CUE_BITS | found.cues)[
            found.cues > 0
        ]
        cue, times = np.unique(keys, return_counts=True)
        of_row, cue = cue >> CUE_BITS, cue & (1 << CUE_BITS) - 1
        order = np.argsort(buckets := of_row * _BUCKETS + _buckets(cue), kind="stable")
        return cls(
            cue_start=starts(np.bincount(buckets, minlength=size * _BUCKETS)).astype(np.int32),
            cue=cue[order],
            cue_share=np.sqrt(times / np.bincount(row[found.cue_sense])[of_row])[order].astype("f"),
            collocate_start=starts(np.bincount(row[pairs >> 32], minlength=size)),
            collocate=(pairs & 0xFFFFFFFF).astype(np.int32),
            first_word=first_word.astype(np.int32),
            salience=salience.astype(np.float32),
            word_row=word_row,
            words=_codes(vectors),
            row=row,
            phrases=_codes(means(row[found.sense], size, np.where(found.is_topic, -1, found.word))),
            topics=_codes(means(row[found.sense], size, np.where(found.is_topic, found.word, -1))),
            before=_codes(means(row[found.cue_sense], size, found.nearest[:, 0])),
            after=_codes(means(row[found.cue_sense], size, found.nearest[:, 1])),
            company=_codes(company),
            popularity=np.bincount(synset, share * uses, len(own)).astype(np.float32),
        )


def cosines(codes: Array, rows: Ints, *directions: Floats) -> list[Floats]:
    """The cosines of some rows of a table of `Profiles` with vectors of length 1, row by row."""
    vectors = codes.take(rows, axis=0).astype(np.float32)
    return [row_dots(vectors, each) * np.float32(1 / LENGTH) for each in directions]


def _buckets(cues: Ints) -> Ints:
    """A cue's low bits are a hash already, and its high bits are its slot."""
    return (cues + (cues >> 32) * 5 & _BUCKETS - 1).astype(np.int32)


def _whitened(vectors: Floats) -> Floats:
    """Shrink the directions in which vectors vary most, since those say least about a sense."""
    centred = (vectors - vectors.mean(axis=0)) * vectors.any(axis=1, keepdims=True)
    variances, axes = np.linalg.eigh(product(centred.T, centred).astype(float))
    return unit(product(centred, axes * np.maximum(variances, 1e-6) ** -_WHITENING @ axes.T))


def _means(rows: Ints, members: Ints, weights: Floats, size: int, vectors: Floats) -> Floats:
    from scipy.sparse import csr_array

    matrix = csr_array((weights.astype(np.float32), (rows, members)), (size, len(vectors)))
    return unit(matrix @ vectors)


def _codes(vectors: Floats) -> Array:
    return np.round(vectors * LENGTH).astype(np.int8)
