"""Documents, their sentences, and the blocks in which methods see them.

A reader needs no lexicon and fills in what its format has. The `Analyser` fills in the rest, a
block at a time, so that the costly part of reading is done in the worker processes.
"""

from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from graphwsd.base.errors import InputError

BLOCK_TOKENS = 1000
BUNDLE_TOKENS = 500  #: smaller blocks are worked on together, up to about this many tokens
MAX_DOCUMENT_TOKENS = 2_000_000  #: for a document that is kept whole

CODE = "\ufffc"  #: stands for each character of code in a sentence's `prose`

#: The tags of content words, with the lexicon's parts of speech.
TAG_POS = {"NOUN": "n", "PROPN": "n", "VERB": "v", "ADJ": "a", "ADV": "r"}
POS_TAG = {"n": "NOUN", "v": "VERB", "a": "ADJ", "r": "ADV"}
#: What an encoder can take a word for: a word of each part of speech that has a sense, a later
#: word of a multiword, a name or code, a function word, or a meaning that WordNet lacks.
ROLES = ("n", "v", "a", "r", "part", "name", "function", "lacking")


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
    certainty: float = 1.0  #: in raw text, the probability that its span and word are right


class Placement(NamedTuple):
    """How a sentence that was read from HTML or the like lies in its file."""

    starts: Sequence[int]  #: for each character of the sentence's text, where it starts there
    ends: Sequence[int]
    prose: str  #: the text, with `CODE` in place of each character of code


@dataclass(slots=True)
class Sentence:
    """A sentence. The offsets of its tokens and terms are `start` plus their place in `text`.

    Without `markup`, those are offsets in the document too. With it, `in_document` converts them.
    """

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
    markup: Placement | None = field(default=None, repr=False)
    _size: int = field(default=0, repr=False, compare=False, init=False)

    @property
    def prose(self) -> str:
        """The text with its code blanked out, at the same length."""
        return self.markup.prose if self.markup else self.text

    @property
    def end(self) -> int:
        """Where it ends in the document."""
        return self.markup.ends[-1] if self.markup else self.start + len(self.text)

    def in_document(self, start: int, end: int) -> tuple[int, int]:
        """Convert the offsets of a token or a term to those of the document as it was given."""
        if not self.markup:
            return start, end
        if start == end:  # a word that the text is only said to be about
            return self.end, self.end
        return self.markup.starts[start - self.start], self.markup.ends[end - self.start - 1]

    def in_text(self, offset: int) -> int:
        """Convert an offset in the document, such as an annotation's, to a place in `text`."""
        return bisect_left(self.markup.starts, offset) if self.markup else offset - self.start

    def size(self) -> int:
        """About how many tokens it has; the same before and after analysis."""
        # Some text has no spaces.
        self._size = self._size or max(len(self.text.split()), len(self.text) // 12)
        return self._size

    def stop_of(self, term: Term) -> int:
        """The place after a term's last token."""
        stop = term.token + 1
        while stop < len(self.tokens) and self.tokens[stop].start < term.end:
            if self.tokens[stop].start == term.start:  # another word of the same token, as in `du`
                break
            stop += 1
        return stop


@dataclass(slots=True)
class Document:
    """A file, a line, a record or an XML `text`. Its sentences may be a stream: read them once,
    and before asking for the next document."""

    name: str
    sentences: Iterable[Sentence]
    source: str = ""  #: the file that it was read from
    awaited: bool = False  #: whether it is the last that has come down a pipe so far


@dataclass(slots=True)
class Block:
    """Consecutive sentences of one document: a method's context, and a worker's unit of work."""

    doc: str
    sentences: list[Sentence]
    source: str = field(default="", repr=False)  #: as the document's
    #: Whether answers must not be held back for more input. Such a block may have no sentences.
    awaited: bool = field(default=False, repr=False)
    #: Set by the analyser, which gives such text no senses: a language that is not the wordnet's.
    foreign: str = field(default="", repr=False)
    #: For a *bundle*, the blocks whose sentences it has. None of them is context for another.
    bundled: Sequence["Block"] = field(default=(), repr=False)

    @property
    def parts(self) -> Sequence["Block"]:
        """The blocks of a bundle, or else this one alone."""
        return self.bundled or (self,)

    def part_numbers(self) -> list[int]:
        """Return each sentence's place in `parts`."""
        return [at for at, part in enumerate(self.parts) for _ in part.sentences]

    def size(self) -> int:
        """Return about how many tokens it has."""
        return sum(sentence.size() for sentence in self.sentences)

    def fingerprint(self) -> bytes:
        """Return all that a reader has put into it. Shard folders store a hash of this."""
        markup = "".join(repr(sentence.markup) for sentence in self.sentences if sentence.markup)
        return (repr(self) + markup).encode()


def blocks(documents: Iterable[Document], size: int | None = BLOCK_TOKENS) -> Iterator[Block]:
    """Close a block with the sentence that brings it to `size` tokens; `None` keeps documents
    whole. Only the text decides where, so answers do not depend on how the work is shared."""
    for document in documents:
        sentences, tokens = [], 0
        for sentence in document.sentences:
            sentences.append(sentence)
            tokens += sentence.size()
            if size is not None and tokens >= size:
                yield Block(document.name, sentences, document.source)
                sentences, tokens = [], 0
            elif tokens > MAX_DOCUMENT_TOKENS:
                problem = (
                    f"this method holds a document whole, and takes up to {MAX_DOCUMENT_TOKENS:,} "
                    "words. Split it, or use --input-format lines."
                )
                raise InputError(document.name or "the text", None, problem)
        if sentences or document.awaited:
            yield Block(document.name, sentences, document.source, document.awaited)


def bundles(blocks: Iterable[Block]) -> Iterator[Block]:
    """Join small blocks, so that they share the fixed costs of the work on arrays.

    Each answer is the same as it would be for its block alone.
    """
    parts, tokens = list[Block](), 0

    def close() -> Iterator[Block]:
        if len(parts) > 1:
            sentences = [sentence for part in parts for sentence in part.sentences]
            yield Block("", sentences, awaited=parts[-1].awaited, bundled=parts.copy())
        else:
            yield from parts
        parts.clear()

    try:
        for block in blocks:
            if (size := block.size()) >= BUNDLE_TOKENS:
                yield from close()
            tokens = (tokens if parts else 0) + max(size, 1)
            parts.append(block)
            if tokens >= BUNDLE_TOKENS or block.awaited:
                yield from close()
    except Exception:  # what stands before bad input is still answered
        yield from close()
        raise
    yield from close()
