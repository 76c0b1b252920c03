"""Rows of plain data as a table, JSON Lines or CSV."""

import csv
import io
import json
import shutil
import sys
from collections.abc import Container, Iterable, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from importlib import import_module
from itertools import chain, islice
from pathlib import Path
from typing import Any, TextIO, cast

from graphwsd.base import guard
from graphwsd.base.files import COMPRESSIONS, STDIN
from graphwsd.base.storage import replacing
from graphwsd.base.terminal import harmless, one_line

Row = Mapping[str, Any]
FORMATS = ("table", "jsonl", "csv")

_MEASURED_ROWS = 500  # a table's columns are as wide as its first rows need, so that it streams
_FORMULA = ("=", "+", "-", "@", "\t", "\r")

to_json = json.JSONEncoder(ensure_ascii=False, default=str).encode


class _Screen(io.TextIOBase):
    """Standard output, on which users' text cannot command a terminal."""

    def __init__(self, stream: TextIO) -> None:
        self._stream = stream

    def write(self, text: str) -> int:
        return self._stream.write(harmless(text))

    def isatty(self) -> bool:
        return self._stream.isatty()


@contextmanager
def destination(path: Path | None) -> Iterator[TextIO]:
    """Open standard output, or a file that only a complete result replaces.

    A name that ends in `.gz`, `.bz2` or `.xz` is compressed.
    """
    if path is None or str(path) == STDIN:
        yield cast(TextIO, _Screen(sys.stdout))
        sys.stdout.flush()
        return
    guard.writing(path)
    with ExitStack() as stack:
        file: Any = stack.enter_context(replacing(path))
        module = COMPRESSIONS.get(path.suffix.lower())
        if module == "gzip":  # without the draft's name or the time, so that the bytes repeat
            file = import_module(module).GzipFile("", "wb", 6, file, mtime=0)
        elif module:
            file = import_module(module).open(file, "wb")
        yield stack.enter_context(io.TextIOWrapper(file, "utf-8", "backslashreplace", newline=""))


def write_text(pieces: Iterable[str], path: Path | None) -> None:
    """Write text to a `destination`."""
    with destination(path) as out:
        out.writelines(pieces)


def write_rows(
    rows: Iterable[Row],
    format: str,
    path: Path | None,
    columns: Sequence[str] | None = None,
    widths: Sequence[int] = (),
) -> None:
    """Write rows to a file or to standard output. `columns` picks what a table or CSV shows; by
    default that is the first row's keys. With `widths`, a table does not wait to measure rows."""
    with destination(path) as out:
        rows = iter(rows)
        first = list(islice(rows, 1))
        columns = columns or [name for row in first for name in row]
        rows = chain(first, rows)
        if format == "jsonl":
            out.writelines(to_json(row) + "\n" for row in rows)
        elif format == "csv":
            out.write(csv_lines([columns]) if columns else "")
            out.writelines(csv_lines([map(row.get, columns)]) for row in rows)
        else:
            width = shutil.get_terminal_size().columns if out.isatty() else None
            out.writelines(
                table_lines(
                    columns, ([*map(row.get, columns)] for row in rows), width, widths=widths
                )
            )


def csv_lines(rows: Iterable[Iterable[Any]]) -> str:
    """CSV in which text that a spreadsheet would run as a formula has an apostrophe before it."""
    buffer = io.StringIO()
    csv.writer(buffer).writerows(map(_csv_cell, row) for row in rows)
    return buffer.getvalue()


def _csv_cell(value: Any) -> Any:
    if isinstance(value, str):
        return "'" + value if value.startswith(_FORMULA) else value
    return to_json(value) if isinstance(value, list | tuple | dict) else value


def aligned(
    columns: Sequence[str],
    rows: Iterable[Sequence[Any]],
    *,
    right: Container[int] | None = None,
    widths: Sequence[int] = (),
) -> Iterator[list[str]]:
    """Yield the header and each row as cells that are padded to their column's width.

    `right` has the columns to align to the right, which by default are those of numbers. Unless
    `widths` are given, they are measured on the first rows, so that a long table streams.
    """
    rows = iter(rows)
    if not (head := list(islice(rows, 1 if widths else _MEASURED_ROWS))):
        return
    if right is None:
        right = {at for row in head for at, value in enumerate(row) if type(value) in (int, float)}
    widths = widths or [
        max(map(len, map(_cell, each))) for each in zip(columns, *head, strict=True)
    ]
    pads = [str.rjust if at in right else str.ljust for at in range(len(columns))]
    for row in chain([columns], head, rows):
        yield [pad(_cell(value), size) for pad, value, size in zip(pads, row, widths, strict=True)]


def table_lines(
    columns: Sequence[str], rows: Iterable[Sequence[Any]], width: int | None = None, **layout: Any
) -> Iterator[str]:
    """Yield the lines of an `aligned` table. With a `width`, the last column is wrapped to fit."""
    for cells in aligned(columns, rows, **layout):
        line = "  ".join(cells).rstrip()
        indent = sum(map(len, cells[:-1])) + 2 * (len(cells) - 1) if width else 0
        if width and len(line) > width >= indent + 20:
            from textwrap import wrap

            line = line[:indent] + f"\n{' ' * indent}".join(wrap(line[indent:], width - indent))
        yield line + "\n"


def _cell(value: Any) -> str:
    if isinstance(value, (list, tuple)):
        return ", ".join(map(_cell, value))
    return "" if value is None else one_line(str(value))
