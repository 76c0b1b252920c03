"""word2vec's text format: a line with the two sizes, then a word and its numbers on each line."""

from collections.abc import Iterator
from pathlib import Path

import numpy as np

from graphwsd.base.errors import GraphwsdError, InputError
from graphwsd.base.files import read_lines
from graphwsd.distributional.space import Space
from graphwsd.distributional.units import parts
from graphwsd.lexicon.strings import Strings

MAX_CELLS = 200_000_000  #: of a sparse space, whose zeros all have to be written out
_BATCH_CELLS = 1_000_000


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
    """The sizes may be missing, as in GloVe's files. Of a repeated word, the first stands."""
    units: dict[str, None] = {}
    numbers = bytearray()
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
        width = width or len(cells) - 1
        try:
            with np.errstate(over="ignore"):
                vector = np.array(cells[1:], np.float32)
            if not 0 < len(vector) == width or not np.isfinite(vector).all():
                raise ValueError
        except ValueError:
            expected = f"a word and {width or 'its'} finite numbers, parted by spaces"
            raise InputError(path, number, f"word2vec's text format needs {expected}.") from None
        found += 1
        if cells[0] not in units:
            units[cells[0]] = None
            numbers += vector.tobytes()
    if promised not in (None, found):
        raise InputError(
            path, None, f"its first line promises {promised:,} words; it has {found:,}."
        )
    if not units:
        raise InputError(path, None, "this file has no vectors.")
    vectors = np.frombuffer(numbers, np.float32).reshape(-1, width)
    tagged = sum(bool(parts(unit)[1]) for unit in units) > len(units) / 2
    norms = np.sqrt(np.einsum("ij,ij->i", vectors, vectors))
    arrays = {**Strings.pack("units", units), "vectors": vectors, "norms": norms}
    return Space({"units": "lemmas" if tagged else "forms", "imported": Path(path).name}, arrays)
