"""A JSON array, in which each record is a document. It is parsed one record at a time.

A single record, and records that follow each other without an array, are read too.
"""

import json
import re
from collections.abc import Iterator
from typing import Any, TextIO

from graphwsd.base.errors import InputError
from graphwsd.base.files import MAX_LINE, open_text
from graphwsd.text.document import Document
from graphwsd.text.readers import Layout
from graphwsd.text.readers.records import from_record, not_json

_SHAPE = 'It needs an array of objects such as {"id": "a", "text": "..."}.'
_CHUNK = 1 << 16
_NEXT = re.compile(r"\S")


class _Window:
    """The part of a file that has been read and not yet parsed."""

    def __init__(self, path: str, file: TextIO) -> None:
        self._path, self._file = path, file
        self._text, self._at = "", 0
        self._decode = json.JSONDecoder(strict=False).raw_decode
        self.line = 1

    def peek(self) -> str:
        """Go to the next character that is not white space, and return it; at the end, nothing."""
        while not (found := _NEXT.search(self._text, self._at)):
            self._go_to(len(self._text))
            if not self._extend():
                return ""
        self._go_to(found.start())
        return found[0]

    def take(self, character: str) -> bool:
        """Step over this character, if it comes next."""
        found = self.peek() == character
        self._at += found
        return found

    def value(self) -> Any:
        while True:
            try:
                value, end = self._decode(self._text, self._at)
            except (ValueError, RecursionError) as error:
                position = getattr(error, "pos", self._at)
                unfinished = "Unterminated" in str(error) or position > len(self._text) - 20
                if not (unfinished and self._extend()):
                    self._go_to(position)
                    raise not_json(self._path, self.line, error, _SHAPE) from error
            else:
                self._go_to(end)
                return value

    def _go_to(self, place: int) -> None:
        self.line += self._text.count("\n", self._at, place)
        self._at = place

    def _extend(self) -> bool:
        held = len(self._text) - self._at
        if held > MAX_LINE:
            problem = f"a record is over the limit of {MAX_LINE:,} characters. {_SHAPE}"
            raise InputError(self._path, self.line, problem)
        if more := self._file.read(max(held, _CHUNK)):
            self._text, self._at = self._text[self._at :] + more, 0
        return bool(more)


def _records(path: str, window: _Window) -> Iterator[tuple[int, Any]]:
    while window.peek():
        if not window.take("["):
            yield window.line, window.value()
            continue
        while not window.take("]"):
            yield window.line, window.value()
            if not window.take(",") and window.peek() != "]":
                problem = "a comma or the array's closing bracket is missing here."
                raise InputError(path, window.line, problem)


def read(path: str, layout: Layout) -> Iterator[Document]:
    with open_text(path) as file:
        for number, (line, record) in enumerate(_records(path, _Window(path, file)), 1):
            yield from_record(path, line, record, layout, str(number))
