"""Tokens as people type them, and what a reader takes them for."""

import re

from graphwsd.lexicon import POS
from graphwsd.text.morphology import Morphology
from graphwsd.text.stopwords import STOP_WORDS

_AFTER_NUMBER = {"am": "a.m.", "pm": "p.m.", "a.m": "a.m.", "p.m": "p.m.", "ms": "msec"}
#: Contractions without their apostrophe, with the auxiliary that the tagger should see.
_CONTRACTED = {
    "im": "am", "ive": "have", "dont": "do", "doesnt": "does", "didnt": "did", "isnt": "is",
    "arent": "are", "wasnt": "was", "couldnt": "could", "wouldnt": "would", "shouldnt": "should",
    "havent": "have", "hasnt": "has", "youre": "are", "theyre": "are", "thats": "is",
}  # fmt: skip
#: The same, where the letters also spell a word: they need a verb after them.
_BEFORE_VERB = {"ill": "will", "id": "would", "cant": "can", "wont": "will"}
_BEFORE_CLAUSE = frozenset(["and", "but", "so", "then", "or", "think", "maybe", "ok", ",", ""])
_FIRM = frozenset(["inc", "corp", "ltd", "llc", "plc", "co", "gmbh"])
_LOOKED_AT = frozenset(
    spelt
    for form in (*_AFTER_NUMBER, *_CONTRACTED, *_BEFORE_VERB)
    for spelt in (form, form.title(), form.upper())
)
_SHORTEST_PART = 3
_NO_WORD = re.compile(r"[\W\d_]*|[^\W\d]\.?|.*[_/\\`=].*", re.DOTALL)
_ASKS_FOR_LETTER = frozenset(["letter", "letters"])


def as_meant(texts: list[str], morphology: Morphology) -> list[str]:
    """Replace the tokens whose neighbours show that they stand for another: `5 pm`, `ill call`."""
    if _LOOKED_AT.isdisjoint(texts):
        return texts
    forms, meant = ["", *map(str.lower, texts), ""], texts.copy()
    for at, (before, form, after) in enumerate(zip(forms, forms[1:], forms[2:], strict=False)):
        if form in _AFTER_NUMBER and before[:1].isdigit():
            meant[at] = _AFTER_NUMBER[form]
        elif form in _CONTRACTED and texts[at] != "IM":
            meant[at] = _CONTRACTED[form]
        elif form in _BEFORE_VERB and texts[at] != "ID":
            word = morphology.likeliest(after)
            is_verb = word is not None and morphology.lexicon.words[word] == f"{after}.v"
            if is_verb and (before in _BEFORE_CLAUSE or form[-1] == "t"):
                meant[at] = _BEFORE_VERB[form]
    return meant


def respelt(form: str, morphology: Morphology) -> str:
    """Return the lexicon's spelling of a form that it lacks: `talkin`, `oz`, `hotline`."""
    if form.endswith("in") and morphology.bases(form + "g", "v"):
        return form + "g"
    if len(form) < 4 and morphology.lexicon.word(form + ".", "n") is not None:
        return form + "."
    words = morphology.lexicon.words
    for at in range(_SHORTEST_PART, min(len(form), 24) - _SHORTEST_PART + 1):
        for joint in "_-":
            parted = form[:at] + joint + form[at:]
            if words.begins(parted[: at + 2]) and any(
                morphology.word(parted, pos) is not None for pos in POS if pos != "v"
            ):
                return parted
    return form


def closed_compound(first: str, second: str, morphology: Morphology) -> int | None:
    """Return the noun that two nouns are when written as one, if its definition names just one.

    So a `rain coat` is a raincoat, and a `car pet` is no carpet. Where it names both, as in `the
    bank of a river`, the two words say as much.
    """
    lexicon = morphology.lexicon
    if min(len(first), len(second)) < _SHORTEST_PART or first in STOP_WORDS:
        return None
    if not lexicon.words.begins(first + second[:1]):
        return None
    if (word := morphology.word(first + second, "n")) is None:
        return None
    definition = lexicon.definitions[lexicon.sense_synset[lexicon.sense_start[word]]]
    return (
        word if (first in definition) != (lexicon.lemma(word)[len(first) :] in definition) else None
    )


def is_no_word(text: str) -> bool:
    """Tell whether a token is a symbol, a letter, a path or an identifier, or marks a firm."""
    if text[1:] and text.isalpha() and text.islower():
        return False
    is_firm = text[:1].isupper() and text.lower().removesuffix(".") in _FIRM and text != "CO"
    return is_firm or bool(_NO_WORD.fullmatch(text) and not text.isdigit())


def is_meant_as_letter(before: str, text: str) -> bool:
    """Tell whether a single letter is a unit or a letter as such: `5 g`, `the letter b`."""
    is_unit = before[:1].isdigit() and text in ("g", "m", "l", "L", "V", "W", "C", "F")
    return len(text) == 1 and (is_unit or before.lower() in _ASKS_FOR_LETTER)
