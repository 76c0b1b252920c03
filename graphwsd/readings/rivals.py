"""The rival readings of each token of some tagged sentences, with their features."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple, Self

import numpy as np

from graphwsd.base.arrays import Array, Floats, Ints, distinct, owners, starts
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
from graphwsd.text.english import FirstReading
from graphwsd.text.morphology import Morphology
from graphwsd.text.typed import is_no_word

NONE = -1  #: the word of the reading without a sense

_AS_NUMBER = np.array([pos in "na" for pos in POS])
_PART = ROLES.index("part")
_MOST_WORDS = 6
_FAINTEST = 0.002  # a part of speech that the tagger gives less is no rival
_FAINTEST_FUNCTION = 0.05  # the same, for a function word
_LEAST_LOGIT = -4  # of a multiword


class Rivals(NamedTuple):
    """Ragged rows, one for each token that could begin a term. Each row ends with `NONE`."""

    start: Ints
    sentence: Ints  #: for each row
    token: Ints  #: for each row, its place in that sentence
    word: Ints
    pos: Ints  #: as its place in `POS`
    last: Ints  #: the place of a reading's last token
    particle: Ints  #: that of a verb's particle that stands apart, or -1
    drafted: Array  #: whether the tagger and the multiword model had chosen it
    tagged: Array  #: whether it is the word that the tagger gives the token by itself
    features: Floats
    habits: Ints  #: as `Surroundings.habits` gives them

    def with_roles(self, roles: Floats, first: Ints) -> Self:
        """Add what an encoder says of each token. `first` is each sentence's row of `roles`."""
        row = owners(self.start)
        offset = first[self.sentence[row]]
        token, logs = offset + self.token[row], logarithm(roles)
        has_sense, is_longer = (
            self.word != NONE,
            (self.last > self.token[row]) | (self.particle >= 0),
        )
        other = np.where(self.particle >= 0, self.particle, self.last) + offset
        following = np.minimum(token + 1, len(roles) - 1)
        own = [logs[token, self.pos], roles[token, self.pos], logs[other, _PART] * is_longer]
        own += [roles[other, _PART] * is_longer, roles[following, _PART] * ~is_longer]
        more = [np.column_stack(own) * has_sense[:, None], roles[token], logs[token, _PART:]]
        more.append(logs[token, _PART:] * ~has_sense[:, None])
        return self._replace(features=np.column_stack([self.features, *more]))


