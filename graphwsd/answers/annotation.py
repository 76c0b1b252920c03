"""The answer for one word."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from operator import attrgetter
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal, NamedTuple, Self

from graphwsd.base.errors import GraphwsdError
from graphwsd.indexes import open_lexicon
from graphwsd.lexicon import Lexicon, Synset, normal_lemma

if TYPE_CHECKING:
    from nltk.corpus.reader.wordnet import Synset as NltkSynset
    from nltk.corpus.reader.wordnet import WordNetCorpusReader

Basis = Literal["context", "only-sense", "fallback", "pinned"]

#: What output formats show of an annotation, in order.
FIELDS = (
    *("doc", "sentence", "start", "end", "text", "lemma", "pos"),
    *("key", "synset", "id", "definition", "confidence", "basis"),
)
#: What `--with` can add, and the attribute that each is.
FURTHER = {name: name for name in ("synonyms", "supersense", "hypernyms")} | {
    "sentence": "sentence_text"
}
_values = attrgetter(*FIELDS, "alternatives", "instance")


class Alternative(NamedTuple):
    """One of a word's ranked senses.

    Attributes:
        key: The sense key, such as `bank%1:17:01::`.
        synset: The synset's name, such as `bank.n.01`.
        id: The synset's id, such as `09213565-n`.
        definition: The synset's definition.
        confidence: The probability that it is right, or `None` from a method that has none.
        score: The method's score, on its own scale.
    """

    key: str
    synset: str
    id: str
    definition: str
    confidence: float | None
    score: float | None


class _Described:
    """What an annotation looks up only when it is asked. It is no field, so it is not compared."""

    __slots__ = ("_lexicon", "sentence_text")
    _lexicon: Lexicon | Path | None
    sentence_text: str
    id: str
    lemma: str

    def placed(self, lexicon: Lexicon, sentence_text: str) -> Self:
        """Say where a new annotation comes from, and return it."""
        self._lexicon, self.sentence_text = lexicon, sentence_text
        return self

    def _synset(self) -> Synset | None:
        if not self.id:
            return None
        lexicon = getattr(self, "_lexicon", None)
        lexicon = _reopened(lexicon) if isinstance(lexicon, Path) else lexicon or open_lexicon()
        if (number := lexicon.find_synset(self.id)) is None:
            raise GraphwsdError(
                f"This wordnet lacks {self.id}. "
                "Give the --edits file, or the pulled --lexicon, that has it."
            )
        return Synset(lexicon, number)

    @property
    def synonyms(self) -> list[str]:
        """The synset's other lemmas."""
        lemmas = synset.lemmas if (synset := self._synset()) else []
        return [lemma for lemma in lemmas if normal_lemma(lemma) != self.lemma]

    @property
    def supersense(self) -> str:
        """The synset's lexicographer file, a broad class such as `noun.artifact`."""
        return synset.lexfile if (synset := self._synset()) else ""

    @property
    def hypernyms(self) -> list[str]:
        """The names of all synsets above this one, the nearest first."""
        return list(_names_above(synset)) if (synset := self._synset()) else []


_reopened = lru_cache(4)(Lexicon.open)


@lru_cache(100_000)
def _names_above(synset: Synset) -> list[str]:
    return [each.name for each in synset.ancestors()]


@dataclass(slots=True)
class Annotation(_Described):
    """A word or multiword of a text, with its sense.

    From a model that was trained on your own labels, `key` is the label, and `synset`, `id` and
    `definition` are empty.

    Attributes:
        doc: The document's name.
        sentence: The number of the word's sentence in the document, from 0.
        start: The offset of its first character, so that `document[start:end]` is the word.
        end: The offset after its last character.
        text: The word as it is written.
        lemma: Its dictionary form, in lower case with underscores.
        pos: Its part of speech: `n`, `v`, `a` or `r`.
        key: The sense key, such as `bank%1:17:01::`.
        synset: The synset's name, such as `bank.n.01`.
        id: The synset's id, such as `09213565-n`.
        definition: The synset's definition.
        confidence: The probability that the answer is right, or `None` from a method that has none.
        basis: What decided: `context`, `only-sense`, `fallback` or `pinned`.
        alternatives: The `top` best senses, the chosen one first.
        instance: The target's id in pre-tagged input.
        sentence_text: The text of its sentence.
        synonyms: The synset's other lemmas.
        supersense: Its lexicographer file, a broad class such as `noun.artifact`.
        hypernyms: The names of all synsets above it, the nearest first.
    """

    doc: str
    sentence: int
    start: int
    end: int
    text: str
    lemma: str
    pos: str
    key: str
    synset: str
    id: str
    definition: str
    confidence: float | None
    basis: Basis
    alternatives: tuple[Alternative, ...] = ()
    instance: str = ""

    def __reduce__(self) -> tuple[Any, ...]:
        """A pickle names the lexicon's file, which is opened only for `synonyms` and the like."""
        lexicon = getattr(self, "_lexicon", None)
        state = {
            "_lexicon": getattr(lexicon, "path", lexicon),
            "sentence_text": getattr(self, "sentence_text", ""),
        }
        return Annotation, _values(self), (None, state)

    def to_dict(self, fields: Sequence[str] = ()) -> dict[str, Any]:
        """Convert the annotation to plain data.

        Args:
            fields: Further attributes to include, such as `synonyms`.

        Returns:
            The object that `--format jsonl` writes.
        """
        return {name: getattr(self, name) for name in FIELDS} | self._rest(fields)

    def _rest(self, fields: Sequence[str]) -> dict[str, Any]:
        """The fields that not every annotation has."""
        row: dict[str, Any] = {"instance": self.instance} if self.instance else {}
        if self.alternatives:
            row["alternatives"] = [alternative._asdict() for alternative in self.alternatives]
        return row | {name: getattr(self, name) for name in fields} if fields else row

    def to_nltk(self, wordnet: WordNetCorpusReader | None = None) -> NltkSynset:
        """Look the sense up in NLTK.

        Args:
            wordnet: A reader of NLTK's. By default `nltk.corpus.wordnet`.

        Returns:
            NLTK's synset.
        """
        from nltk.corpus import wordnet as installed
        from nltk.corpus.reader.wordnet import WordNetError

        try:
            return (installed if wordnet is None else wordnet).synset_from_sense_key(self.key)
        except (WordNetError, ValueError, IndexError) as error:
            raise GraphwsdError(f"NLTK's WordNet has no sense {self.key!r}.") from error
        except LookupError as error:
            raise GraphwsdError(
                "NLTK has no WordNet of its own. Get it with: python -m nltk.downloader wordnet"
            ) from error
