"""Gathering the prose of a marked-up file, with the place in the file of each character."""

import re
from array import array
from dataclasses import replace

from graphwsd.base.errors import InputError
from graphwsd.base.files import open_text
from graphwsd.text.document import CODE, Placement, Sentence
from graphwsd.text.sentences import split_sentences

MAX_CHARACTERS = 50_000_000  #: of a marked-up file, which is parsed whole

_WHITE_SPACE = str.maketrans("\t\n\r\f", "    ")


def read_whole(path: str, declaration: re.Pattern[bytes] | None = None) -> str:
    with open_text(path, declaration) as file:
        text = file.read(MAX_CHARACTERS + 1)
    if len(text) > MAX_CHARACTERS:
        raise InputError(path, None, f"it is over the limit of {MAX_CHARACTERS:,} characters.")
    return text


class Prose:
    """A parser adds pieces of text and ends paragraphs; finished sentences pile up for `take`."""

    def __init__(self) -> None:
        self._sentences: list[Sentence] = []
        self._count = self._paragraph = 0
        self._clear()

    def _clear(self) -> None:
        self._text: list[str] = []
        self._prose: list[str] = []
        self._starts, self._ends = array("i"), array("i")

    def add(self, text: str, start: int, end: int, *, code: bool = False) -> None:
        """Add the text that the file has from `start` to `end`, as it stands or as an entity."""
        if len(text) == end - start:
            self._starts.extend(range(start, end))
            self._ends.extend(range(start + 1, end + 1))
        else:
            text = text[: end - start]  # offsets in the text must not outrun those in the file
            self._starts.extend([start] * len(text))
            self._ends.extend([end] * len(text))
        self._text.append(text.translate(_WHITE_SPACE))
        self._prose.append(CODE * len(text) if code else self._text[-1])

    def line_break(self, start: int) -> None:
        """Add a line end that a reader of the page sees. It ends a sentence as in plain text."""
        self.add(" ", start, start + 1)
        self._text[-1] = self._prose[-1] = "\n"

    def end_paragraph(self) -> None:
        text, before = "".join(self._text), self._count
        for sentence in split_sentences(["".join(self._prose)]) if text.strip() else ():
            own = slice(sentence.start, sentence.start + len(sentence.text))
            markup = Placement(self._starts[own], self._ends[own], sentence.text)
            place = {"index": self._count, "start": markup.starts[0], "paragraph": self._paragraph}
            self._sentences.append(replace(sentence, text=text[own], markup=markup, **place))  # type: ignore[arg-type]
            self._count += 1
        self._paragraph += self._count > before
        self._clear()

    def take(self) -> list[Sentence]:
        """Return the sentences that have been finished since the last call."""
        sentences, self._sentences = self._sentences, []
        return sentences
