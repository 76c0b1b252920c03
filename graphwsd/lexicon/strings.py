"""A column of strings inside an array file."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cached_property, partial
from itertools import count

import numpy as np

from graphwsd.base.arrays import Array, Ints, starts

_END = "\0"
_FEW_SCANS, _FEW_SEARCHES = 30, 2000


class Strings:
    """Strings by position, decoded on demand; `positions` finds them by value."""

    def __init__(self, arrays: Mapping[str, Array], name: str) -> None:
        self._bytes = arrays[f"{name}.bytes"].data
        self._start = arrays[f"{name}.start"].data
        self._scans = count()

    @staticmethod
    def pack(name: str, strings: Iterable[str]) -> dict[str, Array]:
        """The two arrays that `Strings(arrays, name)` reads."""
        text = "".join(string.replace(_END, "") + _END for string in strings)
        data = np.frombuffer(text.encode(), np.uint8)
        start = np.concatenate([[0], np.flatnonzero(data == 0) + 1]).astype(np.uint32)
        return {f"{name}.bytes": data, f"{name}.start": start}

    def rearranged(self, name: str, rows: Ints, more: Iterable[str]) -> dict[str, Array]:
        """Return what `pack` makes of some of these strings. Rows past their end are of `more`."""
        packed = self.pack("", more)
        data = np.concatenate([self._bytes, packed[".bytes"]])
        start = np.concatenate([self._start, packed[".start"][1:] + len(self._bytes)])
        runs = np.split(rows, np.flatnonzero(np.diff(rows) != 1) + 1) if len(rows) else []
        parts = [data[start[run[0]] : start[run[-1] + 1]] for run in runs]
        new_start = starts(np.diff(start)[rows]).astype(np.uint32)
        return {f"{name}.bytes": np.concatenate([data[:0], *parts]), f"{name}.start": new_start}

    def __len__(self) -> int:
        return len(self._start) - 1

    def __getitem__(self, position: int) -> str:
        return str(self._bytes[self._start[position] : self._start[position + 1] - 1], "utf-8")

    def __iter__(self) -> Iterator[str]:
        return iter(str(self._bytes, "utf-8").split(_END)[:-1])

    def search(self, string: str) -> int | None:
        """Return a string's position. For a few strings, this is quicker than `positions`."""
        if "positions" in vars(self) or next(self._scans) > _FEW_SCANS:
            return self.positions.get(string)
        at = self._text.find(f"{_END}{string}{_END}".encode(errors="replace"))
        return None if at < 0 or _END in string else bisect_left(self._start, at)

    def common_run(self, first: int, other: "Strings", other_first: int) -> int:
        """Return how many strings from a position on are those of another column from one."""
        ours = np.asarray(self._bytes)[self._start[first] :]
        theirs = np.asarray(other._bytes)[other._start[other_first] :]
        most, size = min(len(ours), len(theirs)), 256
        while size < most and np.array_equal(ours[:size], theirs[:size]):
            size *= 8
        size = min(size, most)
        same = np.append(ours[:size] == theirs[:size], False).argmin()
        return bisect_right(self._start, self._start[first] + same) - 1 - first

    @cached_property
    def _text(self) -> bytes:
        return _END.encode() + self._bytes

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
        #: Returns the string at a position.
        self.at: Callable[[int], str] = self.__getitem__

    def begins(self, prefix: str) -> bool:
        """Tell whether any string begins so."""
        at = self.place(prefix)
        return at < len(self) and self.at(at).startswith(prefix)

    def _place(self, string: str) -> int:
        self._searches += 1
        if self._searches == _FEW_SEARCHES:
            self.at = (decoded := list(self.positions)).__getitem__
            self.find, self.place = self.positions.get, partial(bisect_left, decoded)
        return bisect_left(self, string)

    def _find(self, string: str) -> int | None:
        at = self._place(string)
        return at if at < len(self) and self[at] == string else None
