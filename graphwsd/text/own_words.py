"""What a user knows about a text: its subject, and spellings that are to get no sense."""

import re
from collections.abc import Iterable, Iterator

import numpy as np

from graphwsd.base.errors import UsageError
from graphwsd.base.progress import note
from graphwsd.lexicon import Lexicon, Sense, normal_lemma
from graphwsd.lexicon.lineage import NEW, Lineage
from graphwsd.text.document import Block, Term
from graphwsd.text.lookup import Lookup, UnknownWordError
from graphwsd.text.stopwords import STOP_WORDS

MOST_SUBJECT_WORDS = 50


def subject_words(lookup: Lookup, about: str | Iterable[str]) -> list[int]:
    """Return the words of hints such as `software, hard disks`. A noun is likelier than a verb."""
    lexicon, found, missing = lookup.lexicon, [], []
    for hint in re.split("[,;\n]", about if isinstance(about, str) else ",".join(about)):
        parts = re.findall(r"[\w'-]+", hint)
        for part in (
            [hint] if lookup.words(hint) else (p for p in parts if p.lower() not in STOP_WORDS)
        ):
            if words := lookup.words(part):
                counts = lookup.morphology.counts
                found.append(max(words, key=lambda word: (lexicon.pos(word) == "n", counts[word])))
            else:
                missing.append(part)
    if missing and not found:
        near = lookup.morphology.near_spellings(missing[0].lower())
        raise UnknownWordError(missing[0], lexicon.meta["title"], near, " Give --about others.")
    if missing:
        note(f"The subject leaves out what the wordnet lacks: {', '.join(missing[:10])}")
    if len(found) > MOST_SUBJECT_WORDS:
        raise UsageError(f"A subject has up to {MOST_SUBJECT_WORDS} words, not {len(found):,}.")
    return list(dict.fromkeys(found))


def own_spellings(lexicon: Lexicon) -> Iterator[tuple[str, int]]:
    """Yield each sense that the user has added, after its word as they spelt it."""
    lineage = Lineage.of(lexicon)
    for number in np.flatnonzero(lineage.sense == NEW).tolist() if lineage else ():
        sense = Sense(lexicon, number)
        spelt = (each for each in sense.synset.lemmas if normal_lemma(each) == sense.lemma)
        yield next(spelt, sense.lemma).replace("_", " "), number


class OwnSpellings:
    """The spellings that get no sense, and the user's own names, such as `Outlook` or `C#`, which
    would otherwise be taken for names that the lexicon lacks.

    One with a capital matches as it is and in capitals; any other matches in any case.
    """

    def __init__(self, lexicon: Lexicon) -> None:
        words: dict[str, int | None] = {
            text: int(lexicon.sense_word[sense])
            for text, sense in own_spellings(lexicon)
            if not text.islower() or not re.fullmatch(r"[^\W\d][\w '-]*", text)
        }
        words |= dict.fromkeys(lexicon.own_usage.no_sense)
        self._words = {text.lower(): word for text, word in words.items()}
        self._exact = words | {text.upper(): word for text, word in words.items()}
        patterns = (
            f"(?i:{_spaced(text)})"
            if text == text.lower()
            else f"{_spaced(text)}|{_spaced(text.upper())}"
            for text in sorted(words, key=lambda text: (-len(text), text))
        )
        self._pattern = re.compile(rf"(?<!\w)(?:{'|'.join(patterns)})(?!\w)") if words else None

    def apply(self, block: Block) -> None:
        """Replace the terms within each such spelling. Input with targets gets no new ones."""
        for sentence in block.sentences if self._pattern else ():
            for found in self._pattern.finditer(sentence.prose):  # type: ignore[union-attr]
                start, end = (sentence.start + at for at in found.span())
                text = " ".join(found[0].split())
                word = self._exact.get(text, self._words.get(text.lower()))
                outside = [t for t in sentence.terms if t.start < start or t.end > end]
                token = next((n for n, t in enumerate(sentence.tokens) if t.end > start), None)
                if word is None:
                    sentence.terms = outside
                elif token is not None and not sentence.marks_targets:
                    is_free = not any(t.start < end and start < t.end for t in outside)
                    new = [Term(word, token, start, end, found[0])] * is_free
                    sentence.terms = sorted(outside + new, key=lambda term: term.start)


def _spaced(text: str) -> str:
    return r"\s+".join(map(re.escape, text.split()))
