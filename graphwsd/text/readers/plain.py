"""Raw text: a file is one document."""

from collections.abc import Iterator
from itertools import chain

from graphwsd.base.files import open_text
from graphwsd.text.document import Document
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
