"""Adding a line to an edits file, and taking one out. The file is replaced whole, under a lock."""

import re
from collections.abc import Callable
from pathlib import Path

from graphwsd.base.errors import UsageError
from graphwsd.base.storage import building, replacing
from graphwsd.edits.reading import changes_of, read_text
from graphwsd.edits.syntax import field
from graphwsd.lexicon import Lexicon
from graphwsd.text.readers.plain import from_text
from graphwsd.text.tokens import spans

_REACH = 4  # tokens on each side of a word that make its phrase


def correction(
    lexicon: Lexicon, text: str, start: int, end: int, key: str | None, *, always: bool
) -> str:
    """Return the line which says that a word of a text has this sense, or none."""
    if not (word := " ".join(text[start:end].split())):
        raise UsageError(f"The text has no word from {start} to {end}.")
    if key is None:
        return f"none {field(word)}"
    if lexicon.sense_keys.search(key) is None:
        raise UsageError(f"Unknown sense key {key!r}; `graphwsd senses WORD` lists them.")
    sentence = next(
        each
        for each in from_text(text).sentences
        if each.end > start or each.end >= len(text.rstrip())
    )
    tokens = list(zip(*spans(sentence.text, sentence.start), strict=True))
    before = [token for token, _, stop in tokens if stop <= start][-_REACH:]
    after = [token for token, first, _ in tokens if first >= end][:_REACH]
    before, after = ([each for each in side if each.isalnum()] for side in (before, after))
    if always or all(each.lower() in ("a", "an", "the", word.lower()) for each in before + after):
        return f"prefer {field(key)}"
    return f"{field(key)} | | {' '.join([*before, re.sub('[|;]', ' ', word), *after])}"


def stated(path: Path) -> list[str]:
    """Return the lines of a file that say something."""
    lines = (line.strip() for line in _lines(path))
    return [line for line in lines if line and not line.startswith("#")]


def add_line(path: Path, lexicon: Lexicon, line: str) -> None:
    """A correction of the same word in the same phrase, or an earlier preference, gives way."""
    _change(
        path, lexicon, lambda lines: [*(x for x in lines if _subject(x) != _subject(line)), line]
    )


def remove_line(path: Path, lexicon: Lexicon, line: str) -> None:
    def without(lines: list[str]) -> list[str]:
        if line not in map(str.strip, lines):
            raise UsageError("The edits file has no such line; it may have been changed meanwhile.")
        return [each for each in lines if each.strip() != line]

    _change(path, lexicon, without)


def _subject(line: str) -> str:
    """A line as `correction` writes it, without the part of its key that chooses the sense."""
    return re.sub(r"^((?:prefer )?[^\s%]+%\d):\S+", r"\1", line.strip()).replace("%5", "%3")


def _lines(path: Path) -> list[str]:
    text = read_text(path).rstrip("\r\n") if path.exists() else ""
    return re.split(r"\r\n?|\n", text) if text else []


def _change(path: Path, lexicon: Lexicon, change: Callable[[list[str]], list[str]]) -> None:
    with building(path := path.resolve()):
        text = "".join(f"{line}\n" for line in change(_lines(path)))
        changes_of(text, path.name, lexicon)  # a file that would not apply is never written
        with replacing(path) as file:
            file.write(text.encode())
