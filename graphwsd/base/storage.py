"""Files that appear whole or not at all, and the one format of everything that is stored.

An array file is `MAGIC`, the header's length as 8 bytes, a JSON header, and then the arrays'
raw bytes, each aligned. It is opened by one `mmap`, and it holds no pickle.
"""

import inspect
import json
import math
import mmap
import os
import stat
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any, BinaryIO
from weakref import WeakValueDictionary

import numpy as np

from graphwsd import __version__
from graphwsd.base import guard
from graphwsd.base.arrays import Array
from graphwsd.base.errors import GraphwsdError, UsageError

MAGIC = b"GRAPHWSD"
ALIGNMENT = 64
CACHE_BYTES = 4_000_000_000
PACKAGE = Path(__file__).parent.parent
SHIPPED = PACKAGE / "data"

_SYSTEM = ("dev", "proc")
_MAPPED = WeakValueDictionary[tuple[int, ...], mmap.mmap]()


class UnreadableFileError(GraphwsdError):
    """An array file that is damaged, of another kind or of another version."""


class NewerFormatError(UnreadableFileError):
    """An array file from a later graphwsd, which must not be taken for a damaged one."""


def home() -> Path:
    """The folder of indexes, caches and downloads."""
    if chosen := os.environ.get("GRAPHWSD_HOME"):
        return Path(chosen).expanduser()
    from platformdirs import user_data_path

    return user_data_path("graphwsd", appauthor=False)


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """Open a file that takes the place of `path` only if the block ends without an error."""
    if _is_stream(path):
        with path.open("ab") as file:
            yield file
        return
    path = path.resolve()
    if not path.parent.is_dir():
        raise GraphwsdError(f"Cannot write {path}: the folder {path.parent} does not exist.")
    draft = path.with_name(f".{path.name[:200]}.{os.urandom(4).hex()}.part")
    try:
        with draft.open("wb") as file:
            if path.exists():
                draft.chmod(path.stat().st_mode)
            yield file
        with draft.open("rb+") as written:
            os.fsync(written.fileno())
        draft.replace(path)
    except OSError as error:
        if error.filename in (None, str(draft)):
            error.filename = str(path)
        raise
    finally:
        with suppress(OSError):
            draft.unlink()


def _is_stream(path: Path) -> bool:
    """Tell whether a path is a device, a pipe or a file that the shell has opened, as
    `/dev/stdout` may be. These are written to, and never replaced."""
    try:
        if not stat.S_ISREG(path.stat().st_mode):
            return True
    except FileNotFoundError:
        return False
    while path.parent.resolve().name != "fd" or path.parent.resolve().parts[1] not in _SYSTEM:
        if not path.is_symlink():
            return False
        path = path.parent / path.readlink()
    return True


@contextmanager
def building(path: Path) -> Iterator[None]:
    """Be the only process that builds `path`, and clear away what a killed builder left."""
    from filelock import FileLock

    path.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(path.with_name(f".{path.name}.lock")):
        for draft in path.parent.glob(f".{path.name}.*.part"):
            draft.unlink()
        yield


def digest(*parts: Array | str) -> str:
    """A short hash of arrays and strings."""
    from hashlib import sha256

    hasher = sha256()
    for part in parts:
        data = part.encode() if isinstance(part, str) else part.tobytes()
        hasher.update(len(data).to_bytes(8, "little"))
        hasher.update(data)
    return hasher.hexdigest()[:20]


