"""A long run as a folder of files, which carries on where it was stopped.

The text alone decides where a shard ends. A shard's file appears whole or not at all, and then
`_run.json` gets the hashes of its text and of the file. A later run reads the input from its start,
and skips each shard whose file is as it was written. It makes any other again, and so too those
of another release of graphwsd, whose answers may differ.
"""

import json
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator, Mapping, Sequence
from contextlib import ExitStack, closing, contextmanager
from itertools import groupby
from operator import itemgetter
from pathlib import Path
from typing import Any, NamedTuple, Protocol

from graphwsd.base.errors import GraphwsdError
from graphwsd.base.progress import note, track
from graphwsd.base.storage import differences, file_hash, program_digest
from graphwsd.output.rows import write_text

SHARD_WORDS = 1_000_000

# Readers of datasets, such as Arrow's and Spark's, skip names that begin with `_`.
RECORD, DONE = "_run.json", "_SUCCESS"
_UNHASHED = ""  # the hash of a shard whose run was killed just as its file appeared


class Part(Protocol):
    """A piece of the input, such as a block of text."""

    def size(self) -> int: ...

    def fingerprint(self) -> bytes: ...


class Job(NamedTuple):
    """What a run does with its input."""

    settings: Mapping[str, str]  #: all that its results depend on, besides the input
    split: Callable[[Any], Iterable[Part]]
    render: Callable[[Iterable[Any]], Generator[Any, None, None]]  #: gives a result for each part
    write: Callable[[Iterable[Any], Path], None]


class Worker(Protocol):
    """Whatever can describe a run, as a `Disambiguator` does."""

    def job(self, format: str, jobs: int, scheduler: str | None, fields: Sequence[str]) -> Job: ...


def write_shards(
    wsd: Worker,
    documents: Iterable[Any],
    folder: str | Path,
    format: str = "jsonl",
    *,
    shard_size: int = SHARD_WORDS,
    jobs: int = 1,
    scheduler: str | None = None,
    fields: Sequence[str] = (),
) -> list[Path]:
    """Write the shards that `folder` lacks, of about `shard_size` words each, and list them all."""
    folder, job = Path(folder), wsd.job(format, jobs, scheduler, fields)
    with _held(folder):
        run = _Run(folder, {**job.settings, "format": format, "shard_size": str(shard_size)})
        missing = run.missing(_numbered(job.split(documents), shard_size))
        with closing(job.render(missing)) as pieces:
            shards = groupby(pieces, lambda piece: run.owners.popleft())
            for number, shard in track(shards, "Writing shards"):
                (folder / DONE).unlink(missing_ok=True)
                job.write(run.recorded(number, shard), run.file(number))
                run.finish(number)
        (folder / DONE).touch()
    return [*map(run.file, range(run.count))]


def _numbered(blocks: Iterable[Part], size: int) -> Iterator[tuple[int, Part]]:
    number = tokens = 0
    for block in filter(lambda block: block.size(), blocks):
        yield number, block
        tokens += block.size()
        if tokens >= size:
            number, tokens = number + 1, 0


@contextmanager
def _held(folder: Path) -> Iterator[None]:
    """Be the only run in a folder that has nothing else, and clear away what a killed one left."""
    from filelock import FileLock, Timeout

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
        self._files: dict[str, str] = {}  #: the hash of each file that this graphwsd has written
        self._present = {file.name for file in folder.glob("part-*")}
        self._program = program_digest()
        self._closed = False  #: whether another release has finished it
        if self._present:
            try:
                record = json.loads((folder / RECORD).read_bytes())
                before = {k: v for k, v in record["settings"].items() if k != "graphwsd"}
                other = [*differences(before, settings)]
                self._texts = dict(record["texts"])
                same_program = record.get("program") == self._program
                self._files = dict(record["files"]) if same_program else {}
            except (ValueError, KeyError, TypeError, AttributeError) as error:
                raise self._refusal(f"whose {RECORD} is damaged") from error
            if other:
                raise self._refusal(f"that differs from this one in: {', '.join(other)}")
            self._closed = not same_program and (folder / DONE).exists()
            again = (
                ""
                if same_program or self._closed
                else ". Another graphwsd began them, so they are made again."
            )
            note(f"Shards that {folder} has already: {len(self._present):,}{again}")

    def file(self, number: int) -> Path:
        return self.folder / f"part-{number:06}.{self.settings['format']}"

    def missing(self, numbered: Iterable[tuple[int, Part]]) -> Iterator[Part]:
        """The blocks of the shards that have no file yet. The others are checked."""
        from hashlib import sha256

        for number, shard in groupby(numbered, itemgetter(0)):
            name, hasher = self.file(number).name, sha256()
            kept = self._is_kept(name)
            if self._closed and not kept:
                raise self._refusal("that another release of graphwsd finished on other input")
            for _, block in shard:
                hasher.update(block.fingerprint())
                if not kept:
                    self.owners.append(number)
                    yield block
            text = hasher.hexdigest()[:20]
            if name in self._present and self._texts.get(name) != text:
                raise self._refusal(f"on other input ({name} is of other text or file names)")
            self._texts[name] = text
            self._present.discard(name)
            self.count += 1
        if self._present:
            raise self._refusal(f"on other input ({min(self._present)} is no part of this one)")

    def _is_kept(self, name: str) -> bool:
        if name not in self._present or self._closed:
            return name in self._present
        if self._files.get(name, _UNHASHED) not in (_UNHASHED, file_hash(self.folder / name)):
            note(f"{self.folder / name} has changed since it was written, so it is made again.")
            del self._files[name]
        return name in self._files

    def recorded(self, number: int, pieces: Iterable[Any]) -> Iterator[Any]:
        """A shard's pieces. After the last, and so before its file appears, the record is saved."""
        yield from pieces
        self.file(number).unlink(missing_ok=True)  # so that whatever has this name next is ours
        self._files[self.file(number).name] = _UNHASHED
        self._save()

    def finish(self, number: int) -> None:
        """Record the hash of a file that has just been written."""
        self._files[self.file(number).name] = file_hash(self.file(number))
        self._save()

    def _save(self) -> None:
        record = {"settings": self.settings, "program": self._program}
        record |= {"texts": self._texts, "files": self._files}
        write_text([json.dumps(record, indent=1), "\n"], self.folder / RECORD)

    def _refusal(self, how: str) -> GraphwsdError:
        return GraphwsdError(
            f"{self.folder} holds a run {how}. Repeat that run's command, or name another folder."
        )
