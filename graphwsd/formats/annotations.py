"""Annotations in each output format of `disambiguate`.

A format renders each block by itself, which a worker process can do, and joins the pieces.
"""

from __future__ import annotations

from collections.abc import Callable, Generator, Iterable, Sequence
from functools import lru_cache, partial
from importlib import import_module
from itertools import chain
from json.encoder import encode_basestring as _quoted
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol

from graphwsd.answers.annotation import FIELDS, Annotation
from graphwsd.base.errors import GraphwsdError, unknown
from graphwsd.base.progress import note
from graphwsd.output.rows import Row, csv_lines, to_json, write_rows, write_text
from graphwsd.text.document import Block, bundles
from graphwsd.text.language import OTHER_LANGUAGES
from graphwsd.workers.mapping import map_blocks

if TYPE_CHECKING:
    from graphwsd.answers.solver import Solver

_TABLE = {"text": 16, "sense": 28, "confidence": 10, "basis": 10, "definition": 10}


Fields = Sequence[str]  #: further attributes of each annotation, as `--with` asks for them


class Writer(Protocol):
    def __call__(
        self, pieces: Iterable[Any], path: Path | None, /, fields: Fields = ()
    ) -> None: ...


class Format(NamedTuple):
    render: Callable[[Block, Sequence[Annotation], Fields], Any]
    write: Writer


def write_pieces(pieces: Iterable[str], path: Path | None, fields: Fields = ()) -> None:
    write_text(pieces, path)


def _jsonl(block: Block, annotations: Sequence[Annotation], fields: Fields) -> str:
    """The objects of `Annotation.to_dict`, several times as fast as by way of dictionaries."""
    return "".join(
        [
            f'{{"doc": {_quoted(a.doc)}, "sentence": {a.sentence}, "start": {a.start}, '
            f'"end": {a.end}, "text": {_quoted(a.text)}, '
            f"{_sense(a.lemma, a.pos, a.key, a.synset, a.id, a.definition)}, "
            f'"confidence": {_number(a.confidence)}, "basis": "{a.basis}"'
            + (
                f", {to_json(a._rest(fields))[1:]}\n"
                if fields or a.instance or a.alternatives
                else "}\n"
            )
            for a in annotations
        ]
    )


@lru_cache(30_000)
def _sense(*values: str) -> str:
    return ", ".join([f'"{name}": {_quoted(x)}' for name, x in zip(_OF_SENSE, values, strict=True)])


_OF_SENSE = FIELDS[FIELDS.index("lemma") : FIELDS.index("confidence")]
_number = lru_cache(20_000, typed=True)(to_json)


def _keys(block: Block, annotations: Sequence[Annotation], fields: Fields) -> str:
    """A word that came without an instance id is named by its document and offsets. Further
    fields are a comment, which `score` skips."""
    doc = "_".join(block.doc.split())
    return "".join(
        f"{a.instance or f'{doc}:{a.start}-{a.end}'} {a.key}"
        + (f" !! {to_json(further(a, fields))}\n" if fields else "\n")
        for a in annotations
    )


def further(annotation: Annotation, fields: Fields) -> dict[str, Any]:
    return {name: getattr(annotation, name) for name in fields}


def _csv(block: Block, annotations: Sequence[Annotation], fields: Fields) -> str:
    """Lists have spaces between their items, which have none inside."""
    return csv_lines(
        [
            *(getattr(a, name) for name in FIELDS),
            " ".join(each.key for each in a.alternatives),
            *(" ".join(v) if isinstance(v, list) else v for v in further(a, fields).values()),
        ]
        for a in annotations
    )


def _write_csv(pieces: Iterable[str], path: Path | None, fields: Fields = ()) -> None:
    pieces = iter(pieces)
    first = next(pieces, "")  # so that bad input is named before anything is printed
    write_text(chain([csv_lines([(*FIELDS, "alternatives", *fields)]), first], pieces), path)


def _table(block: Block, annotations: Sequence[Annotation], fields: Fields) -> list[Row]:
    rows: list[Row] = []
    for annotation in annotations:
        word = {"doc": annotation.doc, "text": annotation.text, "basis": annotation.basis}
        if annotation.pos == "v" and "_" in annotation.lemma and annotation.text.isalpha():
            word["text"] += f" … {annotation.lemma.partition('_')[2]}"  # its particle stands apart
        word |= further(annotation, fields)
        for sense in annotation.alternatives or (annotation,):
            confidence = None if sense.confidence is None else f"{sense.confidence:.2f}"
            name = sense.synset or sense.key
            rows.append(
                {**word, "sense": name, "confidence": confidence, "definition": sense.definition}
            )
            word = {}
    return rows


def _write_table(pieces: Iterable[list[Row]], path: Path | None, fields: Fields = ()) -> None:
    write_rows(chain.from_iterable(pieces), "table", path, [*_TABLE, *fields])


def write_live_table(pieces: Iterable[list[Row]], path: Path | None, fields: Fields = ()) -> None:
    """Write each row at once. The columns have fixed widths, since later rows are not known."""
    widths = _TABLE | dict.fromkeys(fields, 10)
    write_rows(chain.from_iterable(pieces), "table", path, list(widths), list(widths.values()))


_FORMATS = {
    "table": Format(_table, _write_table),
    "jsonl": Format(_jsonl, write_pieces),
    "csv": Format(_csv, _write_csv),
    "keys": Format(_keys, write_pieces),
}
#: Each of these is the `FORMAT` of the module of that name.
_MODULES = ("conllu", "html", "parquet")
FORMATS = (*_FORMATS, *_MODULES)


def output_format(name: str) -> Format:
    if name not in FORMATS:
        raise unknown("format", name, FORMATS)
    found: Format = _FORMATS.get(name) or import_module(f"graphwsd.formats.{name}").FORMAT
    return found


def rendered(
    wsd: Solver,
    blocks: Iterable[Block],
    format: str | None,
    jobs: int = 1,
    scheduler: str | None = None,
    fields: Fields = (),
) -> Generator[Any, None, None]:
    """A piece of output for each block, or without a format its annotations. The method's notes
    go to standard error, each once."""
    unknown_targets, said, readable, foreign = 0, set(), False, ""
    work = partial(_render, wsd, format, fields)
    for done in chain.from_iterable(map_blocks(work, bundles(blocks), jobs, scheduler)):
        unknown_targets += done.unknown_targets
        readable, foreign = readable or not done.foreign, foreign or done.foreign
        for message in done.notes:
            if message not in said:
                said.add(message)
                note(message)
        yield done.piece
    if unknown_targets:
        note(f"Targets without a sense in the lexicon: {unknown_targets:,}")
    if foreign and not readable:
        raise GraphwsdError(f"No English was found. {OTHER_LANGUAGES}")


class _Rendered(NamedTuple):
    piece: Any
    unknown_targets: int
    notes: list[str]
    foreign: str


def _render(wsd: Solver, format: str | None, fields: Fields, bundle: Block) -> list[_Rendered]:
    render = output_format(format).render if format else None
    return [
        _Rendered(
            render(block, found, fields) if render else found,
            sum([sentence.unknown_targets for sentence in block.sentences]),
            [*notes],
            block.foreign,
        )
        for block, (found, notes) in zip(bundle.parts, wsd.annotate_parts(bundle), strict=True)
        if block.sentences
    ]
