"""Rows of plain data as a table, JSON Lines or CSV."""

import csv
import io
import json
import re
import shutil
import sys
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from importlib import import_module
from itertools import chain, islice
from pathlib import Path
from typing import Any, TextIO

from graphwsd.base.files import COMPRESSIONS, STDIN
from graphwsd.base.storage import replacing

Row = Mapping[str, Any]
FORMATS = ("table", "jsonl", "csv")

_MEASURED_ROWS = 500  # a table's columns are as wide as its first rows need, so that it streams
_CONTROL = re.compile(r"[\s\x00-\x1f\x7f-\x9f]+")
_FORMULA = ("=", "+", "-", "@", "\t", "\r")

to_json = json.JSONEncoder(ensure_ascii=False, default=str).encode


@contextmanager
def destination(path: Path | None) -> Iterator[TextIO]:
    """Standard output, or a file that only a complete result replaces. A name that ends in `.gz`,
    `.bz2` or `.xz` is compressed."""
    if path is None or str(path) == STDIN:
        yield sys.stdout
        sys.stdout.flush()
        return
    with replacing(path) as draft, ExitStack() as stack:
        file: Any = stack.enter_context(draft.open("wb"))
        module = COMPRESSIONS.get(path.suffix.lower())
        if module == "gzip":  # without the draft's name or the time, so that the bytes repeat
            file = import_module(module).GzipFile("", "wb", 6, file, mtime=0)
        elif module:
            file = import_module(module).open(file, "wb")
        yield stack.enter_context(io.TextIOWrapper(file, "utf-8", "backslashreplace", newline=""))


def write_rows(
    rows: Iterable[Row], format: str, path: Path | None, columns: Sequence[str] | None = None
) -> None:
    """Write rows to a file or to standard output. `columns` picks what a table or CSV shows; by
    default that is the first row's keys."""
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
            out.writelines(table_lines(columns, ([*map(row.get, columns)] for row in rows), width))


def csv_lines(rows: Iterable[Iterable[Any]]) -> str:
    """CSV in which text that a spreadsheet would run as a formula has an apostrophe before it."""
    buffer = io.StringIO()
    csv.writer(buffer).writerows(map(_csv_cell, row) for row in rows)
    return buffer.getvalue()


def _csv_cell(value: Any) -> Any:
    if isinstance(value, str):
        return "'" + value if value.startswith(_FORMULA) else value
    return to_json(value) if isinstance(value, list | tuple | dict) else value


def table_lines(
    columns: Sequence[str], rows: Iterable[Sequence[Any]], width: int | None = None
) -> Iterator[str]:
    """Aligned columns, numbers to the right. With a `width`, the last column is wrapped to fit."""
    rows = iter(rows)
    head = list(islice(rows, _MEASURED_ROWS))
    if not head:
        return
    numeric = [any(type(v) in (int, float) for v in column) for column in zip(*head, strict=True)]
    widths = [max(len(_cell(v)) for v in column) for column in zip(columns, *head, strict=True)]
    indent = sum(widths[:-1]) + 2 * (len(widths) - 1)
    for row in chain([columns], head, rows):
        cells = [
            _cell(value).rjust(size) if right else _cell(value).ljust(size)
            for value, size, right in zip(row, widths, numeric, strict=True)
        ]
        line = "  ".join(cells).rstrip()
        if width and len(line) > width >= indent + 20:
            from textwrap import wrap

            line = line[:indent] + f"\n{' ' * indent}".join(wrap(line[indent:], width - indent))
        yield line + "\n"


def one_line(text: str) -> str:
    """Text with nothing that a terminal would obey."""
    return text if text.isprintable() and "  " not in text else _CONTROL.sub(" ", text)


def _cell(value: Any) -> str:
    if isinstance(value, (list, tuple)):
        return ", ".join(map(_cell, value))
    return "" if value is None else one_line(str(value))
