"""Readers: from a file in some format to a stream of documents."""

from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from pathlib import Path
from typing import NamedTuple

from graphwsd.base.errors import unknown
from graphwsd.base.files import NotTextError, ending, files_in
from graphwsd.base.progress import note
from graphwsd.text.document import Document

#: The module of each format, which has `read(path: str) -> Iterator[Document]`.
FORMATS = {
    "text": "plain", "lines": "lines", "csv": "csv", "json": "json", "jsonl": "jsonl",
    "html": "html", "markdown": "markdown", "captions": "captions",
    "conllu": "conllu", "wsd-xml": "wsd_xml", "ukb": "ukb",
}  # fmt: skip
#: The formats of records with named fields. Their `read` takes the `Layout` too.
RECORDS = ("csv", "json", "jsonl")
_ENDINGS = {
    ".csv": "csv", ".tsv": "csv", ".tab": "csv",
    ".json": "json", ".jsonl": "jsonl", ".ndjson": "jsonl",
    ".html": "html", ".htm": "html", ".xhtml": "html",
    ".md": "markdown", ".markdown": "markdown", ".vtt": "captions", ".srt": "captions",
    ".conllu": "conllu", ".conll": "conllu", ".conllup": "conllu", ".cupt": "conllu",
    ".xml": "wsd-xml", ".ukb": "ukb", ".ctx": "ukb",
}  # fmt: skip


class Layout(NamedTuple):
    """How to read files: their format, and for records the fields of the text and of its name."""

    format: str | None = None  #: by default each file's ending decides
    text_field: str | None = None  #: by default `text`
    id_field: str | None = None  #: by default `id`, if the records have one

    @classmethod
    def of(cls, format: "InputFormat") -> "Layout":
        """Return a checked layout for a layout or for the name of a format."""
        layout = format if isinstance(format, Layout) else cls(format)
        if layout.format and layout.format not in FORMATS:
            raise unknown("input format", layout.format, FORMATS)
        return layout

    def format_of(self, path: str | Path) -> str:
        return self.format or _ENDINGS.get(ending(path), "text")


InputFormat = str | Layout | None


def read_documents(path: str | Path, format: InputFormat = None) -> Iterator[Document]:
    """Read the documents of a file, of all files under a folder, or of standard input for `-`.

    Unless it is given, the format follows each file's ending. In a folder, a file that is not text
    is named on standard error and skipped.
    """
    layout = Layout.of(format)
    return (each for file in files_in(path) for each in read_file(file, layout, Path(path) != file))


def read_file(file: Path, layout: Layout, in_folder: bool = False) -> Iterator[Document]:
    """Read the documents of one file."""
    format = layout.format_of(file)
    read = import_module(f"{__name__}.{FORMATS[format]}").read
    with skipping_what_is_not_text(in_folder):
        for document in read(str(file), layout) if format in RECORDS else read(str(file)):
            document.source = str(file)
            yield document


@contextmanager
def skipping_what_is_not_text(in_folder: bool) -> Iterator[None]:
    """A picture among a folder's texts must not stop the run."""
    try:
        yield
    except NotTextError as error:
        if not in_folder:
            raise
        note(f"Skipped {error}")
