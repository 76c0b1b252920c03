"""Files of word pairs with human scores, and how well a measure agrees with them."""

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from graphwsd.base.arrays import Floats
from graphwsd.base.errors import InputError
from graphwsd.base.tables import Cells, is_number, is_word_pair, read_table
from graphwsd.text.lookup import Match

_WORD_COLUMN = re.compile(r"(?:w|word|term|sense|lemma|concept|item)[ _.-]?[12ab]", re.IGNORECASE)
_SCORE_COLUMN = re.compile(r"score|sim|mean|human|rating|gold|related", re.IGNORECASE)
_HEAD = 100  # rows in which a score is looked for


class WordPair(NamedTuple):
    a: str
    b: str
    human: float | None = None


@dataclass(frozen=True)
class Agreement:
    """A measure's values for some pairs. A pair that it does not cover has no part in a figure."""

    pairs: Sequence[WordPair]
    matches: Sequence[Match | None]

    def points(self) -> list[tuple[WordPair, float, float]]:
        """Each pair that has both, with its human score and its similarity."""
        return [
            (pair, pair.human, match.similarity)
            for pair, match in zip(self.pairs, self.matches, strict=True)
            if match and pair.human is not None
        ]

    def summary(self) -> dict[str, Any]:
        human, ours = np.array([point[1:] for point in self.points()]).reshape(-1, 2).T
        return {
            "pairs": len(self.pairs),
            "covered": sum(match is not None for match in self.matches),
            "spearman": _pearson(ranks(human), ranks(ours)),
            "pearson": _pearson(human, ours),
        }

    def rows(self) -> list[dict[str, Any]]:
        scored = any(pair.human is not None for pair in self.pairs)
        return [
            {"word1": pair.a, "word2": pair.b}
            | ({"human": pair.human} if scored else {})
            | {"similarity": match and match.similarity}
            | {"as1": match and match.a, "as2": match and match.b}
            for pair, match in zip(self.pairs, self.matches, strict=True)
        ]


def ranks(values: Floats) -> Floats:
    """From 1; equal values share their mean rank. SciPy's takes a second to import."""
    ordered = np.sort(values)
    return (ordered.searchsorted(values, "left") + ordered.searchsorted(values, "right") + 1) / 2


def _pearson(x: Floats, y: Floats) -> float | None:
    varies = len(x) > 1 and np.ptp(x) > 0 and np.ptp(y) > 0
    return round(float(np.corrcoef(x, y)[0, 1]), 4) if varies else None


def read_pairs(path: str | Path) -> list[WordPair]:
    """Two words a row, and in all rows or in none a score. There may be further columns."""
    table = read_table(path, _header, _is_shaped)
    if not (rows := list(table.rows)):
        raise InputError(path, None, "this file has no pairs of words.")
    header = _header(table.header)
    a, b, score = _columns(header, next((c for _, c in rows[:_HEAD] if _is_scored(c)), rows[0][1]))
    pairs = []
    for line, cells in rows:
        if len(cells) <= max(a, b) or not (cells[a] and cells[b]):
            raise InputError(path, line, "a row is two words and, if you have it, their score.")
        if score is None:
            if len(cells) > max(len(header), 2):
                problem = f"expected two words, or a score in every row; found {cells[2]!r} too."
                raise InputError(path, line, problem)
            pairs.append(WordPair(cells[a], cells[b]))
        else:
            pairs.append(
                WordPair(cells[a], cells[b], _score(path, line, cells[score:], header[score:]))
            )
    if all(is_number(pair.b) for pair in pairs[1:] or pairs):
        raise InputError(path, None, "a row is two words and a score; these have only one word.")
    return pairs


def _is_scored(cells: list[str]) -> bool:
    numbers = sum(is_number(cell) for cell in cells)
    return numbers > 0 and len(cells) - numbers - cells.count("") >= 2


def _is_shaped(cells: Cells) -> bool:
    """A row of data has two words and then nothing, a score, or something in a score's place."""
    rest = cells[2:]
    return (is_word_pair(cells) and len(rest) < 2) or (_is_scored(cells) and not _is_dated(cells))


def _is_dated(cells: Cells) -> bool:
    """Tell whether a row is like `Ratings of May 2024`, split at its spaces."""
    return bool(re.fullmatch(r"(?:19|20)\d\d", cells[-1]))


def _header(cells: Cells) -> Cells:
    """Return the names of the columns, if these cells are a header."""
    # Where spaces separate the columns, they split `Word 1` too.
    names = re.sub(r"(?i)\b(word)\0([12])\b", r"\1\2", "\0".join(cells)).split("\0")
    named = sum(bool(_WORD_COLUMN.fullmatch(name)) for name in names) == 2
    scored = len(names) > 2 and any(map(_SCORE_COLUMN.search, names[2:]))
    return names if (named or scored) and not any(map(is_number, names)) else []


def _columns(header: list[str], first: list[str]) -> tuple[int, int, int | None]:
    """Where the two words and the score stand, by the header or else by the first row."""
    numeric = [at for at, cell in enumerate(first) if is_number(cell)]
    named = [at for at, cell in enumerate(header) if _WORD_COLUMN.fullmatch(cell)]
    named.sort(key=lambda at: header[at][-1].lower())
    textual = [at for at, cell in enumerate(first) if cell and at not in numeric]
    a, b = next(found for found in (named, textual, [0, 1]) if len(found) > 1)[:2]
    titled = [at for at, cell in enumerate(header) if _SCORE_COLUMN.search(cell)]
    numeric = [at for at in numeric if at not in (a, b)]
    choices = [at for at in titled if at in numeric] + [at for at in numeric if at > b] + titled
    if not (choices or header) and numeric:
        choices = numeric
    return a, b, next(iter(choices), None)


def _score(path: str | Path, line: int, cells: list[str], header: list[str]) -> float:
    """The number in the first of `cells`."""
    text = cells[0] if cells else ""
    if (
        len(cells) == 2
        and len(header) < 2
        and text.lstrip("-").isdecimal()
        and cells[1].isdecimal()
    ):
        if not header:
            problem = f"is the score {text} or {text}.{cells[1]}? Give the columns a header."
            raise InputError(path, line, problem)
        text = ",".join(cells)  # a decimal comma in a file separated by commas
    value = float(text.replace(",", ".").replace("−", "-")) if is_number(text) else math.nan
    if not math.isfinite(value):
        advice = " A header names its columns word1, word2 and score." * (not header)
        raise InputError(path, line, f"the score must be a number, not {text!r}.{advice}")
    return value
