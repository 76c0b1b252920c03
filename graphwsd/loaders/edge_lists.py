"""Edges that users add: a table of two senses and a weight, SyntagNet's YAML, UKB's relations."""

import math
import re
from array import array
from collections.abc import Iterator
from pathlib import Path
from types import SimpleNamespace
from typing import Any

from graphwsd.base.errors import InputError
from graphwsd.base.files import MAX_LINE, ending, open_text
from graphwsd.base.tables import Cells, NumberedRow, is_number, is_word_pair, read_table
from graphwsd.lexicon import Edges, Lexicon, normal_lemma

ADDED = "added"
MAX_EDGES = 20_000_000
MAX_WEIGHT = 1e12
_SENSE = re.compile(r"%\d:|\.[nvasr]\.\d+$|\d-[nvasr]\b|^[uv]:", re.IGNORECASE)
_THOUSANDS = re.compile(r"[1-9]\d{0,2}\.\d{3}")  # where other weights have a decimal comma
_COLUMN = re.compile(
    r"(?P<weight>(?:\w+_)?(?:w|weight|score|strength|similarity|count)s?)"
    r"|(?P<source>(?:source|src|from|start|head)(?:_\w+)?|u)"
    r"|(?P<target>(?:target|dst|to|end|tail)(?:_\w+)?|v)"
    r"|(?P<end>(?:\w+_)?(?:sense|synset|key|node|concept|word)[_.-]?[12ab]?|id_?[12]|[ab])"
)


def read_edges(path: str | Path, lexicon: Lexicon) -> Edges:
    """The edges of a file in any of the three formats. Their direction does not matter."""
    rows = _collocations(path) if ending(path) in (".yaml", ".yml") else _table(path, lexicon)
    synsets: dict[str, int] = {}
    ends, weights = array("i"), array("d")
    decimal_commas, thousands = False, None
    for line, cells in rows:
        if len(cells) not in (2, 3):
            raise InputError(path, line, "an edge is two senses and an optional weight.")
        if len(weights) == MAX_EDGES:
            raise InputError(path, line, f"this is over the limit of {MAX_EDGES:,} edges.")
        for reference in cells[:2]:
            if reference not in synsets:
                if (synset := lexicon.find_synset(reference)) is None:
                    problem = f"unknown sense {reference!r}; `graphwsd senses WORD` lists them."
                    problem += " If this is a title, put # before it." * (not weights)
                    raise InputError(path, line, problem)
                synsets[reference] = synset
            ends.append(synsets[reference])
        weights.append(_weight(path, line, cells[2]) if cells[2:] else 1.0)
        if cells[2:]:
            decimal_commas = decimal_commas or "," in cells[2]
            thousands = thousands or (_THOUSANDS.fullmatch(cells[2]) and (line, cells[2]))
        if decimal_commas and thousands:
            problem = f"the weight {thousands[1]} can be read in two ways; drop the point."
            raise InputError(path, thousands[0], problem)
    return Edges.of_one_kind(ends[::2], ends[1::2], weights, ADDED, "user")


def _weight(path: str | Path, line: int, text: str) -> float:
    whole, comma, fraction = text.partition(",")
    if comma and len(fraction) == 3 and whole != "0":
        raise InputError(path, line, f"the weight {text} can be read in two ways; drop the comma.")
    return read_weight(path, line, text, MAX_WEIGHT, decimal_mark=",")


def read_weight(
    path: str | Path, line: int, text: str, most: float, decimal_mark: str = "."
) -> float:
    """An edge's weight, from 0 to `most`. A point is a decimal mark in any case."""
    try:
        weight = float(text.replace(decimal_mark, "."))
    except ValueError:
        weight = math.nan
    if not 0 <= weight <= most:
        raise InputError(path, line, f"a weight is a number from 0 to {most:g}, not {text!r}.")
    return weight


def _header(cells: Cells) -> list[int]:
    """Return the places of the two senses and of any weight, if these cells are a header."""
    kinds = [
        found and found.lastgroup for found in map(_COLUMN.fullmatch, map(normal_lemma, cells))
    ]
    ends = [
        at for wanted in ("source", "end", "target") for at, k in enumerate(kinds) if k == wanted
    ]
    weight = [at for at, kind in enumerate(kinds) if kind == "weight"]
    if len(ends) < 2 and weight and len(cells) == 3:
        ends = [at for at in range(3) if at != weight[0]]
    numbered = any(cell.replace(".", "").isdecimal() for cell in cells)
    return [*ends[:2], *weight[:1]] if len(ends) >= 2 and not numbered else []


def _table(path: str | Path, lexicon: Lexicon) -> Iterator[NumberedRow]:
    def is_shaped(cells: Cells) -> bool:
        if any(_SENSE.search(cell) or lexicon.find_synset(cell) is not None for cell in cells):
            return True
        return is_word_pair(cells) and all(map(is_number, cells[2:]))

    table = read_table(path, _header, is_shaped)
    columns = _header(table.header)
    for line, cells in table.rows:
        if "%" not in cells[0] and cells[0][:2] in ("u:", "v:", "w:", "s:", "t:", "d:"):
            fields = dict(field.partition(":")[::2] for cell in cells for field in cell.split())
            yield line, [fields[key] for key in "uvw" if key in fields]
        elif columns and len(cells) <= len(table.header):
            if len(columns) == 2 and len(table.header) == 3 and is_number(cells[-1]):
                columns.append(2)
            yield line, [cells[at] for at in columns if at < len(cells) and cells[at]]
        else:
            yield line, cells


def _collocations(path: str | Path) -> Iterator[NumberedRow]:
    """`sense: {collocation: [sense, ...]}`. Events, unlike a loaded tree, know their lines."""
    import yaml

    depth, head = 0, ""
    opens = (yaml.MappingStartEvent, yaml.MappingStartEvent, yaml.SequenceStartEvent, None)
    line, pending = 1, 0  # `pending`: the characters read since the last event

    def read(size: int) -> str:
        nonlocal pending
        if (pending := pending + size) > MAX_LINE:
            raise InputError(path, line, f"a value is over the limit of {MAX_LINE:,} characters.")
        return file.read(size)

    with open_text(path) as file:
        try:
            stream: Any = SimpleNamespace(read=read)
            events: Iterator[Any] = yaml.parse(
                stream, getattr(yaml, "CBaseLoader", yaml.BaseLoader)
            )
            for event in events:
                kind, line, pending = type(event), event.start_mark.line + 1, 0
                if kind is yaml.ScalarEvent and depth == 3:
                    yield line, [head, event.value]
                elif kind is yaml.ScalarEvent and depth == 1:
                    head = event.value
                elif kind is opens[depth]:
                    depth += 1
                elif isinstance(event, yaml.CollectionEndEvent):
                    depth -= 1
                elif isinstance(event, yaml.NodeEvent) and (
                    depth != 2 or getattr(event, "value", "").lower() != "collocation"
                ):
                    problem = "expected SyntagNet's form, `sense: {collocation: [sense, ...]}`."
                    raise InputError(path, line, problem)
        except yaml.YAMLError as error:
            mark = getattr(error, "problem_mark", None)
            raise InputError(path, mark and mark.line + 1, "this is not valid YAML.") from error
