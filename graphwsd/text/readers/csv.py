"""CSV or TSV with a header: each row is a document, and offsets count within its cell."""

from collections.abc import Iterator
from itertools import chain, islice

from graphwsd.base.errors import InputError
from graphwsd.base.tables import Cells, read_rows, split_table
from graphwsd.text.document import Document
from graphwsd.text.readers import Layout
from graphwsd.text.readers.plain import from_text
from graphwsd.text.readers.records import find_field, find_fields


def read(path: str, layout: Layout) -> Iterator[Document]:
    def is_header(cells: Cells) -> bool:
        return find_field(layout.text_field or "text", cells) is not None

    rows = read_rows(path, comments=False, prose=is_header)
    if not (head := list(islice(rows, 20))):
        return
    # A row as wide as the widest is a header or data, and no title.
    line, widest = max(head, key=lambda row: len(row[1]))
    width = next((len(cells) for _, cells in head if is_header(cells)), len(widest))
    table = split_table(path, chain(head, rows), is_header, lambda cells: len(cells) >= width > 2)
    header = table.header or [cell.strip() for cell in widest if not is_header([cell])]
    text_field, id_field = find_fields(path, table.line or line, header, layout)
    text_at, id_at = header.index(text_field), None if id_field is None else header.index(id_field)
    for line, cells in table.rows:
        if len(cells) > len(header):
            problem = f"this row has {len(cells)} cells, and the header has {len(header)}. "
            raise InputError(path, line, problem + "Put quotes round a text that has separators.")
        cells += [""] * (len(header) - len(cells))
        name = "" if id_at is None else cells[id_at].strip()
        yield from_text(cells[text_at], name or f"{path}:{line}")
