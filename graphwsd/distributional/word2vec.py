"""word2vec's formats: a line with the two sizes, then each word and its numbers."""

import re
from collections.abc import Iterator
from functools import partial
from itertools import islice, takewhile
from pathlib import Path

import numpy as np

from graphwsd.base.arrays import Floats
from graphwsd.base.errors import GraphwsdError, InputError
from graphwsd.base.files import MAX_LINE, is_pipe, open_bytes, read_lines
from graphwsd.base.tables import is_number
from graphwsd.distributional.space import Space
from graphwsd.distributional.units import parts
from graphwsd.lexicon.strings import Strings

MAX_CELLS = 200_000_000  #: of a sparse space, whose zeros all have to be written out
_BATCH_CELLS = 1_000_000
_SIZES = re.compile(rb"\d{1,12} [1-9]\d{0,5} ?\n")
_BINARY = re.compile(rb"[\x00-\x08\x0e-\x1f]|\A\S+ [\d.e+\- ]*[\x80-\xff]")


def lines(space: Space) -> Iterator[str]:
    if space.vectors is None and len(space) * space.width > MAX_CELLS:
        raise GraphwsdError(
            f"word2vec's format writes every zero: {len(space):,} by {space.width:,} numbers are "
            f"over the limit of {MAX_CELLS:,}. Build the space with --dimensions svd:N or top:N."
        )
    yield f"{len(space)} {space.width}\n"
    numbers = " %.9g" * space.width + "\n"  # nine digits give back the same 32-bit float
    step = -(-_BATCH_CELLS // space.width)
    for first in range(0, len(space), step):
        rows = np.arange(first, min(first + step, len(space)))
        for row, vector in zip(rows.tolist(), space.dense(rows).tolist(), strict=True):
            yield space.units[row] + numbers % tuple(vector)


def read(path: str | Path) -> Space:
    """Read word2vec's text or binary format, or GloVe's. Of a repeated word, the first stands."""
    head = b""
    if str(path) != "-" and not is_pipe(path):  # a pipe cannot be read twice, and is taken as text
        with open_bytes(path) as file:
            head = file.peek()
    sizes = _SIZES.match(head)
    binary = sizes and _BINARY.search(head[sizes.end() :][:4096])  # bytes that no text number has
    units: dict[str, None] = {}
    numbers = bytearray()
    for word, vector in _binary(path) if binary else _text(path):
        if word not in units:
            units[word] = None
            numbers += vector.tobytes()
    if not units:
        raise InputError(path, None, "this file has no vectors.")
    vectors = np.frombuffer(numbers, np.float32).reshape(len(units), -1)
    tagged = sum(bool(parts(unit)[1]) for unit in units) > len(units) / 2
    norms = np.sqrt(np.einsum("ij,ij->i", vectors, vectors))
    arrays = {**Strings.pack("units", units), "vectors": vectors, "norms": norms}
    return Space({"units": "lemmas" if tagged else "forms", "imported": Path(path).name}, arrays)


def _text(path: str | Path) -> Iterator[tuple[str, Floats]]:
    promised, width, found = None, 0, 0
    for number, line in read_lines(path):
        # Not `split()`: a word may hold other white space, such as a no-break space.
        cells = list(filter(None, line.rstrip("\r\n").replace("\t", " ").split(" ")))
        if not cells:
            continue
        sizes = not width and len(cells) == 2 and all(c.isdecimal() and len(c) < 20 for c in cells)
        if sizes and int(cells[1]):
            promised, width = map(int, cells)
            continue
        width = width or len(list(takewhile(is_number, cells[:0:-1])))
        word = cells[: len(cells) - width]
        try:
            with np.errstate(over="ignore"):
                vector = np.array(cells[len(word) :], np.float32)
            # A word may have spaces, but a number at its end is one too many for the vector.
            if not (word and width and np.isfinite(vector).all()) or _ends_in_fraction(word):
                raise ValueError
        except ValueError:
            expected = f"a word and {width or 'its'} finite numbers, separated by spaces"
            raise InputError(path, number, f"word2vec's text format needs {expected}.") from None
        found += 1
        yield "_".join(word), vector
    if promised not in (None, found):
        problem = f"its first line promises {promised:,} words; it has {found:,}."
        raise InputError(path, None, problem)


def _ends_in_fraction(word: list[str]) -> bool:
    return len(word) > 1 and is_number(word[-1]) and (len(word) == 2 or "." in word[-1])


def _binary(path: str | Path) -> Iterator[tuple[str, Floats]]:
    with open_bytes(path) as file:
        count, width = map(int, file.readline().split())
        for number in range(1, count + 1):
            word = b"".join(islice(takewhile(bool, iter(partial(file.read, 1), b" ")), MAX_LINE))
            data = file.read(4 * width)
            if len(data) < 4 * width or not np.isfinite(vector := np.frombuffer(data, "<f4")).all():
                problem = (
                    f"vector {number:,} of the {count:,} that it promises is damaged or missing."
                )
                raise InputError(path, None, problem)
            yield word.lstrip().decode(errors="replace"), vector
