"""The fields of a line of an edits file. `docs/edits.md` describes the lines."""

import json
import re
from collections.abc import Sequence
from itertools import pairwise
from typing import Any, NamedTuple

_FIELD = re.compile(r"\s*(?:([A-Za-z]+)=)?")
_BARE = re.compile(r"(?:[^\s|,]|,(?=\d))+")
_CURLY = re.compile(r"[“„'‘]([^“”'‘’|]+)[”“'’](?![^\s,|])")
_PLAIN = re.compile(r"[^\s|,\"“„'‘#/\[=][^\s|,=]*")
_DECODER = json.JSONDecoder()


class LineError(Exception):
    """What is wrong with a line. The reader adds the file and the line's number."""


class Line(NamedTuple):
    words: list[str]
    settings: dict[str, Any]  #: written as `name=value`
    texts: list[str]  #: what stands after each `|`
    commas: list[int]  #: how many words from the end each comma between words stands

    @classmethod
    def of(cls, text: str) -> "Line":
        line, at = cls([], {}, [], []), 0
        while (field := _FIELD.match(text, at)) and (field[1] or text[field.end() :].strip()):
            name, at = field[1], field.end()
            if not name and text[at] == ",":
                line.commas.append(len(line.words))
                at += 1
                continue
            if not name and text.startswith(("#", "|", "//"), at):
                line.texts.extend(text[at + 1 :].split("|") if text[at] == "|" else [])
                break
            value, at = _value(text, at, named=bool(name))
            if name:
                line.settings[name.lower()] = value
            else:
                line.words.append(value)
        line.commas[:] = [len(line.words) - before for before in line.commas]
        return line

    def items(self, last: int = 0) -> list[str]:
        """Return the words, without the `last` ones, as the items between commas."""
        size = len(self.words)
        cuts = [0, *(size - each for each in self.commas if each >= last), size - last]
        items = (" ".join(" ".join(self.words[a:b]).split()) for a, b in pairwise(cuts))
        return [*filter(None, items)]

    def setting(self, name: str, default: str) -> str:
        if not isinstance(value := self.settings.get(name, default), str):
            raise LineError(f"{name}= takes text, not a list.")
        return value

    def listed(self, name: str, default: Sequence[str]) -> list[str]:
        value = self.settings.get(name, default)
        values = [value] if isinstance(value, str) else list(value)
        if not all(isinstance(each, str) for each in values):
            raise LineError(f'{name}= takes a list of texts, as in ["one", "two"].')
        return "\n".join(values).splitlines()


def _value(text: str, at: int, *, named: bool) -> tuple[Any, int]:
    if text.startswith('"', at) or (named and text.startswith("[", at)):
        try:
            value, end = _DECODER.raw_decode(text, at)
            json.dumps(value, ensure_ascii=False).encode()  # an escape may be half a character
        except (ValueError, RecursionError):
            raise LineError("a quote or a list is not closed as JSON closes it.") from None
        return value, end
    if found := _CURLY.match(text, at) or _BARE.match(text, at):
        return found[found.lastindex or 0], found.end()
    raise LineError('a value is missing after "=".')


def field(value: str | Sequence[str]) -> str:
    """Return a value as `Line.of` reads it."""
    if isinstance(value, str) and _PLAIN.fullmatch(value) and value.isprintable():
        return value
    text = json.dumps(value, ensure_ascii=False)
    return text if text.isprintable() else json.dumps(value)
