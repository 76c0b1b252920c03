"""Raw text with one document on each line, named `FILE:LINE`; offsets count within the line."""

from collections.abc import Iterator

from graphwsd.base.files import arriving_lines
from graphwsd.text.document import Document
from graphwsd.text.readers.plain import from_text


def read(path: str) -> Iterator[Document]:
    for number, line, last in arriving_lines(path):
        yield from_text(line, f"{path}:{number}", awaited=last)