def _aligned(size: int) -> int:
    return -(-size // ALIGNMENT) * ALIGNMENT


@dataclass(frozen=True)
class ArrayFormat:
    """One kind of array file at its current version, with the advice for one that cannot open."""

    kind: str
    version: int
    remedy: str
    oldest: int | None = None  #: the earliest version that opens too, if there is one

    def write(self, path: str | Path, meta: Mapping[str, Any], arrays: Mapping[str, Array]) -> None:
        layout, size = {}, 0
        for name, array in arrays.items():
            if array.dtype.hasobject:
                raise TypeError(f"{name} holds Python objects")
            layout[name] = [array.dtype.str, array.shape, size]
            size += _aligned(array.nbytes)
        header = json.dumps(
            {"kind": self.kind, "version": self.version, "size": size}
            | {"meta": meta, "arrays": layout}
        ).encode()
        head = MAGIC + len(header).to_bytes(8, "little") + header
        with replacing(Path(path)) as file:
            file.write(head.ljust(_aligned(len(head))))
            for array in arrays.values():
                file.write(np.ascontiguousarray(array).reshape(-1).view(np.uint8).data)
                file.write(bytes(_aligned(array.nbytes) - array.nbytes))

    def read(self, path: str | Path) -> tuple[dict[str, Any], dict[str, Array]]:
        """The file's metadata, and its arrays as read-only views of the mapped file."""
        path = Path(path)
        try:
            with path.open("rb") as file:
                guard.reading(path)
                data = _mapped(file)
            header, end = _header(data)
            if header.get("kind") != self.kind:
                raise self._refusal(path, f"is not a graphwsd {self.kind}")
            if not (self.oldest or self.version) <= header["version"] <= self.version:
                newer = header["version"] > self.version
                age = "a newer" if newer else "an older"
                raise self._refusal(
                    path,
                    f"is a {self.kind} of {age} format ({header['version']}) than this "
                    f"graphwsd reads ({self.version}); use the graphwsd that wrote it",
                    NewerFormatError if newer else UnreadableFileError,
                )
            base = _aligned(end)
            if len(data) != base + header["size"]:
                raise ValueError("wrong size")
            return header["meta"], {
                name: np.frombuffer(data, dtype, math.prod(shape), base + offset).reshape(shape)
                for name, (dtype, shape, offset) in header["arrays"].items()
            }
        except UsageError:
            raise
        except (ValueError, KeyError, TypeError, AttributeError) as error:
            raise self._refusal(path, "is truncated or damaged") from error

    def _refusal(
        self, path: Path, problem: str, kind: type[UnreadableFileError] = UnreadableFileError
    ) -> UnreadableFileError:
        return kind(f"{path} {problem}. {self.remedy}")


def _mapped(file: BinaryIO) -> mmap.mmap:
    """Map a file once, however many parts of the program read it."""
    status = os.fstat(file.fileno())
    key = status.st_dev, status.st_ino, status.st_size, status.st_mtime_ns
    if (data := _MAPPED.get(key)) is None:
        data = _MAPPED[key] = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
    return data


def _header(data: mmap.mmap) -> tuple[Any, int]:
    """The header of an array file, and where it ends. Any other file has an empty one."""
    end = 16 + int.from_bytes(data[8:16], "little")
    return json.loads(data[16:end]) if data[:8] == MAGIC else {}, end


def kind_of(path: Path) -> str | None:
    """Return the `kind` of an array file's format, or `None` if there is no such file."""
    with suppress(OSError, ValueError, KeyError, TypeError), path.open("rb") as file:
        return str(_header(_mapped(file))[0]["kind"])
    return None


_CACHE = ArrayFormat("cache", 1, "Delete it.")


def recipe_digest(files: Iterable[Path]) -> str:
    """Return a hash of graphwsd's version and of some of its own files.

    Code counts by its text. Data files are too large to read at each start, and count by their
    size and time.
    """
    marks = (
        file.read_text("utf-8")
        if file.suffix == ".py"
        else f"{file.stat().st_size} {int(file.stat().st_mtime)}"
        for file in files
        if file.exists()  # code that was typed at a prompt has no file
    )
    return digest(__version__, *marks)


def cache_path(name: str, key: str, recipe: Iterable[str | Path]) -> Path:
    """Return where a cache lies, given its inputs and the package's files that make it."""
    made_by = recipe_digest(PACKAGE / file for file in recipe)
    return home() / "cache" / f"{name}-{digest(key, made_by)}.arrays"


def cached(
    name: str, key: str, build: Callable[[], Mapping[str, Array]], *recipe: str | Path
) -> dict[str, Array]:
    """Return derived arrays, which are built once for each `key` and recipe.

    `key` names all of the inputs. The recipe is graphwsd's version, the module that defines
    `build`, and the files of the package that `recipe` adds, so an upgrade leaves no stale cache.
    """
    path = cache_path(name, key, [inspect.getfile(build), *recipe])
    with suppress(FileNotFoundError, UnreadableFileError):
        return _CACHE.read(path)[1]
    with building(path):
        with suppress(FileNotFoundError, UnreadableFileError):  # built while we waited
            return _CACHE.read(path)[1]
        _CACHE.write(path, {}, build())
        arrays = _CACHE.read(path)[1]
    _prune(path.parent)
    return arrays


def _prune(folder: Path) -> None:
    """Keep the caches that were used last, since every edit of a network leaves new ones."""
    with suppress(OSError):  # another process is pruning too, or on Windows has the file open
        files = [(file.stat(), file) for file in folder.glob("*.arrays")]
        total = 0
        for status, file in sorted(files, key=lambda each: -each[0].st_atime):
            if total > CACHE_BYTES:
                file.unlink()
            total += status.st_size


def file_hash(path: Path) -> str:
    """Return a hash of what a file holds."""
    from hashlib import file_digest

    with path.open("rb") as file:
        return file_digest(file, "sha256").hexdigest()[:20]


def differences(these: Mapping[str, str], those: Mapping[str, str]) -> Iterator[str]:
    """Yield the names whose values differ between two records of settings."""
    return (name for name in {**these, **those} if these.get(name) != those.get(name))


def program_digest() -> str:
    """Return a hash of this very graphwsd, which changes with any of its code or data."""
    files = sorted(file for file in PACKAGE.rglob("*") if file.suffix != ".pyc" and file.is_file())
    return digest(*(file_hash(file) for file in files if "__pycache__" not in file.parts))
