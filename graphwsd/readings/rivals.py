"""The rival readings of each token of some tagged sentences, with their features."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from graphwsd.base.arrays import Array, Floats, Ints, distinct, starts
from graphwsd.lexicon import POS, Lexicon
from graphwsd.readings.words import WordEvidence
from graphwsd.text.document import TAG_POS
from graphwsd.text.english import BEFORE_INFINITIVE, FirstReading
from graphwsd.text.morphology import Morphology
from graphwsd.text.stopwords import STOP_WORDS
from graphwsd.text.tagger import KINDS, TAG, letter_case
from graphwsd.text.typed import is_no_word

NONE = -1  #: the word of the reading without a sense

_VERB = POS.index("v")
_MOST_WORDS = 6
_FAINTEST = 0.002  # a part of speech that the tagger gives less is no rival
_FAINTEST_FUNCTION = 0.05  # the same, for a function word
_LEAST_LOGIT = -4  # of a multiword
_GROUPS = np.array(
    [
        [TAG_POS.get(TAG[kind]) == pos for pos in POS]
        + [kind.startswith("PROPN"), kind == "PERSON", TAG[kind] not in TAG_POS]
        + [kind in ("X", "SYM", "NUM"), kind.endswith("+"), kind == "DET"]
        for kind in KINDS
    ],
    np.float32,
)
#: The columns of a spelling's own features, in the order of `RivalFinder._describe`.
_STOP, _CAPITAL, _CAPITALS, _UNKNOWN_NAME, _DIGIT = range(5)
_MARKS, _TAKES_INFINITIVE, _OPENS, _LOWER = 7, 10, 11, 12
_NAME, _PERSON, _FUNCTION, _SYMBOL, _INFLECTED, _DETERMINER = range(4, 10)


class Rivals(NamedTuple):
    """Ragged rows, one for each token that could begin a term. Each row ends with `NONE`."""

    start: Ints
    sentence: Ints  #: for each row
    token: Ints  #: for each row, its place in that sentence
    word: Ints
    last: Ints  #: the place of a reading's last token
    particle: Ints  #: that of a verb's particle that stands apart, or -1
    drafted: Array  #: whether the tagger and the multiword model had chosen it
    tagged: Array  #: whether it is the word that the tagger gives the token by itself
    features: Floats


class RivalFinder:
    """Safe to share between threads."""

    def __init__(self, lexicon: Lexicon) -> None:
        self.lexicon = lexicon
        self.morphology = Morphology(lexicon)
        self.evidence = WordEvidence(lexicon)
        self._spelling = lru_cache(100_000)(self._describe)

    def _describe(self, text: str, form: str) -> bytes:
        """A spelling's words, then whether each is inflected, then its own features."""
        lexicon, case = self.lexicon, letter_case(text)
        words = [] if is_no_word(text) else self.morphology.words(form)[:_MOST_WORDS]
        padding = [NONE] * (_MOST_WORDS - len(words))
        inflected = [lexicon.lemma(word) != form for word in words]
        capital = text[:1].isupper()
        own = [form in STOP_WORDS, capital, capital and case == "XX", capital and not words]
        own += [text[:1].isdigit(), len(text) <= 2, len(text) == 3, not text.isalnum()]
        own += [form in ("have", "has", "had", "having", "going"), form.endswith("ing")]
        own += [form in BEFORE_INFINITIVE, text in "\"'“”‘’(:", text.islower()]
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
        chances = np.einsum("ij,jk->ik", np.concatenate([d.chances for d in drafts]), _GROUPS)
        plain = np.array([NONE if w is None else w for d in drafts for w in d.words], np.int64)

        least = np.where(spelling[:, [_STOP]], _FAINTEST_FUNCTION, _FAINTEST)
        likely = np.take_along_axis(chances, self.evidence.pos[words], axis=1) >= least
        is_infinitive = (np.roll(spelling[:, _TAKES_INFINITIVE], 1) > 0) & (
            self.evidence.pos[plain] == _VERB
        )
        likely &= ~(is_infinitive[:, None] & (inflected > 0) & (self.evidence.pos[words] == _VERB))
        of_plain = self.evidence.pos[plain][:, None]  # nor is `best` a rival of `good`
        likely &= (
            (self.evidence.pos[words] != of_plain) | (of_plain <= _VERB) | (plain < 0)[:, None]
        )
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

        surroundings = _surroundings(forms, first, sentence, spelling, chances)
        pos = self.evidence.pos[word]
        of_word = self.evidence.features(drafts, sentence[token], token - first[sentence[token]],
                                         last - first[sentence[token]], word)  # fmt: skip
        # A word that the lexicon has only in another part of speech takes that of its tag.
        is_plain = word == plain[token]
        of_pos = np.where(is_plain, chances[token, :4].max(axis=1), chances[token, pos])
        reading = [
            drafted,
            is_plain,
            is_longer,
            particle >= 0,
            logit.clip(_LEAST_LOGIT, 6) / 3,
            _logarithm(of_pos) * ~is_longer,
            is_inflected,
            _logarithm(np.abs(1 - is_inflected - chances[token, _INFLECTED])) * ~is_longer,
            is_inflected * surroundings[token, -1],
            of_word[:, 0] * spelling[last, _CAPITAL],
            of_word[:, 0] * spelling[token, _LOWER],
            of_word[:, 1] * spelling[token, _CAPITALS],
        ]
        specific = np.column_stack([*reading, of_word, np.eye(4)[pos]]).astype(np.float32)
        specific[word == NONE, 1:] = 0
        best = np.maximum.reduceat(specific, start[:-1]).repeat(np.diff(start), axis=0)
        features = np.column_stack([word == NONE, specific, best[:, 2:-4], surroundings[token]])
        offset = first[sentence[token]]
        return Rivals(
            start,
            sentence[rows],
            rows - first[sentence[rows]],
            word,
            last - offset,
            np.where(particle < 0, -1, particle - offset),
            drafted > 0,
            is_plain,
            features.astype(np.float32),
        )


