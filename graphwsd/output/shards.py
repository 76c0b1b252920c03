"""A long run as a folder of files, which carries on where it was stopped.

The text alone decides where a shard ends. A shard's file appears whole or not at all, and only
after `_run.json` has the hash of its text. So a later run, which reads the input from its start,
can tell each shard that it may skip.
"""

import json
from collections import deque
from collections.abc import Iterable, Iterator, Mapping
from contextlib import ExitStack, closing, contextmanager
from hashlib import sha256
from itertools import groupby
from operator import itemgetter
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout

from graphwsd.base.errors import GraphwsdError
from graphwsd.base.progress import note, track
from graphwsd.disambiguator import Disambiguator
from graphwsd.fingerprints import differences, fingerprint
from graphwsd.output.annotations import SHARD_WORDS, output_format, rendered, write_text
from graphwsd.parallel import block_tokens
from graphwsd.text.document import Block, Document

# Readers of datasets, such as Arrow's and Spark's, pass over names that begin with `_`.
RECORD, DONE = "_run.json", "_SUCCESS"


def write_shards(
    wsd: Disambiguator,
    documents: Iterable[Document],
    folder: str | Path,
    format: str = "jsonl",
    *,
    shard_size: int = SHARD_WORDS,
    jobs: int = 1,
    scheduler: str | None = None,
) -> list[Path]:
    """Write the shards that `folder` lacks, of about `shard_size` words each, and list them all."""
    folder, write = Path(folder), output_format(format).write
    settings = fingerprint(wsd) | {"format": format, "shard_size": str(shard_size)}
    with _held(folder):
        run = _Run(folder, settings)
        missing = run.missing(_numbered(wsd.blocks(documents), shard_size))
        with closing(rendered(wsd, missing, format, jobs, scheduler)) as pieces:
            shards = groupby(pieces, lambda piece: run.owners.popleft())
            for number, shard in track(shards, "Writing shards"):
                (folder / DONE).unlink(missing_ok=True)
                write(run.recorded(shard), run.file(number))
        (folder / DONE).touch()
    return [*map(run.file, range(run.count))]


def _numbered(blocks: Iterable[Block], size: int) -> Iterator[tuple[int, Block]]:
    number = tokens = 0
    for block in blocks:
        yield number, block
        tokens += block_tokens(block)
        if tokens >= size:
            number, tokens = number + 1, 0


@contextmanager
def _held(folder: Path) -> Iterator[None]:
    """Be the only run in a folder that has nothing else, and clear away what a killed one left."""
    folder.mkdir(parents=True, exist_ok=True)
    if not (folder / RECORD).exists() and any(folder.glob("[!.]*")):
        raise GraphwsdError(f"{folder} has other files in it; give --shards a new or empty folder.")
    with ExitStack() as stack:
        try:
            stack.enter_context(FileLock(folder / ".lock", timeout=2))
        except Timeout as error:
            raise GraphwsdError(f"Another run is writing to {folder}; wait for it.") from error
        for draft in (*folder.glob(".part-*.part"), *folder.glob(f".{RECORD}.*.part")):
            draft.unlink()
        yield


class _Run:
    def __init__(self, folder: Path, settings: Mapping[str, str]) -> None:
        self.folder, self.settings = folder, settings
        self.count = 0  #: of the shards that have been read
        self.owners = deque[int]()  #: the shard of each block that is with the workers
        self._texts: dict[str, str] = {}  #: the hash of each file's text
        self._kept = {file.name for file in folder.glob("part-*")}
        if self._kept:
            try:
                record = json.loads((folder / RECORD).read_bytes())
                other = [*differences(record["settings"], settings)]
                self._texts = dict(record["texts"])
            except (ValueError, KeyError, TypeError) as error:
                raise self._refusal(f"whose {RECORD} is damaged") from error
            if other:
                raise self._refusal(f"that differs from this one in: {', '.join(other)}")
            note(f"Shards that {folder} has already: {len(self._kept):,}")

    def file(self, number: int) -> Path:
        return self.folder / f"part-{number:06}.{self.settings['format']}"

    def missing(self, numbered: Iterable[tuple[int, Block]]) -> Iterator[Block]:
        """The blocks of the shards that have no file yet. The others are checked."""
        for number, shard in groupby(numbered, itemgetter(0)):
            name, hasher = self.file(number).name, sha256()
            for _, block in shard:
                hasher.update(repr(block).encode())
                if name not in self._kept:
                    self.owners.append(number)
                    yield block
            text = hasher.hexdigest()[:20]
            if name in self._kept and self._texts.get(name) != text:
                raise self._refusal(f"on other input ({name} is of other text or file names)")
            self._texts[name] = text
            self._kept.discard(name)
            self.count += 1
        if self._kept:
            raise self._refusal(f"on other input ({min(self._kept)} is no part of this one)")

    def recorded(self, pieces: Iterable[Any]) -> Iterator[Any]:
        """A shard's pieces. After the last, and so before its file appears, the record is saved."""
        yield from pieces
        record = {"settings": self.settings, "texts": self._texts}
        write_text([json.dumps(record, indent=1), "\n"], self.folder / RECORD)

    def _refusal(self, how: str) -> GraphwsdError:
        return GraphwsdError(
            f"{self.folder} holds a run {how}. Repeat that run's command, or name another folder."
        )
