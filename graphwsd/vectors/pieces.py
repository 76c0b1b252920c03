"""Cutting words into the pieces that a transformer reads, and long sentences into windows."""

from collections.abc import Callable, Sequence
from functools import lru_cache

import numpy as np

from graphwsd.base.arrays import Floats, Ints, starts

WORD_PIECES = 8  #: the most that one word keeps
WINDOW = 160  #: pieces; MiniLM was trained on 128 and blurs much beyond
MARGIN = 32  #: the pieces of context that a window keeps on each side of the words it answers


class Pieces:
    """`tokenizer` is the text of a `tokenizer.json`."""

    def __init__(self, tokenizer: str) -> None:
        from tokenizers import Tokenizer

        self._tokenizer = Tokenizer.from_str(tokenizer).compile()
        self.open, self.close = self._tokenizer.encode("", padding=None).ids
        self._word = lru_cache(100_000)(self._cut)

    def __call__(self, words: Sequence[str]) -> tuple[list[int], Ints]:
        """Return the pieces of all the words, and where each word's start."""
        pieces = list(map(self._word, words))
        return [piece for word in pieces for piece in word], starts(list(map(len, pieces)))

    def _cut(self, word: str) -> list[int]:
        """At least one, so that every word has a vector. `[SEP]` in a text is only text."""
        encoding = self._tokenizer.encode(
            word, add_special_tokens=False, encode_special_tokens=True, padding=None
        )
        return encoding.ids[:WORD_PIECES] or [self.close]


def in_windows(size: int, run: Callable[[slice], Floats]) -> Floats:
    """Return a row for each of `size` pieces, given what makes the rows of one window."""
    if size <= WINDOW:
        return run(slice(size))
    step, parts = WINDOW - 2 * MARGIN, []
    for first in range(0, size, step):
        left = max(0, min(first - MARGIN, size - WINDOW))
        parts.append(run(slice(left, left + WINDOW))[first - left : first - left + step])
    return np.concatenate(parts)
