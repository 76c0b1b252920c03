"""Readers: from a file in some format to a stream of documents."""

from collections.abc import Iterator
from importlib import import_module
from pathlib import Path

from graphwsd.base.errors import unknown
from graphwsd.base.files import ending, files_in
from graphwsd.text.document import Document

#: Each format's module has `read(path: str) -> Iterator[Document]`.
FORMATS = {
    "text": "plain", "lines": "lines", "jsonl": "jsonl",
    "conllu": "conllu", "wsd-xml": "wsd_xml", "ukb": "ukb",
}  # fmt: skip
_ENDINGS = {
    ".jsonl": "jsonl", ".ndjson": "jsonl", ".conllu": "conllu",
    ".xml": "wsd-xml", ".ukb": "ukb", ".ctx": "ukb",
}  # fmt: skip


def format_of(path: str | Path) -> str:
    return _ENDINGS.get(ending(path), "text")


def read_documents(path: str | Path, format: str | None = None) -> Iterator[Document]:
    """The documents of a file, of all files under a folder, or of standard input for `-`.

    Unless it is given, the format follows each file's ending.
    """
    if format and format not in FORMATS:
        raise unknown("input format", format, FORMATS)
    return (
        document
        for file in files_in(path)
        for document in import_module(f"{__name__}.{FORMATS[format or format_of(file)]}").read(
            str(file)
        )
    )
