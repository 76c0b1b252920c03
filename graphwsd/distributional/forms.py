"""Raw text to numbered word forms, in array operations rather than token by token.

A form is a run of letters and digits, in lower case, less a final `'s`. It may hold a single `-`,
`_` or `'` (*well-known*, *don't*), `.` or `,` between digits, and `.` between initials. A sentence
ends at `.`, `!` or `?`, unless that follows an initial or a title; a paragraph at an empty line.
"""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from functools import lru_cache

import numpy as np

from graphwsd.base.arrays import Array, Ints
from graphwsd.distributional.vocabulary import (
    BREAKS,
    DOCUMENT,
    PARAGRAPH,
    SENTENCE,
    Membership,
    Vocabulary,
)

CHUNK = 1 << 18  #: characters at a time: few enough for the arrays to stay in the processor's cache

_ABBREVIATIONS = frozenset(
    {*"bcdefghjklmnopqrstuvwxyz", "mr", "mrs", "ms", "dr", "prof", "st", "jr", "sr", "vs"}
)
_WIDE = re.compile(r"[^\x00-\x7f]+")
_PLAIN = {"’": "'", "‐": "-", "‑": "-", "\xad": "", "。": ". ", "…": ". ", "\u2029": "\n\n"}

_LETTER = ord("0")  # after translation, a byte belongs to a word if it is at least this
_UNDERSCORE = b"/"  # so the underscore, which counts only inside a word, moves below it
_SLOT_BITS = 19
_MASKS = np.array([(1 << 8 * size) - 1 for size in range(9)], np.uint64)


def _translation() -> bytes:
    kept = "'-.,!\n" + "".join(BREAKS)
    changed = {"?": "!", "_": _UNDERSCORE.decode()}
    narrow = (
        c.lower() if c.isalnum() or c in kept else changed.get(c, " ") for c in map(chr, range(128))
    )
    return "".join(narrow).encode() + bytes(range(128, 256))


_TRANSLATION = _translation()


@lru_cache(1 << 16)
def _wide_letters(run: str) -> str:
    return "".join(
        _PLAIN.get(c, c if unicodedata.category(c)[0] in "LMN" else " ") for c in run.lower()
    )


class Forms:
    """Numbers the forms of a text in a vocabulary.

    A direct-mapped table, keyed by a form's own bytes, stands in front of the vocabulary. Only
    the few forms that miss it become Python objects.
    """

    def __init__(self, vocabulary: Vocabulary) -> None:
        self._vocabulary = vocabulary
        self._abbreviations = Membership(vocabulary, _ABBREVIATIONS)
        self._heads, self._tails = np.zeros((2, 1 << _SLOT_BITS), np.uint64)
        self._numbers = np.zeros(1 << _SLOT_BITS, np.int32)

    def read(self, pieces: Iterable[str]) -> Iterator[Ints]:
        """The numbers of a text that comes in pieces, cut anywhere. It may hold `BREAKS`."""
        held: list[str] = []
        size = 0
        for piece in pieces:
            held.append(piece)
            size += len(piece)
            if size >= CHUNK:
                text = "".join(held)
                # The last word may go on in the next piece, and so may the space after it.
                cut = max(map(text.rstrip().rfind, " \t\r\n")) + 1 or len(text)
                yield self.numbers(text[:cut])
                held, size = [text[cut:]], 0
        yield self.numbers("".join(held))

    def numbers(self, text: str) -> Ints:
        if not text.isascii():
            text = _WIDE.sub(lambda run: _wide_letters(run[0]), unicodedata.normalize("NFC", text))
        if "\r" in text:
            text = text.replace("\r\n", "\n").replace("\r", "\n")
        raw = b" " + text.encode().translate(_TRANSLATION) + b" " * 16
        data = np.frombuffer(raw, np.uint8)

        inside = data >= _LETTER
        at = np.flatnonzero(~inside & (data != ord(" ")))
        mark, before, after = data[at], data[at - 1], data[at + 1]
        joins = (before >= _LETTER) & (after >= _LETTER) & (mark >= ord("'"))
        numeric = (mark == ord(".")) | (mark == ord(","))
        initials = (mark == ord(".")) & (np.maximum(data[at - 2], data[at + 2]) < _LETTER)
        joins &= ~numeric | (np.maximum(before, after) <= ord("9")) | initials
        clitic = joins & (mark == ord("'")) & (after == ord("s")) & (data[at + 2] < _LETTER)
        inside[at[joins & ~clitic]] = True
        inside[at[clitic] + 1] = False
        bounds = np.flatnonzero(inside[1:] != inside[:-1]) + 1
        first, stop = bounds[::2].copy(), bounds[1::2].copy()
        numbers = self._look_up(raw, first, stop)

        place = np.searchsorted(first, at)
        kind = np.full(len(at), -1, np.int32)
        kind[((mark == ord(".")) | (mark == ord("!"))) & (after < _LETTER)] = SENTENCE
        dots = np.flatnonzero((mark == ord(".")) & inside[at - 1])
        kind[dots[self._abbreviations.of(numbers[place[dots] - 1])]] = -1
        kind[dots[(data[at[dots] - 2] == ord(".")) & (before[dots] > ord("9"))]] = -1  # U.S.
        lines = np.flatnonzero(mark == ord("\n"))
        kind[lines[1:][np.diff(place[lines]) == 0]] = PARAGRAPH
        for each in (SENTENCE, PARAGRAPH, DOCUMENT):
            kind[mark == ord(BREAKS[each])] = each
        return np.insert(numbers, place[kind >= 0], kind[kind >= 0])

    def _look_up(self, raw: bytes, first: Ints, stop: Ints) -> Ints:
        eights: Array = np.ndarray(len(raw) - 7, "<u8", raw, strides=(1,))  # one at every byte
        length = stop - first
        head = eights[first] & _MASKS.take(length, mode="clip")
        tail = np.zeros_like(head)
        long = np.flatnonzero(length > 8)
        tail[long] = eights[first[long] + 8] & _MASKS.take(length[long] - 8, mode="clip")
        mixed = (head + tail * np.uint64(0xBF58476D1CE4E5B9)) * np.uint64(0x9E3779B97F4A7C15)
        slot = (mixed >> np.uint64(64 - _SLOT_BITS)).view(np.int64)

        numbers = self._numbers.take(slot)
        wrong = (self._heads.take(slot) != head) | (self._tails.take(slot) != tail)
        missed = np.flatnonzero(wrong | (length > 16))
        spans = map(slice, first[missed].tolist(), stop[missed].tolist())
        spelt = b" ".join(map(raw.__getitem__, spans)).replace(_UNDERSCORE, b"_")
        numbers[missed] = self._vocabulary.numbers(spelt.decode().split())
        missed = missed[length[missed] <= 16]
        slot = slot[missed]
        self._heads[slot], self._tails[slot] = head[missed], tail[missed]
        self._numbers[slot] = numbers[missed]
        return numbers
