"""Reading XML as a stream. Nothing is fetched, and entities of a file's own are refused."""

import re
from collections.abc import Container, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from pyexpat import ErrorString, ExpatError, ParserCreate, errors
from typing import Any, NoReturn

from graphwsd.base.errors import InputError
from graphwsd.base.files import MAX_LINE, open_text

MAX_DEPTH = 100

_CHUNK = 1 << 18
_DECLARATION = re.compile(rb"\A\s*<\?xml[^>]*encoding=[\"'](?![Uu][Tt][Ff]-?16)([\w.-]+)")
_SECOND_ROOT = errors.codes[errors.XML_ERROR_JUNK_AFTER_DOC_ELEMENT]


class XmlReader:
    """A base for readers that handle a file's tags and text as the parser meets them.

    A subclass's `start` and `end` must keep `depth` up to date. A file may hold several documents
    one after the other, as files that were joined do.
    """

    def __init__(self, path: str | Path) -> None:
        self.path = path
        self.depth = 0
        self._lines_before = 0  # those of the file's earlier documents
        self._parser: Any = None
        self._fed = 0  # bytes of the present document

    def start(self, name: str, attributes: dict[str, str]) -> None:
        raise NotImplementedError

    def end(self, name: str) -> None:
        raise NotImplementedError

    def characters(self, text: str) -> None:
        raise NotImplementedError

    @property
    def line(self) -> int:
        return self._lines_before + int(self._parser.CurrentLineNumber)

    def refuse(self, problem: str) -> NoReturn:
        raise InputError(self.path, self.line, problem)

    def refuse_depth(self) -> NoReturn:
        self.refuse(f"elements are nested over the limit of {MAX_DEPTH} levels.")

    def chunks(self) -> Iterator[None]:
        """Parse the file, and pause after each piece so that the caller can take what was found."""
        before = b""
        with open_text(self.path, _DECLARATION) as file:
            while text := file.read(_CHUNK):
                data = text.encode(errors="replace")
                self._feed(data, before)
                before = data
                yield
        if self._parser:
            self._feed(b"", before, last=True)
            yield

    def _feed(self, data: bytes, before: bytes, *, last: bool = False) -> None:
        while data or last:
            if self._parser is None:
                rest = data.lstrip(b" \t\r\n\xef\xbb\xbf")
                self._lines_before += data.count(b"\n", 0, len(data) - len(rest))
                if not (data := rest):
                    return
                self._begin()
            try:
                self._fed += len(data)
                self._parser.Parse(data, last)
            except ExpatError as error:
                rest = (before + data)[self._parser.ErrorByteIndex - self._fed :]
                if error.code != _SECOND_ROOT or not rest.startswith(b"<"):
                    self.refuse(f"this is not well-formed XML ({ErrorString(error.code)}).")
                data, self._lines_before, self._parser = rest, self.line - 1, None
                continue
            if self._fed - self._parser.CurrentByteIndex > MAX_LINE:
                self.refuse(f"a tag or comment is over the limit of {MAX_LINE:,} bytes.")
            return

    def _begin(self) -> None:
        self._parser = parser = ParserCreate("utf-8")
        self._fed = 0
        parser.buffer_text = True
        parser.StartElementHandler, parser.EndElementHandler = self.start, self.end
        parser.CharacterDataHandler = self.characters
        parser.EntityDeclHandler = parser.SkippedEntityHandler = self._entity

    def _entity(self, name: str, *details: object) -> None:
        self.refuse(f"entities such as {name!r} are not read; write out their text.")


@dataclass(slots=True)
class Element:
    """An XML element with its attributes, its own text and the elements inside it."""

    name: str
    attributes: dict[str, str]
    line: int
    text: str = ""
    children: list["Element"] = field(default_factory=list)

    def get(self, attribute: str) -> str:
        """Return an attribute's value, or an empty string."""
        return self.attributes.get(attribute, "")

    def all(self, name: str) -> list["Element"]:
        """Return the children of that name."""
        return [child for child in self.children if child.name == name]


class _Elements(XmlReader):
    def __init__(self, path: str | Path, names: Container[str]) -> None:
        super().__init__(path)
        self.names = names
        self.open: list[Element] = []
        self.done: list[Element] = []

    def start(self, name: str, attributes: dict[str, str]) -> None:
        self.depth += 1
        if self.depth > MAX_DEPTH:
            self.refuse_depth()
        element = Element(name, attributes, self.line)
        if self.open:
            self.open[-1].children.append(element)
        if self.open or name in self.names:
            self.open.append(element)
        else:
            self.done.append(element)

    def end(self, name: str) -> None:
        self.depth -= 1
        if self.open:
            element = self.open.pop()
            if not self.open:
                self.done.append(element)

    def characters(self, text: str) -> None:
        if self.open:
            self.open[-1].text += text
            if len(self.open[-1].text) > MAX_LINE:
                self.refuse(f"an element's text is over the limit of {MAX_LINE:,} characters.")


def read_elements(path: str | Path, names: Container[str]) -> Iterator[Element]:
    """Yield each element of these `names` whole, and each one outside of them as its bare tag."""
    reader = _Elements(path, names)
    for _ in reader.chunks():
        yield from reader.done
        reader.done.clear()
