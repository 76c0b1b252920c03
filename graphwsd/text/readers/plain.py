"""Raw text: a file is one document."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain

from graphwsd.base.files import open_text
from graphwsd.text.document import Document, Sentence, Token
from graphwsd.text.sentences import split_sentences


def from_text(text: str, name: str = "", *, awaited: bool = False) -> Document:
    """Return a text as a document."""
    return Document(name, split_sentences([text.removeprefix("\ufeff")]), awaited=awaited)


def read(path: str) -> Iterator[Document]:
    def chunks() -> Iterator[str]:
        with open_text(path) as file:
            yield from iter(lambda: file.read(1 << 16), "")

    first = next(rest := chunks(), "")  # so that what is not text is known before its document
    yield Document(path, split_sentences(chain([first], rest)))


def from_tokens(sentences: Iterable[Sequence[str]], name: str = "") -> Document:
    """Return a document of sentences that are cut already, as if single spaces joined them."""
    found, at = [], 0
    for index, texts in enumerate(sentences):
        tokens, start = [], at
        for text in texts:
            tokens += [Token(text, at, at + len(text))] if text.strip() else []
            at += len(text) + 1
        found += [Sentence(index, start, " ".join(texts), tokens=tokens)] if tokens else []
    return Document(name, found)
