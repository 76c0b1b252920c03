"""Annotations as Parquet, a row group at a time. The columns are the same whatever the run."""

from collections.abc import Iterable, Iterator, Sequence
from operator import attrgetter
from pathlib import Path
from typing import Any

from graphwsd.answers.annotation import FIELDS, Alternative, Annotation
from graphwsd.base.errors import GraphwsdError, UsageError
from graphwsd.base.storage import replacing
from graphwsd.formats.annotations import Format
from graphwsd.text.document import Block

try:
    import pyarrow as pa
    import pyarrow.parquet as pq
except ImportError as error:
    raise GraphwsdError(
        "Parquet needs pyarrow. In graphwsd's checkout, run: pip install '.[parquet]'"
    ) from error

GROUP_ROWS = 100_000

_NUMBERS = {
    **dict.fromkeys(("sentence", "start", "end"), pa.int64()),
    **dict.fromkeys(("confidence", "score"), pa.float64()),
}


def _typed(names: Iterable[str]) -> list[tuple[str, Any]]:
    return [(name, _NUMBERS.get(name, pa.string())) for name in names]


SCHEMA = pa.schema(
    [
        *_typed((*FIELDS, "instance")),
        ("alternatives", pa.list_(pa.struct(_typed(Alternative._fields)))),
    ]
)
_ROW = pa.struct(SCHEMA)
_cells = attrgetter(*SCHEMA.names)


def _render(block: Block, annotations: Sequence[Annotation]) -> bytes:
    """Arrow's own form, which the writing process takes up without copying."""
    try:
        rows = pa.array(map(_cells, annotations), _ROW)
    except UnicodeEncodeError:  # a lone surrogate, from JSON or from a file's name
        rows = pa.array([tuple(map(_encodable, _cells(each))) for each in annotations], _ROW)
    return bytes(pa.RecordBatch.from_struct_array(rows).serialize()) if annotations else b""


def _encodable(cell: Any) -> Any:
    return cell.encode(errors="backslashreplace") if isinstance(cell, str) else cell


def _groups(pieces: Iterable[bytes]) -> Iterator[Any]:
    batches, rows = [], 0
    for piece in filter(None, pieces):
        batches.append(pa.ipc.read_record_batch(pa.py_buffer(piece), SCHEMA))
        rows += batches[-1].num_rows + 10  # a batch takes memory of its own
        if rows >= GROUP_ROWS:
            yield pa.Table.from_batches(batches).combine_chunks()
            batches, rows = [], 0
    if batches:
        yield pa.Table.from_batches(batches).combine_chunks()


def _write(pieces: Iterable[bytes], path: Path | None) -> None:
    if path is None or str(path) == "-":
        raise UsageError("Parquet is not text, so it needs a file: add -o FILE.")
    with (
        replacing(path) as file,
        pq.ParquetWriter(file, SCHEMA, compression="zstd") as writer,
    ):
        for group in _groups(pieces):
            writer.write_table(group)


FORMAT = Format(_render, _write)
