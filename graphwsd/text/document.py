"""Documents, their sentences, and the blocks in which methods see them.

A reader needs no lexicon and fills in what its format has. The `Analyser` fills in the rest, a
block at a time, so that the costly part of reading is done in the worker processes.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from graphwsd.base.errors import InputError

BLOCK_TOKENS = 1000
MAX_DOCUMENT_TOKENS = 2_000_000  #: for a document that is kept whole

#: The tags of content words, with the lexicon's parts of speech.
TAG_POS = {"NOUN": "n", "PROPN": "n", "VERB": "v", "ADJ": "a", "ADV": "r"}


class Token(NamedTuple):
    text: str
    start: int  #: in code points of the document
    end: int
    tag: str = ""  #: Universal Dependencies: NOUN, PROPN, VERB, AUX, ADJ, ADV, ADP, PUNCT, ...
    lemma: str = ""  #: in the lexicon's normal form
    id: str = ""  #: the instance id of a target in pre-tagged input


class Term(NamedTuple):
    """A word or multiword that has senses."""

    word: int  #: its number in the lexicon
    token: int  #: the place of its first token in the sentence
    start: int
    end: int
    text: str
    target: bool = True  #: false for a word that is only context
    id: str = ""


@dataclass(slots=True)
class Sentence:
    index: int  #: counted from 0 in its document
    start: int
    text: str
    paragraph: int = 0
    tokens: list[Token] = field(default_factory=list)  #: empty for raw text until it is analysed
    terms: list[Term] = field(default_factory=list)  #: set by the analyser, in text order
    marks_targets: bool = False  #: whether only the tokens with an id are to be answered
    unknown_targets: int = 0  #: set by the analyser: pre-tagged targets that have no sense
    lines: list[str] = field(default_factory=list)  #: the CoNLL-U that it was read from
    given: list[Token] | None = None  #: set by the analyser: `tokens` before they were tagged

    def size(self) -> int:
        """About how many tokens it has; the same before and after analysis."""
        return max(len(self.text.split()), len(self.text) // 12)  # some text has no spaces

    def stop_of(self, term: Term) -> int:
        """The place after a term's last token."""
        stop = term.token + 1
        while stop < len(self.tokens) and self.tokens[stop].start < term.end:
            stop += 1
        return stop


@dataclass(slots=True)
class Document:
    """A file, a line, a record or an XML `text`. Its sentences may be a stream: read them once,
    and before asking for the next document."""

    name: str
    sentences: Iterable[Sentence]


@dataclass(slots=True)
class Block:
    """Consecutive sentences of one document: a method's context, and a worker's unit of work."""

    doc: str
    sentences: list[Sentence]


def blocks(documents: Iterable[Document], size: int | None = BLOCK_TOKENS) -> Iterator[Block]:
    """Close a block with the sentence that brings it to `size` tokens; `None` keeps documents
    whole. Only the text decides where, so answers do not depend on how the work is shared."""
    for document in documents:
        sentences, tokens = [], 0
        for sentence in document.sentences:
            sentences.append(sentence)
            tokens += sentence.size()
            if size is not None and tokens >= size:
                yield Block(document.name, sentences)
                sentences, tokens = [], 0
            elif tokens > MAX_DOCUMENT_TOKENS:
                problem = (
                    f"this method holds a document whole, and takes up to {MAX_DOCUMENT_TOKENS:,} "
                    "words. Split it, or use --input-format lines."
                )
                raise InputError(document.name or "the text", None, problem)
        if sentences:
            yield Block(document.name, sentences)
