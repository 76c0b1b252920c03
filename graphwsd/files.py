"""Opening the text files that users give."""

import io
import sys
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path
from typing import BinaryIO, TextIO

from graphwsd.errors import InputError

STDIN = "-"


@contextmanager
def open_bytes(path: str | Path) -> Iterator[BinaryIO]:
    """A file, or standard input for `-`."""
    if Path(path).is_dir():
        raise InputError(path, None, "this is a folder; name a file in it.")
    with nullcontext(sys.stdin.buffer) if str(path) == STDIN else Path(path).open("rb") as file:
        yield file


@contextmanager
def open_text(path: str | Path) -> Iterator[TextIO]:
    """A file's text, less a byte-order mark, with its line ends untouched."""
    with open_bytes(path) as file:
        try:
            yield io.TextIOWrapper(file, encoding="utf-8-sig", newline="")
        except UnicodeDecodeError as error:
            raise InputError(path, None, "this is not UTF-8 text; save it as UTF-8.") from error
