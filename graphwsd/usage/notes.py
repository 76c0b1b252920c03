"""Reading the usage notes, and finding the note of a lexicon's sense.

A line of a file in `data/usage` is `sense key | frequency | phrase; phrase | topic words`. In place
of the key, `none:word.pos` marks the uses of a word that WordNet has no sense for.
"""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple, cast

import numpy as np

from graphwsd.base.arrays import Array, Bools, Floats, Ints
from graphwsd.base.errors import InputError
from graphwsd.base.files import open_text
from graphwsd.base.storage import SHIPPED, cached, recipe_digest
from graphwsd.lexicon import Lexicon, Sense
from graphwsd.lexicon.lineage import NEW, Lineage
from graphwsd.lexicon.own import NONE, OwnNote
from graphwsd.lexicon.strings import Strings

FOLDER = SHIPPED / "usage"
SMOOTHING = 0.7  #: added to each frequency, so that no sense is ruled out

_UNKNOWN_FREQUENCY = 10  # of a sense that another wordnet has added to a word with notes
_ADDED_FREQUENCY = 50  # of one that a user has added, who would not have done so for a rare one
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
    """The notes of a lexicon's senses, matched by sense key, with what the user has added."""

    def __init__(self, lexicon: Lexicon) -> None:
        self.lexicon = lexicon
        #: Names the lexicon and the notes' files, for keys of caches.
        self.key = f"{lexicon.digest} {recipe_digest(files())}"
        self.lineage = lineage = Lineage.of(lexicon)
        self.base = UsageNotes.of(lineage.base) if lineage else self  #: which has the shipped lines
        arrays = (
            self._inherited(lineage) if lineage else cached("usage-notes", self.key, self._build)
        )
        self._lines: Strings = self.base._lines if lineage else Strings(arrays, "lines")
        self.senses: Ints = arrays["senses"]  #: those that have a shipped note
        self.covered: Bools = arrays["covered"]  #: for each word, whether most of its senses have
        self.frequency: Floats = arrays["frequency"]  #: for each sense
        self.lacking: Ints = arrays["lacking"]  #: for each word, its uses in 100 without a sense
        self.skipped = int(arrays["skipped"])  #: the notes whose sense the lexicon lacks
        self.apply = bool(self.covered.any())  #: whether the shipped notes suit this lexicon
        self.own: dict[int, OwnNote] = {}  #: the user's, by sense
        if lexicon.own_usage.notes:
            self._add_own()

    @staticmethod
    def of(lexicon: Lexicon) -> "UsageNotes":
        """Return the one that all who read with this lexicon share."""
        if not (notes := vars(lexicon).get("usage_notes")):
            notes = vars(lexicon)["usage_notes"] = UsageNotes(lexicon)
        return cast(UsageNotes, notes)

    def __getitem__(self, sense: int) -> UsageNote | None:
        """Return a sense's note. The user's phrases and topics come first."""
        note = self.shipped(sense)
        if not self.own or not (note or sense in self.own):
            return note
        own, note = self.own.get(sense, OwnNote()), note or UsageNote("", 0, [], [])
        return UsageNote(
            self.lexicon.sense_keys[sense],
            round(float(self.frequency[sense])),
            [*own.phrases, *note.phrases],
            [*own.topics, *note.topics],
        )

    def shipped(self, sense: int) -> UsageNote | None:
        sense = int(self.lineage.sense[sense]) if self.lineage else sense
        return None if sense == NEW else _parse(self._lines[sense])

    def _inherited(self, lineage: Lineage) -> dict[str, Array]:
        base, is_noted = self.base, np.zeros(len(lineage.base.sense_keys) + 1, bool)
        is_noted[base.senses] = True
        return {
            "senses": np.flatnonzero(is_noted[lineage.sense]),
            "covered": np.append(base.covered, False)[lineage.word],
            "frequency": np.append(base.frequency, np.float32(_ADDED_FREQUENCY))[lineage.sense],
            "lacking": np.append(base.lacking, 0)[lineage.word],
            "skipped": np.array(base.skipped),
        }

    def _add_own(self) -> None:
        """A word's other senses share what the user's frequencies leave."""
        lexicon = self.lexicon
        self.covered, self.frequency = self.covered.copy(), self.frequency.copy()
        self.lacking = self.lacking.copy()
        stated: dict[int, dict[int, int]] = {}
        for key, note in lexicon.own_usage.notes.items():
            if (sense := lexicon.sense_keys.search(key)) is not None:
                self.own[sense] = note
                if note.frequency is not None:
                    stated.setdefault(int(lexicon.sense_word[sense]), {})[sense] = note.frequency
            elif (word := lexicon.words.find(key.removeprefix(NONE))) is not None:
                self.lacking[word] = note.frequency or 0
        for word, shares in stated.items():
            others = [s for s in range(*lexicon.sense_start[word : word + 2]) if s not in shares]
            weights = (self.frequency if self.covered[word] else lexicon.sense_count)[
                others
            ] + SMOOTHING
            self.frequency[others] = weights / weights.sum() * max(100 - sum(shares.values()), 0)
            self.frequency[[*shares]], self.covered[word] = [*shares.values()], self.apply

    def items(self) -> Iterator[tuple[int, UsageNote]]:
        return ((sense, note) for sense in self.senses.tolist() if (note := self.shipped(sense)))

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


def sense_row(sense: Sense) -> dict[str, Any]:
    """Return a sense with its note, as `graphwsd senses` lists it."""
    synset, usage = sense.synset, UsageNotes.of(sense.lexicon)[sense.index]
    return {
        "lemma": sense.lemma,
        "pos": sense.pos,
        "number": sense.number,
        "key": sense.key,
        "synset": synset.name,
        "id": synset.id,
        "count": sense.count,
        "synonyms": synset.lemmas,
        "definition": synset.definition,
        "examples": synset.examples,
        "frequency": usage and usage.frequency,
        "phrases": usage.phrases if usage else [],
        "topics": usage.topics if usage else [],
    }
