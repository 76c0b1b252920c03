"""Opening the files that users give: bytes, text, lines and tables."""

import csv
import io
import re
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from importlib import import_module
from itertools import chain, islice
from pathlib import Path
from typing import Any, BinaryIO, TextIO

from graphwsd.base.errors import InputError

STDIN = "-"
MAX_LINE = 10_000_000  #: characters
COMPRESSIONS = {".gz": "gzip", ".bz2": "bz2", ".xz": "lzma"}

_ENCODINGS = ["utf_8", "utf_32", "utf_16", "cp1252"]  # the likelier first
_SAMPLE_BYTES = 1 << 20
_SAMPLE_LINES = 100
_TITLE_ROWS = 10


def ending(path: str | Path) -> str:
    """A file's ending in lower case, less that of its compression: `.xml` for `A.XML.gz`."""
    path = Path(str(path).lower())
    return (path.with_suffix("") if path.suffix in COMPRESSIONS else path).suffix


def files_in(path: str | Path) -> list[Path]:
    """A file by itself, or all files under a folder, sorted, less the hidden ones."""
    path = Path(path)
    if str(path) == STDIN or not path.is_dir():
        return [path]
    files = sorted(
        file
        for file in path.rglob("*")
        if file.is_file() and not any(part[0] == "." for part in file.relative_to(path).parts)
    )
    if not files:
        raise InputError(path, None, "this folder has no files in it.")
    return files


class _Stream(io.RawIOBase):
    """Bytes that were read ahead, then the rest of a file, which it leaves open."""

    def __init__(self, file: BinaryIO, head: bytes = b"") -> None:
        self._file, self._head = file, io.BytesIO(head)

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        data = self._head.read(len(buffer)) or self._read(len(buffer))
        buffer[: len(data)] = data
        return len(data)

    def _read(self, size: int) -> bytes:
        return self._file.read(size)


class _Unpacked(_Stream):
    def __init__(self, file: BinaryIO, path: str | Path) -> None:
        super().__init__(file)
        self._path = path

    def _read(self, size: int) -> bytes:
        try:
            return self._file.read(size)
        except Exception as error:  # each of the three formats has errors of its own
            problem = f"this compressed file is damaged or cut short ({error})."
            raise InputError(self._path, None, problem) from error


@contextmanager
def open_bytes(path: str | Path) -> Iterator[BinaryIO]:
    """A file, unpacked if its name ends in `.gz`, `.bz2` or `.xz`; or standard input for `-`."""
    if str(path) != STDIN and Path(path).is_dir():
        raise InputError(path, None, "this is a folder; name a file in it.")
    with nullcontext(sys.stdin.buffer) if str(path) == STDIN else Path(path).open("rb") as file:
        if module := COMPRESSIONS.get(Path(path).suffix.lower()):
            yield io.BufferedReader(_Unpacked(import_module(module).open(file), path), 1 << 16)
        else:
            yield file


def _encoding(path: str | Path, head: bytes) -> str:
    from charset_normalizer import from_bytes

    end = len(head)
    while len(head) == _SAMPLE_BYTES and end > 4 and max(head[end - 2 : end]) > 127:
        end -= 4  # a sample must not end inside a character
    matches = from_bytes(
        head[:end], cp_isolation=_ENCODINGS, threshold=float("inf"), preemptive_behaviour=False
    )
    possible = {name for match in matches for name in match.could_be_from_charset}
    if not possible or "\0" in str(matches[0]):
        problem = "this is not a text file. Save it as plain text, in UTF-8."
        raise InputError(path, None, problem)
    return min(possible, key=_ENCODINGS.index).replace("utf_8", "utf_8_sig")