class RivalFinder:
    """Safe to share between threads."""

    def __init__(self, lexicon: Lexicon) -> None:
        self.lexicon = lexicon
        self.morphology = Morphology(lexicon)
        self.evidence = WordEvidence(lexicon)
        self._spelling = lru_cache(100_000)(self._describe)

    def _describe(self, text: str, form: str) -> bytes:
        """A spelling's words, then whether each is inflected, then its own features."""
        lexicon = self.lexicon
        words = [] if is_no_word(text) else self.morphology.words(form)[:_MOST_WORDS]
        padding = [NONE] * (_MOST_WORDS - len(words))
        inflected = [lexicon.lemma(word) != form for word in words]
        own = spelling_features(text, form, bool(words))
        return np.array([*words, *padding, *inflected, *padding, *own], np.int32).tobytes()

    def __call__(self, drafts: Sequence[FirstReading]) -> Rivals:
        texts = [text for draft in drafts for text in draft.meant]
        forms = [form.text for draft in drafts for form in draft.tagged.forms]
        first = starts([len(draft.meant) for draft in drafts])
        sentence = np.arange(len(drafts)).repeat(np.diff(first))
        table = np.frombuffer(b"".join(map(self._spelling, texts, forms)), np.int32)
        words, inflected, spelling = np.hsplit(
            table.reshape(len(texts), -1), [_MOST_WORDS, 2 * _MOST_WORDS]
        )
        chances = np.einsum("ij,jk->ik", np.concatenate([d.chances for d in drafts]), GROUPS)
        plain = np.array([NONE if w is None else w for d in drafts for w in d.words], np.int64)

        least = np.where(spelling[:, [STOP]], _FAINTEST_FUNCTION, _FAINTEST)
        is_numeral = chances[:, [NUMBER]] * (spelling[:, [STOP]] + spelling[:, [DIGIT]] == 0)
        open_to = chances[:, : len(POS)] + is_numeral * _AS_NUMBER
        likely = np.take_along_axis(open_to, self.evidence.pos[words], axis=1) >= least
        is_infinitive = (np.roll(spelling[:, TAKES_INFINITIVE], 1) > 0) & (
            self.evidence.pos[plain] == VERB
        )
        likely &= ~(is_infinitive[:, None] & (inflected > 0) & (self.evidence.pos[words] == VERB))
        of_plain = self.evidence.pos[plain][:, None]  # nor is `best` a rival of `good`
        likely &= (self.evidence.pos[words] != of_plain) | (of_plain <= VERB) | (plain < 0)[:, None]
        token, column = np.nonzero((words != NONE) & (words != plain[:, None]) & likely)
        own = np.flatnonzero(plain != NONE)
        own_inflected = ((words[own] == plain[own, None]) * inflected[own]).max(axis=1, initial=0)
        longer = np.array([*_multiwords(drafts, first)], float).reshape(-1, 6)
        begins, word, last, particle, drafted = longer[:, :5].T.astype(np.int64)
        in_draft = np.zeros(len(texts), bool)
        in_draft[begins[drafted > 0]] = True
        rows = distinct(own, token, begins)
        parts = [  # the first token, the word, the last token, the particle, drafted, inflected
            (begins, word, last, particle, drafted, 0),
            (own, plain[own], own, -1, ~in_draft[own], own_inflected),
            (token, words[token, column], token, -1, 0, inflected[token, column]),
            (rows, NONE, rows, -1, (plain[rows] == NONE) & ~in_draft[rows], 0),
        ]
        columns = np.concatenate([np.broadcast_arrays(*each) for each in parts], axis=1)
        order = np.argsort(columns[0], kind="stable")
        token, word, last, particle, drafted, is_inflected = columns[:, order]
        logit = np.pad(longer[:, 5], (0, len(order) - len(longer)))[order]
        is_longer = order < len(longer)
        start = np.append(token.searchsorted(rows), len(token))

        place = np.arange(len(texts)) - first[sentence]
        around = Surroundings(forms, place, spelling, chances)
        surroundings = around.features()[token]
        wording, row = self.evidence.wording.table([draft.meant for draft in drafts])
        row = row[sentence] + place
        pos = self.evidence.pos[word]
        of_word = self.evidence.features(wording, row[token], row[last], word)
        # A word that the lexicon has only in another part of speech takes that of its tag.
        is_plain = word == plain[token]
        of_pos = np.where(is_plain, chances[token, :4].max(axis=1), chances[token, pos])
        reading = [
            drafted,
            is_plain,
            is_longer,
            particle >= 0,
            logit.clip(_LEAST_LOGIT, 6) / 3,
            logarithm(of_pos) * ~is_longer,
            is_inflected,
            logarithm(np.abs(1 - is_inflected - chances[token, INFLECTED])) * ~is_longer,
            is_inflected * surroundings[:, -1],
            of_word[:, 0] * spelling[last, CAPITAL],
            of_word[:, 0] * spelling[token, LOWER],
            of_word[:, 1] * spelling[token, CAPITALS],
        ]
        specific = np.column_stack([*reading, of_word, np.eye(4)[pos]]).astype(np.float32)
        specific[word == NONE, 1:] = 0
        best = np.maximum.reduceat(specific, start[:-1]).repeat(np.diff(start), axis=0)
        features = np.column_stack([word == NONE, specific, best[:, 2:-4], surroundings])
        role = np.select(
            [word == NONE, is_longer], [8, 9 + (particle >= 0)], pos + 4 * is_inflected
        )
        offset = first[sentence[token]]
        return Rivals(
            start,
            sentence[rows],
            rows - first[sentence[rows]],
            word,
            pos,
            last - offset,
            np.where(particle < 0, -1, particle - offset),
            drafted > 0,
            is_plain,
            features.astype(np.float32),
            around.habits(wording, row, token, role),
        )


def _multiwords(drafts: Sequence[FirstReading], first: Ints) -> Iterator[tuple[float, ...]]:
    for draft, at in zip(drafts, first.tolist(), strict=False):
        for match, logit in draft.multiwords.items():
            if (drafted := match in draft.chosen) or logit > _LEAST_LOGIT:
                particle = -1 if match.particle is None else at + match.particle
                yield at + match.first, match.word, at + match.last, particle, drafted, logit
