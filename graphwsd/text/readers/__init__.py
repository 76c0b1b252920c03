"""Readers: from a file in some format to a stream of documents."""

from collections.abc import Iterator
from importlib import import_module
from pathlib import Path

from graphwsd.errors import unknown
from graphwsd.text.document import Document

#: Each format's module has `read(path: str) -> Iterator[Document]`.
FORMATS = {"text": "plain", "wsd-xml": "wsd_xml"}
_ENDINGS = {".xml": "wsd-xml"}


def format_of(path: str | Path) -> str:
    return _ENDINGS.get(Path(path).suffix.lower(), "text")


def read_documents(path: str | Path, format: str | None = None) -> Iterator[Document]:
    """The documents of a file, or of standard input for `-`. The format follows the ending."""
    format = format or format_of(path)
    if format not in FORMATS:
        raise unknown("input format", format, FORMATS)
    documents: Iterator[Document] = import_module(f"{__name__}.{FORMATS[format]}").read(str(path))
    return documents
