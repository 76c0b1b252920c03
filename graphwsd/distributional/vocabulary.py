"""A corpus as a stream of numbers: each unit has one, and so has each kind of break."""

from collections.abc import Container, Iterable

import numpy as np

from graphwsd.base.arrays import Bools, Ints

#: A break is also a break of each lower kind.
SENTENCE, PARAGRAPH, DOCUMENT = range(3)
FIRST_UNIT = 3

#: The breaks among units that are still strings. No reader leaves these inside a token.
BREAKS = ("\x1f", "\x1e", "\x1d")


class Vocabulary(dict[str, int]):
    """Numbers units in the order in which they are first asked for."""

    def __init__(self) -> None:
        super().__init__({mark: number for number, mark in enumerate(BREAKS)})
        self.units = list(BREAKS)

    def __missing__(self, unit: str) -> int:
        self[unit] = number = len(self.units)
        self.units.append(unit)
        return number

    def numbers(self, units: Iterable[str]) -> Ints:
        return np.fromiter(map(self.__getitem__, units), np.int32)


class Membership:
    """Which numbers of a growing vocabulary stand for one of some units."""

    def __init__(self, vocabulary: Vocabulary, units: Container[str]) -> None:
        self._vocabulary, self._units = vocabulary, units
        self._flags = np.empty(0, bool)

    def of(self, numbers: Ints) -> Bools:
        if new := self._vocabulary.units[len(self._flags) :]:
            flags = np.fromiter(map(self._units.__contains__, new), bool)
            self._flags = np.concatenate([self._flags, flags])
        return self._flags.take(numbers)
