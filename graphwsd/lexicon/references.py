"""The many spellings of sense keys, synset names and ids, each brought to the lexicon's own."""

import re

from graphwsd.base.errors import unknown

POS = "nvar"

_POS_NAMES = {letter: letter for letter in POS} | {
    "s": "a", "noun": "n", "verb": "v", "adj": "a", "adjective": "a", "adv": "r", "adverb": "r",
}  # fmt: skip
#: Prefixes that say that an offset is one of WordNet 3.0's, or at least of no other inventory.
_PREFIX = r"(?:p?wn(?:-?3\.?0)?[-:_]|omw-[a-z]+-|[a-z]{2,3}-30-)?"
_OFFSET = re.compile(
    rf"{_PREFIX}(?:([nvars])[-#]?(\d{{4,8}})|(\d{{4,8}})[-._]?([nvars])|(\d{{1,3}})-([nvars]))"
)
_NUMBERED = re.compile(r"([^%]+?)([.#])([nvars])\2(\d{1,9})(?:\.[^.]+)?")
_NLTK = re.compile(r"(?:synset|lemma)\(['\"](.+)['\"]\)")
_SATELLITE = re.compile(r"%3(?=:\d\d:\d\d:[^:])")
_MARKER = re.compile(r"\((?:a|p|ip)\)(?=[%:])")


def normal_lemma(text: str) -> str:
    """Return a lemma as the lexicon spells it: in lower case, with underscores."""
    return "_".join(text.lower().split())


def part_of_speech(name: str) -> str:
    """Return the letter of a part of speech that is given as `n`, `noun`, `ADV` or the like."""
    if (letter := known_part_of_speech(name)) is None:
        raise unknown("part of speech", str(name), POS)
    return letter


def known_part_of_speech(name: object) -> str | None:
    """Return what `part_of_speech` does, or `None` for an unknown name."""
    return _POS_NAMES.get(str(name).strip().lower())


def standard_reference(text: str) -> str | None:
    """Return the standard spelling of a sense key, a name or an id; `None` if it is none of them.

    >>> [standard_reference(each) for each in ("wn:02084071n", "n02084071", "dog#n#1", "dog")]
    ['02084071-n', '02084071-n', 'dog.n.01', None]
    """
    text = normal_lemma(text)
    text = found[1] if (found := _NLTK.fullmatch(text)) else text
    if "%" in text[1:-1]:
        # A key with a head word is a satellite's, though some corpora write it as an adjective's.
        return _SATELLITE.sub("%5", _MARKER.sub("", text))
    if found := _OFFSET.fullmatch(text):
        offset, pos = found[2] or found[3] or found[5], found[1] or found[4] or found[6]
        return f"{offset:0>8}-{_POS_NAMES[pos]}"
    if found := _NUMBERED.fullmatch(text):
        return f"{found[1]}.{found[3]}.{int(found[4]):02}"
    return None
