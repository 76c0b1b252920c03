"""A column of strings inside an array file."""

from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property

import numpy as np

from graphwsd.base.arrays import Array

_END = "\0"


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
