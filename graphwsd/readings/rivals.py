"""The rival readings of each token of some tagged sentences, with their features."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise
from struct import Struct
from typing import NamedTuple, Self
from zlib import crc32

import numpy as np

from graphwsd.base.arrays import Array, Floats, Ints, distinct, owners, product, starts
from graphwsd.lexicon import POS, Lexicon
from graphwsd.readings.surroundings import (
    CAPITAL,
    CAPITALS,
    DIGIT,
    GROUPS,
    INFLECTED,
    LOWER,
    NUMBER,
    STOP,
    TAKES_INFINITIVE,
    VERB,
    Surroundings,
    logarithm,
    spelling_features,
)
from graphwsd.readings.words import WordEvidence
from graphwsd.text.document import ROLES
from graphwsd.text.english import TaggedDraft
from graphwsd.text.forms import NO_WORD, Form
from graphwsd.text.morphology import Morphology

_AS_NUMBER = np.array([pos in "na" for pos in POS])
_PART = ROLES.index("part")
_MOST_WORDS = 6
_REMEMBERED = 50_000  # spellings
_pack = Struct(f"{2 * _MOST_WORDS + 2 + LOWER}i").pack
_FAINTEST = 0.002  # a part of speech that the tagger gives less is no rival
_FAINTEST_FUNCTION = 0.05  # the same, for a function word
_LEAST_LOGIT = -4  # of a multiword


class Rivals(NamedTuple):
    """Ragged rows, one for each token that could begin a term. Each row ends with `NO_WORD`."""

    start: Ints
    token: Ints  #: for each row; tokens are numbered as in the draft
    word: Ints
    pos: Ints  #: as its place in `POS`
    last: Ints  #: a reading's last token
    particle: Ints  #: a verb's particle that stands apart, or -1
    drafted: Array  #: whether the tagger and the multiword model had chosen it
    tagged: Array  #: whether it is the word that the tagger gives the token by itself
    features: Floats
    habits: Ints  #: as `Surroundings.habits` gives them

    def with_roles(self, roles: Floats, first: Sequence[int]) -> Self:
        """Add what an encoder says of each token. `first` is the draft's."""
        token, logs = self.token[owners(self.start)], logarithm(roles)
        has_sense, is_longer = (
            self.word != NO_WORD,
            (self.last > token) | (self.particle >= 0),
        )
        other = np.where(self.particle >= 0, self.particle, self.last)
        following = np.append(roles[1:, _PART], 0) * ~np.isin(np.arange(len(roles)) + 1, first)
        own = [logs[token, self.pos], roles[token, self.pos], logs[other, _PART] * is_longer]
        own += [roles[other, _PART] * is_longer, following[token] * ~is_longer]
        more = [np.column_stack(own) * has_sense[:, None], roles[token], logs[token, _PART:]]
        more.append(logs[token, _PART:] * ~has_sense[:, None])
        return self._replace(features=np.column_stack([self.features, *more]))


