"""A column of strings inside an array file."""

from bisect import bisect_left
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cached_property, partial

import numpy as np

from graphwsd.base.arrays import Array

_END = "\0"
_FEW_SEARCHES = 2000


class Strings:
    """Strings by position, decoded on demand; `positions` finds them by value."""

    def __init__(self, arrays: Mapping[str, Array], name: str) -> None:
        self._bytes = arrays[f"{name}.bytes"].data
        self._start = arrays[f"{name}.start"].data

    @staticmethod
    def pack(name: str, strings: Iterable[str]) -> dict[str, Array]:
        """The two arrays that `Strings(arrays, name)` reads."""
        text = "".join(string.replace(_END, "") + _END for string in strings)
        data = np.frombuffer(text.encode(), np.uint8)
        start = np.concatenate([[0], np.flatnonzero(data == 0) + 1]).astype(np.uint32)
        return {f"{name}.bytes": data, f"{name}.start": start}

    def __len__(self) -> int:
        return len(self._start) - 1

    def __getitem__(self, position: int) -> str:
        return str(self._bytes[self._start[position] : self._start[position + 1] - 1], "utf-8")

    def __iter__(self) -> Iterator[str]:
        return iter(str(self._bytes, "utf-8").split(_END)[:-1])

    @cached_property
    def positions(self) -> dict[str, int]:
        return dict(zip(self, range(len(self)), strict=True))


class SortedStrings(Strings):
    """Strings in ascending order.

    Decoding all of WordNet's words takes a fifth of a short command's time. So the first searches
    bisect the file's bytes, and the faster tables are built only for a text that needs many.
    """

    def __init__(self, arrays: Mapping[str, Array], name: str) -> None:
        super().__init__(arrays, name)
        self._searches = 0
        #: Returns a string's position, or `None`.
        self.find: Callable[[str], int | None] = self._find
        #: Returns the position of the first string that is not less than this one.
        self.place: Callable[[str], int] = self._place

    def _place(self, string: str) -> int:
        self._searches += 1
        if self._searches == _FEW_SEARCHES:
            self.find, self.place = self.positions.get, partial(bisect_left, list(self.positions))
        return bisect_left(self, string)

    def _find(self, string: str) -> int | None:
        at = self._place(string)
        return at if at < len(self) and self[at] == string else None
