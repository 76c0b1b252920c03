"""From inflected forms to the words of a lexicon."""

import re
from functools import cached_property, lru_cache
from typing import NamedTuple

import numpy as np

from graphwsd.base.arrays import starts
from graphwsd.lexicon.lexicon import Lexicon
from graphwsd.lexicon.references import POS
from graphwsd.text.spelling import near_spellings
from graphwsd.text.stopwords import STOP_WORDS
from graphwsd.text.tokens import normal_form, without_accents

#: Endings, with what takes their place in a lemma. `=` undoes a doubled consonant.
_PLURAL = [("ies", "y"), ("ses", "s"), ("xes", "x"), ("zes", "z"), ("ches", "ch"), ("shes", "sh")]
_RULES = {
    "n": [("s", ""), *_PLURAL, ("oes", "o"), ("men", "man")],
    "v": [
        ("s", ""), *_PLURAL, ("oes", "o"), ("ied", "y"), ("ed", "e"), ("ed", ""), ("ed", "="),
        ("ing", "e"), ("ing", ""), ("ing", "="),
    ],
    "a": [
        ("ier", "y"), ("er", "e"), ("er", ""), ("er", "="),
        ("iest", "y"), ("est", "e"), ("est", ""), ("est", "="),
    ],
    "r": [("ier", "y"), ("er", "e"), ("er", ""), ("iest", "y"), ("est", "e"), ("est", "")],
}  # fmt: skip
_ENDINGS = {pos: tuple({ending for ending, _ in rules}) for pos, rules in _RULES.items()}
_BY_LAST_LETTER = {
    (pos, last): [rule for rule in rules if rule[0][-1] == last]
    for pos, rules in _RULES.items()
    for last in {ending[-1] for ending in _ENDINGS[pos]}
}
#: One short syllable, as in `hop`, whose consonant would be doubled: `hoped` is not its past.
_DOUBLES = re.compile(r"(?:qu|[^aeiou])*[aeiou][^aeiouwxy]")
_POINTED_SCRIPT = re.compile("[\u0400-\u04ff\u0590-\u06ff]")
_OPTIONAL_MARKS = re.compile(
    "[\u0300\u0301\u0591-\u05bd\u05bf\u05c1\u05c2\u05c7\u0640\u064b-\u0652\u0670]"
)
_JOINT = re.compile("([_-])")
#: A form that is a lemma too is read against its tag when the other word is this much commoner.
_OVERRULE = 20
_REMEMBERED_FORMS = 30_000
_NO_WORDS: tuple[int, ...] = ()


class Inflections(NamedTuple):
    """The words that a form can be. Both have an entry for each part of speech."""

    own: dict[str, int | None]  #: the word that is spelt as the form is
    bases: dict[str, tuple[int, ...]]  #: those of which it is an inflection, the commonest first


