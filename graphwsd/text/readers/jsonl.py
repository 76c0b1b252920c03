"""JSON Lines: each record is a document, with its `text` and perhaps an `id`."""

import json
from collections.abc import Iterator

from graphwsd.base.errors import InputError
from graphwsd.base.files import read_lines
from graphwsd.text.document import Document
from graphwsd.text.readers.plain import from_text

_SHAPE = 'Each line needs one object such as {"id": "a", "text": "..."}.'


def read(path: str) -> Iterator[Document]:
    for number, line in read_lines(path):
        if not (line := line.lstrip("\ufeff").strip()):
            continue
        try:
            record = json.loads(line, strict=False)
        except (ValueError, RecursionError) as error:
            cause = getattr(error, "msg", "a value is too large or too deep")
            raise InputError(path, number, f"this is not JSON ({cause}). {_SHAPE}") from error
        if not isinstance(record, dict):
            record = {"text": record}
        fields = {name.strip().lower(): value for name, value in record.items()} | record
        if "text" in fields and fields["text"] is None:  # an empty cell, as tables export it
            continue
        if not isinstance(fields.get("text"), str):
            raise InputError(path, number, f'there is no "text" that is a string. {_SHAPE}')
        name = fields.get("id")
        yield from_text(fields["text"], f"{path}:{number}" if name is None else str(name))
