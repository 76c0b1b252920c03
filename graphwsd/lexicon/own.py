"""What a user has said about usage: notes of their own, and spellings that get no sense."""

import json
import re
from collections.abc import Mapping
from typing import NamedTuple, Self

import numpy as np

from graphwsd.base.arrays import Array

#: Before a word such as `slack.n`, in place of a sense key: the uses that the lexicon lacks.
NONE = "none:"
COLUMN = "own_usage"  #: which a lexicon has only if there is any


class OwnNote(NamedTuple):
    frequency: int | None = None  #: of 100 uses of the word
    phrases: tuple[str, ...] = ()
    topics: tuple[str, ...] = ()

    @classmethod
    def of(cls, frequency: int | None, phrases: str, topics: str) -> Self:
        """Make one of phrases between semicolons or commas, and of topic words."""
        listed = (" ".join(each.split()) for each in re.split("[;,|]", phrases))
        words = topics.replace("|", " ").replace(",", " ").split()
        return cls(
            frequency, tuple(dict.fromkeys(filter(None, listed))), tuple(dict.fromkeys(words))
        )


class OwnUsage(NamedTuple):
    notes: Mapping[str, OwnNote] = {}  #: by sense key
    no_sense: frozenset[str] = frozenset()

    @classmethod
    def read(cls, arrays: Mapping[str, Array]) -> Self:
        if COLUMN not in arrays:
            return cls()
        notes, spellings = json.loads(arrays[COLUMN].tobytes())
        own = {key: OwnNote(share, tuple(a), tuple(b)) for key, (share, a, b) in notes}
        return cls(own, frozenset(spellings))

    def arrays(self) -> dict[str, Array]:
        data = json.dumps([sorted(self.notes.items()), sorted(self.no_sense)]).encode()
        return {COLUMN: np.frombuffer(data, np.uint8)} if any(self) else {}
