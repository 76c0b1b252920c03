"""What a user knows about a text: its subject, and spellings that are to get no sense."""

import re
from collections.abc import Iterable

from graphwsd.base.errors import UsageError
from graphwsd.text.document import Block
from graphwsd.text.lookup import Lookup, UnknownWordError
from graphwsd.text.stopwords import STOP_WORDS

MOST_SUBJECT_WORDS = 50


def subject_words(lookup: Lookup, about: str | Iterable[str]) -> list[int]:
    """Return the words of hints such as `software, hard disks`. A noun is likelier than a verb."""
    lexicon, found = lookup.lexicon, []
    for hint in filter(
        str.strip, re.split("[,;\n]", about if isinstance(about, str) else ",".join(about))
    ):
        parts = [hint] if lookup.words(hint) else re.findall(r"[\w'-]+", hint)
        known = [
            words
            for part in parts
            if part.lower() not in STOP_WORDS and (words := lookup.words(part))
        ]
        if not known:
            near = lookup.morphology.near_spellings(hint.strip().lower())
            raise UnknownWordError(
                hint.strip(), lexicon.meta["title"], near, " Give --about others."
            )
        found += [
            max(words, key=lambda w: (lexicon.pos(w) == "n", lookup.morphology.counts[w]))
            for words in known
        ]
    if len(found) > MOST_SUBJECT_WORDS:
        raise UsageError(f"A subject has up to {MOST_SUBJECT_WORDS} words, not {len(found):,}.")
    return list(dict.fromkeys(found))


class NoSense:
    """A spelling with a capital matches as it is and in capitals; any other matches in any case."""

    def __init__(self, spellings: Iterable[str]) -> None:
        def pattern(text: str) -> str:
            return r"\s+".join(map(re.escape, text.split()))

        each = (
            f"(?i:{pattern(text)})"
            if text == text.lower()
            else f"{pattern(text)}|{pattern(text.upper())}"
            for text in sorted(spellings, key=lambda text: (-len(text), text))
        )
        self._pattern = re.compile(rf"(?<!\w)(?:{'|'.join(each)})(?!\w)")

    def apply(self, block: Block) -> None:
        """Take out the terms that lie within such a spelling."""
        for sentence in block.sentences:
            for found in self._pattern.finditer(sentence.text):
                start, end = (sentence.start + at for at in found.span())
                sentence.terms = [t for t in sentence.terms if t.start < start or t.end > end]
