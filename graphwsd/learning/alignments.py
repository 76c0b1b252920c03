"""Word-aligned translations, with links written `i-j` and counted from 0."""

import re
from collections.abc import Iterator, Sequence
from itertools import zip_longest
from pathlib import Path
from typing import NamedTuple

from graphwsd.base.errors import InputError, UsageError
from graphwsd.base.files import read_lines
from graphwsd.text.readers.tagged import check_size

_FIELDS = re.compile(r"\|\|\||\t")
_LINK = re.compile(r"(\d{1,9})([-?p])(\d{1,9})")


class Aligned(NamedTuple):
    english: list[str]
    other: list[str]
    links: list[tuple[int, int]]  #: a place in `english`, and one in `other`


def read_aligned(files: Sequence[str | Path], *, english_first: bool = True) -> Iterator[Aligned]:
    """One file has three lines to a pair, or `first ||| second ||| links`. Of two files, the
    links are the second. Three files have a part each. Links that are only possible (`i?j`, `ipj`)
    are left out."""
    if not 1 <= len(files) <= 3:
        raise UsageError("Give one file, two (text, links) or three (text, text, links).")
    for line, parts in _together(files) if len(files) > 1 else _single(files[0]):
        if len(parts) != 3:
            problem = "expected a sentence, its translation and their links, with ||| between."
            raise InputError(files[0], line, problem)
        first, second, links = parts[0].split(), parts[1].split(), []
        check_size(str(files[0]), line, max(len(first), len(second)), 0)
        for text in parts[2].split():
            if not (link := _LINK.fullmatch(text)):
                raise InputError(files[-1], line, f"{text!r} is not a link such as 3-4.")
            i, j = int(link[1]), int(link[3])
            if i >= len(first) or j >= len(second):
                problem = (
                    f"the link {text} is outside sentences of {len(first)} and {len(second)} "
                    "words. Links count from 0, and the first sentence's word comes first."
                )
                raise InputError(files[-1], line, problem)
            links += [(i, j) if english_first else (j, i)] * (link[2] == "-")
        yield Aligned(first, second, links) if english_first else Aligned(second, first, links)


def _single(path: str | Path) -> Iterator[tuple[int, list[str]]]:
    lines = read_lines(path)
    for number, text in lines:
        if _FIELDS.search(text.strip()):
            yield number, _FIELDS.split(text)
        elif text.strip():
            second, links = next(lines, None), next(lines, None)
            if not (second and links):
                raise InputError(path, number, "this sentence lacks its translation or its links.")
            yield links[0], [text, second[1], links[1]]


def _together(files: Sequence[str | Path]) -> Iterator[tuple[int, list[str]]]:
    for number, lines in enumerate(zip_longest(*map(read_lines, files)), 1):
        texts = [line[1] if line else "" for line in lines]
        if any(map(str.strip, texts)):
            if None in lines:
                raise InputError(files[lines.index(None)], number, "it ends before the others do.")
            yield number, texts if len(files) == 3 else [*_FIELDS.split(texts[0].strip()), texts[1]]
