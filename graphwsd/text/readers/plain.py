"""Raw text."""

import re
from collections.abc import Iterator

from graphwsd.files import open_text
from graphwsd.text.document import Document, Sentence


def from_text(text: str, name: str = "") -> Document:
    found = re.finditer(r"\S[^.!?]*[.!?]*", text.removeprefix("\ufeff"))
    return Document(name, (Sentence(i, m.start(), m[0]) for i, m in enumerate(found)))


def read(path: str) -> Iterator[Document]:
    with open_text(path) as file:
        yield from_text(file.read(), path)
