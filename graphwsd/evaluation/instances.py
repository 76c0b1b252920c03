"""The instances of a test set, and the subsets by which scores are broken down."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

import numpy as np

from graphwsd.base.arrays import Bools, Floats, Ints
from graphwsd.base.errors import UsageError, unknown
from graphwsd.lexicon import Lexicon, Sense
from graphwsd.lexicon.references import part_of_speech
from graphwsd.text.document import Token
from graphwsd.text.keys import Keys, names_sense, names_synset

BREAKDOWNS = ("set", "pos", "polysemy", "first")

_KEY_POS = {"1": "n", "2": "v", "3": "a", "4": "r", "5": "a"}
_POLYSEMY = {
    "1 sense": (1, 1),
    "2-3 senses": (2, 3),
    "4-6 senses": (4, 6),
    "7-10 senses": (7, 10),
    "11+ senses": (11, np.inf),
}
_MOST_WORDS = 100  # that get a row each
_SET = re.compile(r"(.+)\.d\d+\.s\d+\.t\d+")
_SENTENCE = re.compile(r"(.*\bs\d+)\.t\d+")


def listed(names: str | Iterable[str]) -> list[str]:
    """The names of a list that may be typed with commas, in lower case."""
    text = names if isinstance(names, str) else ",".join(names)
    return list(dict.fromkeys(text.lower().replace(",", " ").split()))


def parts_of_speech(names: str | Iterable[str]) -> list[str]:
    return list(map(part_of_speech, listed(names)))


def breakdowns(names: str | Iterable[str]) -> list[str]:
    for name in (found := listed(names)):
        if name not in (*BREAKDOWNS, "all", "none"):
            raise unknown("breakdown", name, (*BREAKDOWNS, "all", "none"))
    return list(BREAKDOWNS) if "all" in found else [name for name in found if name != "none"]


class InText(NamedTuple):
    """Where an instance stands: it is `tokens[first:stop]`."""

    tokens: Sequence[Token]
    first: int
    stop: int


@dataclass(frozen=True)
class Instances:
    """Gold keys, and a column for each property. `lexicon` is called only when it is needed."""

    gold: Keys
    lexicon: Callable[[], Lexicon]
    #: The first sense of each instance, where that is not the lexicon's: see `without_counts`.
    first_senses: Keys | None = None
    #: For tagged examples, whose labels may be no senses, each instance's word, such as `plant.n`.
    words: Mapping[str, str] | None = None
    occurrences: Mapping[str, InText] | None = None  #: a key file alone has none

    def __len__(self) -> int:
        return len(self.gold)

    def only(self, pos: Iterable[str] = (), polysemous: bool = False) -> "Instances":
        """Those of some parts of speech, or of words with several senses."""
        kept = np.ones(len(self), bool)
        if pos := list(pos):
            kept &= np.isin(self.pos, pos)
        if polysemous:
            kept &= self.polysemy > 1
        if not kept.any():
            raise UsageError("No instance is left to score; drop --pos or --polysemous.")
        gold = {id: keys for (id, keys), keep in zip(self.gold.items(), kept, strict=True) if keep}
        return self if kept.all() else replace(self, gold=gold)

    def credits(self, keys: Keys) -> Floats:
        """The share of each instance's answers that are among its gold keys; NaN without any."""

        def right(answer: str, gold: list[str]) -> bool:
            if answer in gold:
                return True
            # Two keys of one synset are different senses, but its name stands for any of them.
            loose = [each for each in gold if names_synset(each) or names_synset(answer)]
            if not loose:
                return False
            synset, *synsets = map(self.lexicon().find_synset, [answer, *loose])
            return synset is not None and synset in synsets

        return np.array(
            [
                sum(right(answer, gold) for answer in given) / len(given)
                if (given := keys.get(id))
                else np.nan
                for id, gold in self.gold.items()
            ]
        )

    def tallies(self, credit: Floats, members: Bools | slice = slice(None)) -> Floats:
        """Sum several systems' `credits` by sentence, as `statistics` takes them."""
        _, sentence = np.unique(self.sentence[members], return_inverse=True)
        sums = [
            [np.bincount(sentence, np.nan_to_num(own)), np.bincount(sentence, 2 - np.isnan(own))]
            for own in credit[:, members]
        ]
        return np.ascontiguousarray(np.transpose(sums, (2, 0, 1)))

    def subsets(self, by: Iterable[str]) -> Iterator[tuple[str, str, Bools]]:
        """The breakdown, name and members of `all` and of each other subset that has any."""
        yield "all", "all", np.ones(len(self), bool)
        for breakdown in by:
            parts = self._parts(breakdown).items()
            yield from ((breakdown, name, members) for name, members in parts if members.any())

    def _parts(self, breakdown: str) -> dict[str, Bools]:
        if breakdown == "set" and self.words:  # each word of a sample is a set of its own
            words = np.array([self.words[id] for id in self.gold])
            names = np.unique(words).tolist()
            return {name: words == name for name in names} if 1 < len(names) <= _MOST_WORDS else {}
        if breakdown == "pos" and self.words and len(set(self.pos)) == 1:
            return {}
        if breakdown == "set":
            sets = [found[1] if (found := _SET.fullmatch(id)) else "" for id in self.gold]
            return {name: np.array(sets) == name for name in dict.fromkeys(sets) if name}
        if breakdown == "pos":
            return {pos: np.array(self.pos) == pos for pos in "nvar"}
        if breakdown == "polysemy":
            senses = self.polysemy
            return {name: (a <= senses) & (senses <= b) for name, (a, b) in _POLYSEMY.items()}
        return {"gold first": self.first, "gold not first": ~self.first & (self.polysemy > 0)}

    @cached_property
    def sentence(self) -> Ints:
        """A number that the instances of one sentence share, as far as their ids tell."""
        numbers: dict[str, int] = {}
        names = (found[1] if (found := _SENTENCE.fullmatch(id)) else id for id in self.gold)
        return np.array([numbers.setdefault(name, len(numbers)) for name in names])

    @cached_property
    def pos(self) -> list[str]:
        """Empty for a user's own label."""
        if self.words:
            return [self.words[id][-1] for id in self.gold]
        return [self._pos(keys[0]) for keys in self.gold.values()]

    def _pos(self, reference: str) -> str:
        if (pos := _KEY_POS.get(reference.partition("%")[2][:1])) is not None:
            return pos
        if names_sense(reference):
            lexicon = self.lexicon()
            if (synset := lexicon.find_synset(reference)) is not None:
                return chr(lexicon.synset_pos[synset])
        return ""

    @cached_property
    def polysemy(self) -> Ints:
        """How many senses the word has; 0 where the lexicon lacks its gold keys."""
        lexicon = self.lexicon()
        sizes = np.diff(lexicon.sense_start)[lexicon.sense_word]
        return np.array([sizes[senses[0].index] if senses else 0 for senses in self._senses])

    @cached_property
    def first(self) -> Bools:
        """Whether the word's first sense is among the gold ones."""
        if (known := self.first_senses) is not None:
            return np.array([known.get(id, [""])[0] in keys for id, keys in self.gold.items()])
        return np.array([any(sense.number == 1 for sense in senses) for senses in self._senses])

    @cached_property
    def _senses(self) -> list[list[Sense]]:
        lexicon = self.lexicon()
        numbers = lexicon.sense_keys.positions
        return [
            [Sense(lexicon, numbers[key]) for key in keys if key in numbers]
            for keys in self.gold.values()
        ]
