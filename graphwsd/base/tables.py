"""Tables as people save them: any separator, quoted cells, empty rows, titles and a header."""

import csv
import re
from collections.abc import Callable, Iterable, Iterator
from itertools import chain, islice
from pathlib import Path
from typing import NamedTuple

from graphwsd.base.errors import InputError
from graphwsd.base.files import MAX_LINE, read_lines
from graphwsd.base.progress import note

_SAMPLE_LINES = 100
_TITLE_ROWS = 10
_NUMBER = re.compile(r"[-+−]?(?:[0-9]+(?:[.,][0-9]*)?|[.,][0-9]+)(?:[eE][-+]?[0-9]+)?")
_WORD = re.compile(r"[^\W\d_]\S*(?<!:)(?: [^\W\d_]\S*){0,2}")

Cells = list[str]
#: The number of a row's first line, and the row's cells.
NumberedRow = tuple[int, Cells]
RowTest = Callable[[Cells], object]

csv.field_size_limit(max(csv.field_size_limit(), MAX_LINE))  # a cell may hold a whole document


class Table(NamedTuple):
    """A table's header, which is empty if it has none, and its rows of data as a stream."""

    header: Cells
    line: int  #: of the header
    rows: Iterator[NumberedRow]


def is_number(cell: str) -> bool:
    """Tell whether a cell is a number, with a decimal point or comma."""
    return bool(_NUMBER.fullmatch(cell))


def is_word_pair(cells: Cells) -> bool:
    """Tell whether a row begins with two words or short multiwords, as no title does."""
    return len(cells) > 1 and all(map(_WORD.fullmatch, cells[:2]))


def split_table(
    path: str | Path, rows: Iterable[NumberedRow], is_header: RowTest, is_shaped: RowTest
) -> Table:
    """Tell a table's titles and header from its data. This is the one rule for all tables.

    `is_header` knows a header by the names in it. `is_shaped` says whether a row has the shape of
    the data, valid or not. The table begins at the first row that is either, and only the rows
    above that one, up to ten, are titles. So a bad row of data is never taken for a title: it
    reaches the caller, which names it. A header that recurs, as in joined files, is skipped.
    """
    rows, head = iter(rows), []
    for row in islice(rows, _TITLE_ROWS + 1):
        head.append(row)
        if (named := is_header(row[1])) or is_shaped(row[1]):
            if titles := head[:-1]:
                note(f"{path}: skipped the title above line {row[0]} ({titles[0][1][0][:40]!r})")
            if named:
                return Table(row[1], row[0], (each for each in rows if each[1] != row[1]))
            return Table([], 0, chain([row], rows))
    return Table([], 0, chain(head, rows))


def read_table(
    path: str | Path, is_header: RowTest, is_shaped: RowTest, *, comments: bool = True
) -> Table:
    """Read a file with `read_rows`, and find its header with `split_table`."""
    return split_table(path, read_rows(path, comments=comments), is_header, is_shaped)


def read_rows(
    path: str | Path, *, comments: bool = True, prose: RowTest | None = None
) -> Iterator[NumberedRow]:
    """Yield the rows of a table that are not empty.

    Cells are separated by tabs, semicolons, commas or spaces, and are stripped. Empty cells at the
    end of a row are dropped, and with `comments` so are the lines that begin with `#`.

    For a table of prose, `prose` is the test for its header. The header then tells the separator,
    since prose is full of commas and semicolons, and the cells keep their spaces.
    """
    lines = (line for _, line in read_lines(path))
    head = list(islice(lines, _SAMPLE_LINES))
    padded = not prose  # whether a space may stand between a separator and a quote
    if head and re.fullmatch(r'sep=[^"\r\n][\r\n]*', head[0]):  # Excel's own hint
        separator, head[0] = head[0][4], "\n"
    elif prose and (found := _header_separator(head, prose)):
        separator, padded = found
    else:
        separator = _separator([x for x in head if x.strip() and not (comments and x[0] == "#")])
        separator = "," if prose and separator == " " else separator
    numbered = enumerate(chain(head, lines), 1)
    for number, line in numbered:
        if comments and line.lstrip().startswith("#"):
            continue
        cells = line.rstrip("\r\n").split(None if separator == " " else separator)
        if '"' in line and not (separator == "\t" and _has_loose_quote(cells, bool(prose))):
            try:
                cells = _quoted_row(line, (line for _, line in numbered), separator, padded)
            except csv.Error as error:
                problem = f"a quote is left open ({error}); close it or double it."
                raise InputError(path, number, problem) from error
        while cells and not cells[-1].strip():
            cells.pop()
        if cells:
            yield number, cells if prose else [cell.strip() for cell in cells]


def _has_loose_quote(cells: Cells, prose: bool) -> bool:
    """Most tab-separated files quote nothing, so a quote that encloses no cell is only text.

    In a table of prose, a quote that a cell opens may be closed on a later line.
    """
    if prose:
        return any(re.match(r'"(?:[^"]|"")*+"[^"]', cell) for cell in cells)
    return any(cell.count('"') % 2 for cell in cells)


def _quoted_row(line: str, further: Iterator[str], separator: str, padded: bool) -> Cells:
    """A row may run over several lines only if its quotes are in order, or rows would be lost."""
    reader = csv.reader([line, ""], delimiter=separator, skipinitialspace=padded)
    cells = next(reader)
    if reader.line_num == 1:
        return cells
    lines = chain([line], further)
    return next(csv.reader(lines, delimiter=separator, skipinitialspace=padded, strict=True))


def _header_separator(lines: list[str], is_header: RowTest) -> tuple[str, bool] | None:
    """Return the separator of the first line that is a header, and whether a space follows it.

    A header of one column has none. Its rows are then split at a character that no text has.
    """
    for line in filter(str.strip, lines):
        separator = max("\0\t;,|", key=line.count)
        if is_header([cell.strip(' "\r\n') for cell in line.split(separator)]):
            return separator, f"{separator} " in line
    return None


def _separator(lines: list[str]) -> str:
    """Return the one that splits most rows. Commas come last, since numbers have them too."""

    def share(separator: str) -> float:
        try:
            rows = list(csv.reader(lines, delimiter=separator, skipinitialspace=True))
        except csv.Error:
            rows = [line.split(separator) for line in lines]
        return sum(len(row) > 1 for row in rows) / max(len(rows), 1)

    best = max("\t;,", key=share)
    return best if share(best) > 1 / 3 else " "
