"""The one way from what a user types for a word, or for a sense, to the lexicon's senses."""

import re
from typing import NamedTuple

from graphwsd.base.errors import GraphwsdError, UsageError
from graphwsd.lexicon import POS, Lexicon, Sense, normal_lemma
from graphwsd.lexicon.references import known_part_of_speech, part_of_speech, standard_reference
from graphwsd.text.morphology import Morphology

_TAGGED = re.compile(r"(.+)(?:[.#/](\w+)|[_-]([nvar]))")


class Match(NamedTuple):
    """The senses or units in which two words come closest."""

    a: str
    b: str
    similarity: float


class UnknownWordError(GraphwsdError, LookupError):
    """A word that a lexicon or a space does not have."""

    def __init__(self, word: str, place: str, near: list[str], more: str = "") -> None:
        super().__init__(word, place, near, more)

    def __str__(self) -> str:
        word, place, near, more = self.args
        hint = f" Near spellings: {', '.join(near).replace('_', ' ')}." if near else ""
        return f"{place[0].upper()}{place[1:]} has no word {word!r}.{hint}{more}"


def split_word(text: str) -> tuple[str, str]:
    """Return the word and the part of speech of `serve.v` or `serve#v`; `serve` has none.

    >>> split_word("Serve.V"), split_word("hot dog")
    (('serve', 'v'), ('hot_dog', ''))
    """
    word = normal_lemma(text)
    found = _TAGGED.fullmatch(word)
    pos = found and found[2] != "s" and known_part_of_speech(found[2] or found[3])
    return (found[1], pos) if found and pos else (word, "")


class Lookup:
    """Resolves typed words for every command in the same way.

    A word may be in any letter case, inflected, a multiword with spaces or hyphens, and limited to
    a part of speech as `bank.n`. It stands for every lemma that it can be a form of, so `banks`
    has the senses of both *Banks* and *bank*. A sense key, a synset's name or an id stands for
    that one synset.
    """

    def __init__(self, lexicon: Lexicon, morphology: Morphology | None = None) -> None:
        self.lexicon = lexicon
        self.morphology = morphology or Morphology(lexicon)

    def words(self, text: str, pos: str | None = None) -> list[int]:
        """Return the numbers of the words that a text can be a form of, the one so spelt first."""
        wanted = part_of_speech(pos) if pos else POS
        if not (words := self.morphology.words(text.strip())):  # `vitamin_a` is no adjective
            stem, tagged = split_word(text)
            words = [w for w in self.morphology.words(stem) if self.lexicon.pos(w) == tagged]
        return [word for word in dict.fromkeys(words) if self.lexicon.pos(word) in wanted]

    def senses(self, text: str, pos: str | None = None) -> list[Sense]:
        """Return the senses of a text's `words`, or those of the synset that it names."""
        lexicon, start = self.lexicon, self.lexicon.sense_start
        if words := self.words(text, pos):
            return [Sense(lexicon, s) for word in words for s in range(*start[word : word + 2])]
        if lexicon.find_synset(text) is None:
            return []
        senses = lexicon.synset(text).senses
        return [sense for sense in senses if not pos or sense.pos == part_of_speech(pos)]

    def known_senses(self, text: str, pos: str | None = None) -> list[Sense]:
        """Return what `senses` does, or raise an error that says why there are none."""
        if senses := self.senses(text, pos):
            return senses
        stem, tagged = split_word(text)
        if others := self.senses(text) or self.senses(stem):
            kinds = ", ".join(dict.fromkeys(sense.pos for sense in others))
            raise GraphwsdError(
                f"{stem!r} has no sense as {pos or tagged}; it has some as {kinds}."
            )
        if standard_reference(text):
            self.lexicon.synset(text)  # its error says how senses are written
            raise UsageError(f"The synset {text!r} has no words in this wordnet.")
        near = self.morphology.near_spellings(stem)
        raise UnknownWordError(text, self.lexicon.meta["title"], near)

    def meanings(self, text: str) -> list[Sense]:
        """Return what `senses` does, with only the first sense of each synset."""
        return list({s.synset.index: s for s in reversed(self.senses(text))}.values())[::-1]