@contextmanager
def open_text(path: str | Path) -> Iterator[TextIO]:
    """A file's text, less a byte-order mark, with its line ends untouched.

    It may be in UTF-8, UTF-16 or Windows-1252; its first megabyte tells which.
    """
    with open_bytes(path) as file:
        head = file.read(_SAMPLE_BYTES)
        encoding = _encoding(path, head)
        try:
            stream = io.BufferedReader(_Stream(file, head), 1 << 16)
            yield io.TextIOWrapper(stream, encoding, newline="")
        except UnicodeDecodeError as error:
            near = error.object[max(error.start - 30, 0) : error.end + 10].decode(errors="replace")
            problem = f"its encoding changes near {near!r}. Save all of it as UTF-8."
            raise InputError(path, None, problem) from error


def read_lines(path: str | Path) -> Iterator[tuple[int, str]]:
    """Each line with its number, from 1, and with its line end."""
    with open_text(path) as file:
        for number, line in enumerate(iter(lambda: file.readline(MAX_LINE + 1), ""), 1):
            if len(line) > MAX_LINE:
                problem = f"this line is over the limit of {MAX_LINE:,} characters; split it."
                raise InputError(path, number, problem)
            yield number, line


def read_rows(
    path: str | Path, first: Callable[[list[str]], object] | None = None, *, comments: bool = True
) -> Iterator[tuple[int, list[str]]]:
    """The rows of a table, each with the number of its line, less the empty ones.

    Cells are parted by tabs, semicolons, commas or spaces, and are stripped; empty cells at the
    end of a row are dropped. With `comments`, so are the lines that begin with `#`.

    `first` knows the first row that the caller wants, its header or a row of data. Up to ten rows
    above that one are titles, and are dropped. If it knows none of them, nothing is dropped.
    """
    rows = _rows(path, comments)
    head = list(islice(rows, _TITLE_ROWS + 1))
    start = next((i for i, (_, cells) in enumerate(head) if first and first(cells)), 0)
    yield from chain(head[start:], rows)


def _rows(path: str | Path, comments: bool) -> Iterator[tuple[int, list[str]]]:
    lines = (line for _, line in read_lines(path))
    head = list(islice(lines, _SAMPLE_LINES))
    if head and re.fullmatch(r'sep=[^"\r\n][\r\n]*', head[0]):  # Excel's own hint
        delimiter, head[0] = head[0][4], "\n"
    else:
        delimiter = _delimiter([x for x in head if x.strip() and not (comments and x[0] == "#")])
    numbered = enumerate(chain(head, lines), 1)
    for number, line in numbered:
        if comments and line.lstrip().startswith("#"):
            continue
        cells = line.split(None if delimiter == " " else delimiter)
        # Most tab-separated files quote nothing, so there a lone quote is only text.
        if '"' in line and not (delimiter == "\t" and any(c.count('"') % 2 for c in cells)):
            try:
                cells = _quoted_row(line, (line for _, line in numbered), delimiter)
            except csv.Error as error:
                problem = f"a quote is left open ({error}); close it or double it."
                raise InputError(path, number, problem) from error
        cells = [cell.strip() for cell in cells]
        while cells and not cells[-1]:
            cells.pop()
        if cells:
            yield number, cells


def _quoted_row(line: str, further: Iterator[str], delimiter: str) -> list[str]:
    """A row may run over several lines only if its quotes are in order: else rows would be lost."""
    reader = csv.reader([line, ""], delimiter=delimiter, skipinitialspace=True)
    cells = next(reader)
    if reader.line_num == 1:
        return cells
    lines = chain([line], further)
    return next(csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=True))


def _delimiter(lines: list[str]) -> str:
    """The one that parts most rows. Commas come last, since numbers and prose have them too."""

    def share(delimiter: str) -> float:
        try:
            rows = list(csv.reader(lines, delimiter=delimiter, skipinitialspace=True))
        except csv.Error:
            rows = [line.split(delimiter) for line in lines]
        return sum(len(row) > 1 for row in rows) / max(len(rows), 1)

    best = max("\t;,", key=share)
    return best if share(best) > 1 / 3 else " "
