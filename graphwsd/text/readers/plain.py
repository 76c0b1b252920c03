"""Raw text: a file is one document."""

from collections.abc import Iterator

from graphwsd.base.files import open_text
from graphwsd.text.document import Document
from graphwsd.text.sentences import split_sentences


def from_text(text: str, name: str = "") -> Document:
    return Document(name, split_sentences([text.removeprefix("\ufeff")]))


def _chunks(path: str) -> Iterator[str]:
    with open_text(path) as file:
        yield from iter(lambda: file.read(1 << 16), "")


def read(path: str) -> Iterator[Document]:
    yield Document(path, split_sentences(_chunks(path)))