class Morphology:
    """Forms are as `tokens.normal_form` gives them. Safe to share between threads."""

    def __init__(self, lexicon: Lexicon) -> None:
        self.lexicon = lexicon
        self.inflections = lru_cache(_REMEMBERED_FORMS)(self._inflections)

    @classmethod
    @lru_cache(2)
    def of(cls, lexicon: Lexicon) -> "Morphology":
        """One for all who read with this lexicon, so that each form is looked up once."""
        return cls(lexicon)

    def __reduce__(self) -> tuple[type["Morphology"], tuple[Lexicon]]:
        return Morphology, (self.lexicon,)

    def _inflections(self, form: str) -> Inflections:
        find, own, bases = self.lexicon.words.find, {}, dict.fromkeys(POS, _NO_WORDS)
        for pos in POS:
            own[pos] = find(f"{form}.{pos}")
            if stems := self.stems(form, pos):
                found = [find(f"{stem}.{pos}") for stem in stems if stem != form]
                words = [word for word in found if word is not None]
                if words[1:]:
                    words = sorted(dict.fromkeys(words), key=lambda word: -self.counts[word])
                bases[pos] = tuple(words)
        return Inflections(own, bases)

    @cached_property
    def counts(self) -> memoryview:
        """How often each word was tagged."""
        return np.diff(starts(self.lexicon.sense_count)[self.lexicon.sense_start]).data

    def stems(self, form: str, pos: str) -> list[str]:
        """What `form` could be an inflection of, whether or not the lexicon has it."""
        if (irregular := self.lexicon.exceptions.get((form, pos))) is not None:
            return irregular
        return _stems(form, pos) if form.endswith(_ENDINGS[pos]) and form[-2:] != "ss" else []

    def bases(self, form: str, pos: str) -> list[str]:
        """The lemmas of which `form` is an inflection, the commonest first."""
        return list(map(self.lexicon.lemma, self.inflections(form).bases[pos]))

    def spelling(self, form: str) -> str:
        """The form as the lexicon spells it, with or without accents, hyphens and full stops."""
        if form.isascii() and form.isalpha():
            return form
        bare = without_accents(form)
        for each in dict.fromkeys([form, bare, *_respellings(bare)]):
            if each in STOP_WORDS or any(self.word(each, pos) is not None for pos in POS):
                return each
        return bare

    def word(self, form: str, pos: str, inflected: bool | None = None) -> int | None:
        """The likeliest word of a part of speech. `inflected` is what a tagger says of the form."""
        found = self.inflections(form)
        own = found.own[pos]
        if not found.bases[pos]:
            return own
        base = found.bases[pos][0]
        if own is None or (inflected and pos == "v"):
            return base
        odds = (self.counts[base] + 1) / (self.counts[own] + 1)
        if inflected is False:
            return base if odds > _OVERRULE and pos in "nv" else own
        if pos == "n":  # only some of a noun's uses are plural
            return base if odds >= 3 else own
        return base if odds > 1 or (inflected and odds == 1) else own

    def words(self, text: str) -> list[int]:
        """Every word that a text can be a form of: those spelt as it is, then its bases."""
        form = self.spelling(normal_form(text))
        own, bases = self.inflections(form)
        words = [word for word in own.values() if word is not None]
        words += sum(bases.values(), ())
        if not form.isalpha() and len(parts := _JOINT.split(form, 1)) > 1:
            head, joint, rest = parts  # gave up, heads of state
            for pos in "nv":
                for base in self.bases(head, pos):
                    word = self.lexicon.word(self.spelling(base + joint + rest), pos)
                    words += [] if word is None or word in words else [word]
        return words or (self.unpointed(form) if not form.isascii() else [])

    def unpointed(self, form: str) -> list[int]:
        """The words that differ from a form only in marks that writers may leave out.

        Those are the vowel marks of Arabic and Hebrew, and the stress marks of Cyrillic.
        """
        if not _POINTED_SCRIPT.search(form):
            return []
        return self._by_letters.get(_OPTIONAL_MARKS.sub("", form), [])

    @cached_property
    def _by_letters(self) -> dict[str, list[int]]:
        words: dict[str, list[int]] = {}
        for number, word in enumerate(self.lexicon.words):
            words.setdefault(_OPTIONAL_MARKS.sub("", word[:-2]), []).append(number)
        return words

    def likeliest(self, text: str) -> int | None:
        """The commonest word that a text can be a form of, whatever its context."""
        return max(self.words(text), key=self.counts.__getitem__, default=None)

    def lemma(self, text: str) -> str:
        """The lemma of the `likeliest` word, or else the text in normal form."""
        word = self.likeliest(text)
        return normal_form(text) if word is None else self.lexicon.lemma(word)

    def near_spellings(self, text: str, count: int = 5) -> list[str]:
        """The lemmas that a word may be a misspelling of, the nearest and commonest first."""
        lemmas = (word[:-2] for word in self.lexicon.words)
        form = without_accents(normal_form(text))
        return near_spellings(form, zip(lemmas, self.counts, strict=True), count)


def _stems(form: str, pos: str) -> list[str]:
    stems = []
    for ending, replacement in _BY_LAST_LETTER[pos, form[-1]]:
        if form.endswith(ending):
            stem = form[: -len(ending)]
            if replacement == "=":
                stems += [stem[:-1]] * (stem[-1:] == stem[-2:-1])
            elif replacement or ending == "s" or not _DOUBLES.fullmatch(stem):
                stems.append(stem + replacement)
    return [stem for stem in stems if len(stem) > 1]


def _respellings(form: str) -> list[str]:
    return [
        form.replace("-", "_"),
        form.replace("_", "-"),
        form.replace("-", ""),
        *([form + "."] if "." in form else []),
        form.removesuffix("."),
        *([form.replace(".", "")] if form[:1].isalpha() and len(form) < 9 else []),
    ]
