"""Reading the usage notes, and finding the note of a lexicon's sense.

A line of a file in `data/usage` is `sense key | frequency | phrase; phrase | topic words`. In place
of the key, `none:word.pos` marks the uses of a word that WordNet has no sense for.
"""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np

from graphwsd.base.arrays import Array, Bools, Floats, Ints
from graphwsd.base.errors import InputError
from graphwsd.base.files import open_text
from graphwsd.base.storage import SHIPPED, cached, recipe_digest
from graphwsd.lexicon import Lexicon
from graphwsd.lexicon.strings import Strings

FOLDER = SHIPPED / "usage"
NONE = "none:"
SMOOTHING = 0.7  #: added to each frequency, so that no sense is ruled out

_UNKNOWN_FREQUENCY = 10  # of a sense that another wordnet or a user has added to a word with notes
_LINE = re.compile(
    rf"\s*([^\s|%]+%\d:\d\d:\d\d:[^\s|]*|{NONE}[^\s|]+\.[nvar])\s*\|\s*(100|\d\d?)\s*"
    r"\|\s*([^|\s][^|]*)\|([^|]*)"
)


class UsageNote(NamedTuple):
    """What a language model wrote about the use of one sense.

    Attributes:
        key: The sense key.
        frequency: Of 100 uses of the word in today's written English, how many have this sense.
        phrases: Typical phrases with the word in this sense.
        topics: Words that occur near this sense, and not near the word's others.
    """

    key: str
    frequency: int
    phrases: list[str]
    topics: list[str]


def files(folder: Path | None = None) -> list[Path]:
    return sorted((folder or FOLDER).glob("*.txt"))


def read_notes(folder: Path | None = None) -> Iterator[tuple[UsageNote, str]]:
    """Yield each note with its line. A malformed or repeated one is an error."""
    seen: set[str] = set()
    for path in files(folder):
        with open_text(path) as file:
            for number, line in enumerate(file, 1):
                if not line.strip() or line.startswith("#"):
                    continue
                if not (note := _parse(line)):
                    problem = "a note is `sense key | 0 to 100 | phrase; phrase | topic words`."
                    raise InputError(path, number, problem)
                if note.key in seen:
                    raise InputError(path, number, f"{note.key} has a note already.")
                seen.add(note.key)
                yield note, line


def _parse(line: str) -> UsageNote | None:
    if not (match := _LINE.fullmatch(line)):
        return None
    key, frequency, phrases, topics = match.groups()
    listed = [phrase for each in phrases.split(";") if (phrase := each.strip())]
    return UsageNote(key.lower(), int(frequency), listed, topics.split())


class UsageNotes:
    """The notes of a lexicon's senses, matched by sense key."""

    def __init__(self, lexicon: Lexicon) -> None:
        self.lexicon = lexicon
        #: Names the lexicon and the notes' files, for keys of caches.
        self.key = f"{lexicon.digest} {recipe_digest(files())}"
        arrays = cached("usage-notes", self.key, self._build)
        self._lines = Strings(arrays, "lines")
        self.senses: Ints = arrays["senses"]  #: those that have a note
        self.covered: Bools = arrays["covered"]  #: for each word, whether most of its senses have
        self.frequency: Floats = arrays["frequency"]  #: for each sense
        self.lacking: Ints = arrays["lacking"]  #: for each word, its uses in 100 without a sense
        self.skipped = int(arrays["skipped"])  #: the notes whose sense the lexicon lacks

    def __getitem__(self, sense: int) -> UsageNote | None:
        return _parse(self._lines[sense])

    def items(self) -> Iterator[tuple[int, UsageNote]]:
        return ((sense, note) for sense in self.senses.tolist() if (note := self[sense]))

    def _build(self) -> dict[str, Array]:
        lexicon, skipped = self.lexicon, 0
        lines = [""] * len(lexicon.sense_keys)
        frequency = np.full(len(lines), _UNKNOWN_FREQUENCY, np.float32)
        lacking = np.zeros(len(lexicon.words), np.int32)
        for note, line in read_notes():
            if (sense := lexicon.sense_keys.positions.get(note.key)) is not None:
                lines[sense], frequency[sense] = line, note.frequency
            elif not note.key.startswith(NONE):
                skipped += 1
            elif (word := lexicon.words.positions.get(note.key.removeprefix(NONE))) is not None:
                lacking[word] = note.frequency
        senses = np.flatnonzero(list(map(bool, lines)))
        written = np.bincount(lexicon.sense_word[senses], minlength=len(lexicon.words))
        return Strings.pack("lines", lines) | {
            "senses": senses,
            "covered": 2 * written > np.diff(lexicon.sense_start),
            "frequency": frequency,
            "lacking": lacking,
            "skipped": np.array(skipped),
        }
