"""Raw text with one document on each line, named `FILE:LINE`; offsets count within the line."""

from collections.abc import Iterator

from graphwsd.base.files import read_lines
from graphwsd.text.document import Document
from graphwsd.text.readers.plain import from_text


def read(path: str) -> Iterator[Document]:
    return (from_text(line, f"{path}:{number}") for number, line in read_lines(path))
