"""The words around a word, described in the same way for a note's phrase and for a user's text.

A *cue* is a slot, such as "the next word", with what fills it. It is stored as one number.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from struct import Struct
from typing import NamedTuple
from zlib import crc32

import numpy as np

from graphwsd.base.arrays import Array, Ints
from graphwsd.lexicon import Lexicon
from graphwsd.text.morphology import Morphology
from graphwsd.text.stopwords import STOP_WORDS
from graphwsd.text.tokens import normal_form, tokenise
from graphwsd.usage.notes import UsageNote

REACH = 4  #: tokens on each side
#: Each column of `Wording.cues`: the feature that it adds to.
SLOTS = (
    "form",
    *(
        f"{slot} {side}"
        for side in ("before", "after")
        for slot in ("particle", "kind", "content", "grammar", "grammar")
    ),
)
CUE_BITS = 36

_REMEMBERED = 50_000  # spellings
_pack = Struct("4q").pack
_SLOT_NUMBERS = np.array([SLOTS.index(slot) for slot in SLOTS], np.int64) << 32
_KINDS = {
    form: kind
    for kind, forms in {
        "determiner": "a an the this these those some any every each another no",
        "possessive": "my your his her its our their 's",
        "pronoun": "i you he she it we they me him us them someone something anything everything",
        "reflexive": "myself yourself himself herself itself ourselves themselves",
        "be": "am is are was were be been being 're 'm",
        "auxiliary": "have has had 've do does did will would can could may might must should 'll",
        "clause": "that what how why whether if who where when which",
        "degree": "very so too more most quite less",
        "to": "to",
        "of": "of",
        "joint": "and or but",
        "preposition": "in on at by for with from into about over through under against as",
    }.items()
    for form in forms.split()
}


class Hashed(NamedTuple):
    """A token as numbers. The first three are hashes."""

    spelling: int
    lemma: int
    kind: int  #: a class of function words, or a content word's likeliest part of speech
    word: int  #: its likeliest word in the lexicon; -1 for a function word or an unknown one


class Wording:
    """Turns tokens into cues. Safe to share between threads."""

    def __init__(self, lexicon: Lexicon) -> None:
        self.lexicon = lexicon
        self.morphology = Morphology.of(lexicon)
        self.form = lru_cache(_REMEMBERED)(self._form)
        self._row = lru_cache(_REMEMBERED)(lambda text: _pack(*self._form(text)))

    @classmethod
    @lru_cache(2)
    def of(cls, lexicon: Lexicon) -> "Wording":
        """One for all who read with this lexicon, so that each form is looked up once."""
        return cls(lexicon)

    def _form(self, text: str) -> Hashed:
        form = lemma = normal_form(text)
        word = None if form in STOP_WORDS or form in _KINDS else self.morphology.likeliest(form)
        if form[:1].isdigit() or form == "$":
            word, lemma, kind = None, "1", "number"
        elif word is not None:
            lemma, kind = self.lexicon.lemma(word), self.lexicon.pos(word)
        elif not any(map(str.isalnum, form)):
            lemma = kind = ""  # the same as the end of a phrase
        else:
            kind = _KINDS.get(form, "function" if form in STOP_WORDS else "n")
            lemma = kind if kind in ("possessive", "reflexive", "be") else form
        hashes = [crc32(each.encode(errors="replace")) for each in (form, lemma, kind)]
        return Hashed(hashes[0], hashes[1], hashes[2], -1 if word is None else word)

    def table(self, texts: Sequence[Sequence[str]]) -> tuple[Array, Ints]:
        """Lay sentences end to end with gaps between them. Return their tokens as rows of `Hashed`,
        and each sentence's first row."""
        tokens, first = [""] * REACH, []
        for text in texts:
            first.append(len(tokens))
            tokens += text
            tokens += [""] * REACH
        rows = np.frombuffer(b"".join(map(self._row, tokens)), np.int64)
        return rows.reshape(len(tokens), -1), np.array(first, np.int64)

    @staticmethod
    def cues(table: Array, first: Ints, last: Ints) -> tuple[Ints, Ints]:
        """For the words that span these rows of a `table`, return their cues by `SLOTS`, with 0
        for an empty slot, and the nearest content word before and after each, or -1."""
        spelling, lemma, kind, word = table.T
        columns, nearest, steps = [spelling[first]], [], np.arange(1, REACH + 1)
        for rows in (first[:, None] - steps, last[:, None] + steps):
            lemmas, content = lemma[rows], word[rows] >= 0
            closest = rows[np.arange(len(rows)), content.argmax(axis=1)]
            grammar = lemmas * ~content
            columns += [grammar[:, 0], kind[rows[:, 0]] + 1]
            columns += [lemma[closest] * (word[closest] >= 0), grammar[:, 1], grammar[:, 2]]
            nearest.append(word[closest])
        fillers = np.column_stack(columns)
        return np.where(fillers > 0, fillers | _SLOT_NUMBERS, 0), np.column_stack(nearest)

    def phrases(self, sense: int, note: UsageNote) -> Iterator[tuple[list[str], int, int]]:
        """Yield the tokens of each phrase that has the sense's word, with its first and last."""
        word = int(self.lexicon.sense_word[sense])
        parts, pos = self.lexicon.lemma(word).replace("-", "_").split("_"), self.lexicon.pos(word)
        for phrase in note.phrases:
            plain = phrase.replace(" ", "").isalpha()
            tokens = phrase.lower().split() if plain else tokenise(phrase.lower().replace("-", " "))
            if (at := self._place(tokens, parts[0], pos)) is not None:
                whole = len(parts) > 1 and "".join(tokens[at + 1 :]).startswith(parts[1][:2])
                yield tokens, at, min(at + len(parts), len(tokens)) - 1 if whole else at

    def _place(self, tokens: list[str], lemma: str, pos: str) -> int | None:
        if lemma in tokens:
            return tokens.index(lemma)
        for at, token in enumerate(tokens):
            if lemma in self.morphology.stems(token, pos):
                return at
        return next((at for at, token in enumerate(tokens) if token[:3] == lemma[:3]), None)
