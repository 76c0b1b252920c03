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
    """One of a word's ranked senses."""

    key: str
    synset: str
    id: str
    definition: str
    confidence: float | None
    score: float | None  #: on the method's own scale


@dataclass(slots=True)
class Annotation:
    """A word or multiword with its sense. `document[start:end] == text`.

    From a model trained on a user's own labels, `key` is the label, and `synset`, `id` and
    `definition` are empty.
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
    alternatives: tuple[Alternative, ...] = ()  #: the `top` senses, the chosen one first
    instance: str = ""  #: the target's id in pre-tagged input

    def to_dict(self) -> dict[str, Any]:
        """The object that `--format jsonl` writes."""
        row = {name: getattr(self, name) for name in FIELDS}
        if self.instance:
            row["instance"] = self.instance
        if self.alternatives:
            row["alternatives"] = [alternative._asdict() for alternative in self.alternatives]
        return row

    def to_nltk(self, wordnet: WordNetCorpusReader | None = None) -> Synset:
        """NLTK's synset for this sense, from `nltk.corpus.wordnet` or another reader."""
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
