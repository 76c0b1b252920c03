"""The answer for one word."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

from graphwsd.base.errors import GraphwsdError

if TYPE_CHECKING:
    from nltk.corpus.reader.wordnet import Synset, WordNetCorpusReader

Basis = Literal["context", "only-sense", "fallback", "pinned"]

#: What output formats show of an annotation, in order.
FIELDS = (
    *("doc", "sentence", "start", "end", "text", "lemma", "pos"),
    *("key", "synset", "id", "definition", "confidence", "basis"),
)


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


@dataclass(slots=True)
class Annotation:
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

    def to_dict(self) -> dict[str, Any]:
        """Convert the annotation to plain data.

        Returns:
            The object that `--format jsonl` writes.
        """
        row = {name: getattr(self, name) for name in FIELDS}
        if self.instance:
            row["instance"] = self.instance
        if self.alternatives:
            row["alternatives"] = [alternative._asdict() for alternative in self.alternatives]
        return row

    def to_nltk(self, wordnet: WordNetCorpusReader | None = None) -> Synset:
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
