"""JSON Lines: each line is a record, and each record a document."""

import json
from collections.abc import Iterator

from graphwsd.base.files import arriving_lines
from graphwsd.text.document import Document
from graphwsd.text.readers import Layout
from graphwsd.text.readers.records import from_record, not_json

_SHAPE = 'Each line needs one object such as {"id": "a", "text": "..."}.'


def read(path: str, layout: Layout) -> Iterator[Document]:
    decode = json.JSONDecoder(strict=False).decode
    for number, line, last in arriving_lines(path):
        try:
            record = decode(line.lstrip("\ufeff").strip() or "null")
        except (ValueError, RecursionError) as error:
            raise not_json(path, number, error, _SHAPE) from error
        document = from_record(path, number, record, layout, str(number))
        document.awaited = last
        yield document