class RivalFinder:
    """Safe to share between threads."""

    def __init__(self, lexicon: Lexicon) -> None:
        self.lexicon = lexicon
        self.morphology = Morphology.of(lexicon)
        self.evidence = WordEvidence(lexicon)
        self._spelling = lru_cache(_REMEMBERED)(self._describe)

    def _describe(self, form: Form) -> bytes:
        """A spelling's words, then whether each is inflected, its form's hash, and its features."""
        words = [] if form.is_no_word else self.morphology.words(form.text)[:_MOST_WORDS]
        padding = [NO_WORD] * (_MOST_WORDS - len(words))
        inflected = [self.lexicon.lemma(word) != form.text for word in words]
        own = spelling_features(form.written, form.text, bool(words))
        same = crc32(form.text.encode(errors="surrogatepass")) >> 1
        return _pack(*words, *padding, *inflected, *padding, same, *own)

    def __call__(self, draft: TaggedDraft) -> Rivals:
        first, size = np.array(draft.first), len(draft.meant)
        sentence, parts = owners(first), np.array(draft.parts)
        place = np.arange(size) - first[sentence]
        table = np.frombuffer(b"".join(map(self._spelling, draft.tagged.forms)), np.int32)
        table = table.reshape(size, -1).T.copy()
        words, inflected, [form], spelling = np.split(table, np.cumsum([_MOST_WORDS] * 2 + [1]))
        same = np.unique(parts[sentence] << 32 | form, return_inverse=True)[1]
        chances = product(GROUPS.T, draft.chances.T)
        around = Surroundings(same, place, spelling.astype(np.float32), chances)
        plain = np.array(draft.words)
        rows, columns, logit = self._readings(draft, around, plain, words, inflected)
        token, word, last, particle, drafted, is_inflected, is_longer = columns
        start = np.append(token.searchsorted(rows), len(token))

        surroundings = around.features().take(token, axis=1)
        wording, row = self.evidence.wording.table([draft.meant[a:b] for a, b in pairwise(first)])
        part = parts[np.maximum(row.searchsorted(np.arange(len(wording)), "right") - 1, 0)]
        row = row[sentence] + place
        pos = self.evidence.pos[word]
        of_word = self.evidence.features(wording, part, row[token], row[last], word)
        # A word that the lexicon has only in another part of speech takes that of its tag.
        is_plain, is_single = word == plain[token], 1 - is_longer
        of_pos = np.where(is_plain, chances[:4].max(axis=0)[token], chances[pos, token])
        reading = [
            drafted,
            is_plain,
            is_longer,
            particle >= 0,
            logit.clip(_LEAST_LOGIT, 6) / 3,
            logarithm(of_pos) * is_single,
            is_inflected,
            logarithm(np.abs(1 - is_inflected - chances[INFLECTED, token])) * is_single,
            is_inflected * surroundings[-1],
            of_word[0] * spelling[CAPITAL, last],
            of_word[0] * spelling[LOWER, token],
            of_word[1] * spelling[CAPITALS, token],
        ]
        is_none = word == NO_WORD
        of_each_pos = pos == np.arange(len(POS))[:, None]
        specific = np.concatenate([np.array(reading, np.float32), of_word, of_each_pos])
        specific[1:] *= ~is_none
        best = _row_maxima(start, specific[2:-4])
        features = np.concatenate([is_none[None], specific, best, surroundings])
        role = np.where(is_longer, 9 + (particle >= 0), pos + 4 * is_inflected)
        habits = around.habits(wording, row, token, np.where(is_none, 8, role))
        return Rivals(
            start, rows, word, pos, last, particle, drafted > 0, is_plain, features.T, habits
        )

    def _readings(
        self, draft: TaggedDraft, around: Surroundings, plain: Ints, words: Ints, inflected: Ints
    ) -> tuple[Ints, Ints, Floats]:
        """Return the tokens that could begin a term, their readings as the columns of a table, and
        the log odds of those that are multiwords.

        `plain` is the tagger's word for each token. `words` and `inflected` have its others.
        """
        spelling, chances = around.spelling, around.chances
        pos, of_plain = self.evidence.pos[words], self.evidence.pos[plain]
        least = np.where(spelling[STOP], _FAINTEST_FUNCTION, _FAINTEST)
        is_numeral = chances[NUMBER] * (spelling[STOP] + spelling[DIGIT] == 0)
        open_to = chances[: len(POS)] + is_numeral * _AS_NUMBER[:, None]
        likely = np.take_along_axis(open_to, pos, axis=0) >= least
        is_infinitive = (around.before(spelling[TAKES_INFINITIVE]) > 0) & (of_plain == VERB)
        likely &= ~(is_infinitive & (inflected > 0) & (pos == VERB))
        likely &= (pos != of_plain) | (of_plain <= VERB) | (plain < 0)  # nor `best` beside `good`
        token, other = np.nonzero(((words != NO_WORD) & (words != plain) & likely).T)
        own = np.flatnonzero(plain != NO_WORD)
        own_inflected = ((words == plain) * inflected).max(axis=0)[own]
        longer = np.array([*_multiwords(draft)], float).reshape(-1, 6)
        begins, word, last, particle, drafted = longer[:, :5].T.astype(np.int64)
        in_draft = np.zeros(len(plain), bool)
        in_draft[begins[drafted > 0]] = True
        rows = distinct(own, token, begins)
        kinds = [  # the first token, the word, the last, the particle, drafted, inflected, longer
            (begins, word, last, particle, drafted, 0, 1),
            (own, plain[own], own, -1, ~in_draft[own], own_inflected, 0),
            (token, words[other, token], token, -1, 0, inflected[other, token], 0),
            (rows, NO_WORD, rows, -1, (plain[rows] == NO_WORD) & ~in_draft[rows], 0, 0),
        ]
        bounds = starts([len(each[0]) for each in kinds]).tolist()
        columns, logit = np.empty((7, bounds[-1]), np.int64), np.zeros(bounds[-1])
        for kind, (at, stop) in zip(kinds, pairwise(bounds), strict=True):
            for column, values in zip(columns, kind, strict=True):
                column[at:stop] = values
        logit[: len(longer)] = longer[:, 5]
        order = np.argsort(columns[0], kind="stable")
        return rows, columns.take(order, axis=1), logit[order]


def _row_maxima(start: Ints, values: Floats) -> Floats:
    """`arrays.row_maxima` for each of many features. The rows are too short for `reduceat`."""
    first, sizes = start[:-1], start[1:] - start[:-1]
    readings = values.T.copy()
    best = readings.take(first, axis=0)
    for place in range(1, sizes.max(initial=0)):
        rows = np.flatnonzero(sizes > place)
        best[rows] = np.maximum(best[rows], readings.take(first[rows] + place, axis=0))
    return best.repeat(sizes, axis=0).T


def _multiwords(draft: TaggedDraft) -> Iterator[tuple[float, ...]]:
    chosen = set(draft.chosen)
    for match, logit in draft.multiwords.items():
        if (drafted := match in chosen) or logit > _LEAST_LOGIT:
            particle = -1 if match.particle is None else match.particle
            yield match.first, match.word, match.last, particle, drafted, logit
