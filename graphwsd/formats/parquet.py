"""Annotations as Parquet, a row group at a time. The columns depend only on `--with`."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from operator import attrgetter
from pathlib import Path
from typing import Any

from graphwsd.answers.annotation import FIELDS, Alternative, Annotation
from graphwsd.base.errors import GraphwsdError, UsageError
from graphwsd.base.storage import replacing
from graphwsd.formats.annotations import Fields, Format
from graphwsd.text.document import Block

try:
    import pyarrow as pa
    import pyarrow.parquet as pq
except ImportError as error:
    raise GraphwsdError(
        "Parquet needs pyarrow. In graphwsd's checkout, run: pip install '.[parquet]'"
    ) from error

GROUP_ROWS = 100_000

_TYPES = {
    **dict.fromkeys(("sentence", "start", "end"), pa.int64()),
    **dict.fromkeys(("confidence", "score"), pa.float64()),
    **dict.fromkeys(("synonyms", "hypernyms"), pa.list_(pa.string())),
}


def _typed(names: Iterable[str]) -> list[tuple[str, Any]]:
    return [(name, _TYPES.get(name, pa.string())) for name in names]


@cache
def schema_with(*fields: str) -> Any:
    ranked = ("alternatives", pa.list_(pa.struct(_typed(Alternative._fields))))
    return pa.schema([*_typed((*FIELDS, "instance")), ranked, *_typed(fields)])


def _render(block: Block, annotations: Sequence[Annotation], fields: Fields) -> bytes:
    """Arrow's own form, which the writing process takes up without copying."""
    row, cells = pa.struct(schema_with(*fields)), attrgetter(*schema_with(*fields).names)
    try:
        rows = pa.array(map(cells, annotations), row)
    except UnicodeEncodeError:  # a lone surrogate, from JSON or from a file's name
        rows = pa.array([tuple(map(_encodable, cells(each))) for each in annotations], row)
    return bytes(pa.RecordBatch.from_struct_array(rows).serialize()) if annotations else b""


def _encodable(cell: Any) -> Any:
    return cell.encode(errors="backslashreplace") if isinstance(cell, str) else cell


def _groups(pieces: Iterable[bytes], schema: Any) -> Iterator[Any]:
    batches, rows = [], 0
    for piece in filter(None, pieces):
        batches.append(pa.ipc.read_record_batch(pa.py_buffer(piece), schema))
        rows += batches[-1].num_rows + 10  # a batch takes memory of its own
        if rows >= GROUP_ROWS:
            yield pa.Table.from_batches(batches).combine_chunks()
            batches, rows = [], 0
    if batches:
        yield pa.Table.from_batches(batches).combine_chunks()


def _write(pieces: Iterable[bytes], path: Path | None, fields: Fields = ()) -> None:
    if path is None or str(path) == "-":
        raise UsageError("Parquet is not text, so it needs a file: add -o FILE.")
    with (
        replacing(path) as file,
        pq.ParquetWriter(file, schema_with(*fields), compression="zstd") as writer,
    ):
        for group in _groups(pieces, schema_with(*fields)):
            writer.write_table(group)


FORMAT = Format(_render, _write)
