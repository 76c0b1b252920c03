"""Key files: an instance id and its senses on each line."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path

from graphwsd.base.errors import InputError
from graphwsd.base.files import read_lines
from graphwsd.base.tables import Cells, NumberedRow, split_table
from graphwsd.lexicon.references import standard_reference

Keys = dict[str, list[str]]
#: The senses of each instance, by its context, which may be empty, and its id.
KeyEntries = dict[tuple[str, str], list[str]]

_GOLD = re.compile("(?i)gold|correct|true|truth|expected|reference|actual")
_DIGIT = re.compile(r"\d")
_FIELD = re.compile(r'[^\s,;"]+')
_INSTANCE = re.compile(r"\bs\d+\.t\d+$")
_WEIGHTED = re.compile(r"(?:[^%]*%[^:]*:.*|.*\d{8}-[nvasr])/[\d.e+-]+")
_COLUMN = re.compile(r"(?i)(?:(?:instance|gold|sense|key|id|label|answer|synset|context)s?[_-]?)+")


def names_synset(reference: str) -> bool:
    """Tell whether it is a name such as `bank.n.01` or an id such as `09213565-n`."""
    return "%" not in reference and names_sense(reference)


def names_sense(reference: str) -> bool:
    """Tell whether it is a sense key or names a synset, and so is no label of a user's own."""
    return "%" in reference or standard_reference(reference) is not None


def read_keys(path: str | Path) -> Keys:
    """Return the senses of each instance that has any, under the names of `instance_names`."""
    entries = read_entries(path)
    return dict(zip(instance_names(entries).values(), entries.values(), strict=True))


def instance_names(entries: KeyEntries) -> dict[tuple[str, str], str]:
    """Name each instance by its id, and by its context too if other contexts have the same id."""
    uses = Counter(id for _, id in entries)
    return {(context, id): f"{context} {id}" if uses[id] > 1 else id for context, id in entries}


def read_entries(path: str | Path) -> KeyEntries:
    """Read a key file. Lines of the same instance add up, and senses get their standard spelling.

    Spaces, tabs, commas and semicolons all separate. Senseval's and UKB's form is read too, with
    a context before the id and a comment after `!!`.
    """
    rows = list(_rows(path))
    has_senses = any(names_sense(cells[-1]) or names_sense(cells[0]) for _, cells in rows[:20])

    def is_shaped(cells: Cells) -> bool:
        return not has_senses or any(map(names_sense, cells)) or not cells[0].strip(":.").isalpha()

    _refuse_rival_columns(path, rows)
    entries: KeyEntries = {}
    table = split_table(path, rows, lambda cells: all(map(_COLUMN.fullmatch, cells)), is_shaped)
    for _, cells in table.rows:
        context, id, senses = _entry(cells)
        if senses:
            entries.setdefault((context, id), []).extend(senses)
    return {instance: list(dict.fromkeys(senses)) for instance, senses in entries.items()}


def _refuse_rival_columns(path: str | Path, rows: list[NumberedRow]) -> None:
    """Answers beside their gold, as `id,system,gold`, must not be read as two answers."""
    for (line, header), (_, cells) in pairwise(rows[:12]):
        if len(header) == len(cells) and not any(map(names_sense, header)):
            names = [
                name for name, cell in zip(header[1:], cells[1:], strict=True) if names_sense(cell)
            ]
            is_gold = [bool(_GOLD.search(name)) for name in names]
            if any(is_gold) and not all(is_gold):
                problem = f"the columns {', '.join(names)} all have senses; keep only one of them."
                raise InputError(path, line, problem)


def _rows(path: str | Path) -> Iterator[NumberedRow]:
    for number, line in read_lines(path):
        fields = _FIELD.findall(line.partition("!!")[0])
        if not fields or fields[0].startswith("#"):
            continue
        if fields[0].startswith(("<", "{")):
            problem = "a key file has an instance id and its senses on each line"
            raise InputError(path, number, f"{problem}, as `--format keys` writes them.")
        if _WEIGHTED.fullmatch(fields[-1]):
            raise InputError(path, number, f"{fields[-1]} has a weight; give senses alone.")
        yield number, fields


def _entry(fields: Cells) -> tuple[str, str, list[str]]:
    """Return a line's context, id and senses. If it has no sense, they are labels."""
    # A lexical sample's ids look like the names of synsets: `art.n art.n.12 art%1:06:00::`.
    skipped = 2 if len(fields) > 2 and fields[1].startswith(f"{fields[0]}.") else 1
    skipped = 0 if _INSTANCE.search(fields[-1]) else skipped  # the id stands last
    senses = [at for at, f in enumerate(fields) if "%" in f or (at >= skipped and names_synset(f))]
    if not senses or len(senses) == len(fields):
        return "", fields[0], fields[1:]
    before, taken = fields[: senses[0]], set(senses)
    others = before[::-1] or [field for at, field in enumerate(fields) if at not in taken]
    id = next(filter(_DIGIT.search, others), others[0]) if len(before) != 2 else _id_of(*before)
    context = before[0] if before[1:] and before[0] != id else ""
    return context, id, [standard_reference(fields[at]) or fields[at] for at in senses]


def _id_of(first: str, second: str) -> str:
    """Of two columns the second is the id, unless it is a plain word after a numbered instance."""
    return first if _INSTANCE.search(first) and not _DIGIT.search(second) else second