def _multiwords(drafts: Sequence[FirstReading], first: Ints) -> Iterator[tuple[float, ...]]:
    for draft, at in zip(drafts, first.tolist(), strict=False):
        for match, logit in draft.multiwords.items():
            if (drafted := match in draft.chosen) or logit > _LEAST_LOGIT:
                particle = -1 if match.particle is None else at + match.particle
                yield at + match.first, match.word, at + match.last, particle, drafted, logit


def _logarithm(chances: Floats) -> Floats:
    scaled: Floats = np.log(chances + 1e-3) / 3
    return scaled


def _surroundings(
    forms: list[str], first: Ints, sentence: Ints, spelling: Array, chances: Floats
) -> Floats:
    """What the tagger, the spelling, the neighbours and the other sentences say of each token."""
    capital, lower = spelling[:, _CAPITAL], spelling[:, _LOWER]
    place = np.arange(len(forms)) - first[sentence]
    inner_capital = capital * (place > 0)
    content = (capital + lower) * (1 - spelling[:, _STOP])
    headline = np.bincount(sentence, capital * content) / (0.5 + np.bincount(sentence, content))
    numbers: dict[str, int] = {}
    same = np.array([numbers.setdefault(form, len(numbers)) for form in forms])
    telling = inner_capital * (headline[sentence] < 0.6)
    named = chances[:, _NAME] + chances[:, _PERSON]
    elsewhere = [np.bincount(same, each)[same] - each > 0.5 for each in (lower, telling, named)]
    marks = spelling[:, [_UNKNOWN_NAME, _DIGIT, _MARKS, _OPENS]]
    kinds = chances[:, [_NAME, _PERSON, _DETERMINER, 0, _VERB]]
    seen = np.column_stack([inner_capital, marks, kinds, spelling[:, _TAKES_INFINITIVE]])
    before = np.roll(seen, 1, axis=0) * (place > 0)[:, None]
    after = np.roll(seen, -1, axis=0) * (np.roll(place, -1) > 0)[:, None]
    own = [
        chances[:, :8],
        _logarithm(chances[:, _NAME:_SYMBOL]),
        spelling[:, :_TAKES_INFINITIVE],
        place == 0,
    ]
    around = [telling, headline[sentence], *elsewhere, after, before]
    return np.column_stack([*own, *around]).astype(np.float32)
