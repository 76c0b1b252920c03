"""Opening the files that users give, as bytes, text or lines."""

import codecs
import io
import os
import re
import select
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, nullcontext, suppress
from contextvars import ContextVar
from importlib import import_module
from pathlib import Path
from typing import Any, BinaryIO, TextIO

from graphwsd.base import guard
from graphwsd.base.errors import InputError, UsageError

STDIN = "-"
MAX_LINE = 10_000_000  #: characters
COMPRESSIONS = {".gz": "gzip", ".bz2": "bz2", ".xz": "lzma"}

#: How files that people mistake for text begin, and what to do with each.
_NOT_TEXT = {
    b"%PDF-": "it is a PDF. Extract its text first, as with pdftotext.",
    b"{\\rtf": "it is in Rich Text Format. Save it as plain text.",
    b"PK\3\4": "it is a zip file, as Word's and Excel's are. Save it as plain text or CSV.",
    b"\x1f\x8b": "it is compressed. End its name in .gz.",
}
_ZEROS = "it has NUL bytes. If it is UTF-16 without a byte-order mark, give --encoding utf-16-le."

_chosen_encoding = ContextVar[str | None]("encoding", default=None)


def _as_windows(error: Any) -> tuple[str, int]:
    return error.object[error.start : error.end].decode("cp1252"), error.end


codecs.register_error("as-windows", _as_windows)


class NotTextError(InputError):
    """A file that is no text at all, such as a picture."""


@contextmanager
def text_encoding(name: str | None) -> Iterator[None]:
    """Read text files in the named encoding within this block, as `--encoding` does.

    Args:
        name: Any text encoding that Python knows, such as `cp1250`. With `None`, files are read as
            UTF-8 or Windows-1252. A byte-order mark always decides for its own file.

    Returns:
        A context manager. Files are read lazily, so consume the results inside it.
    """
    try:
        "".encode(name or "utf-8")
    except LookupError:
        raise UsageError(f"Unknown encoding {name!r}. Give one such as utf-8 or cp1250.") from None
    token = _chosen_encoding.set(name)
    try:
        yield
    finally:
        _chosen_encoding.reset(token)


def ending(path: str | Path) -> str:
    """Return a file's ending in lower case, without its compression's: `.xml` for `A.XML.gz`."""
    path = Path(str(path).lower())
    return (path.with_suffix("") if path.suffix in COMPRESSIONS else path).suffix


def as_list(paths: str | Path | Iterable[str | Path]) -> list[str | Path]:
    """Return one path, or several, as a list."""
    return [paths] if isinstance(paths, str | Path) else list(paths)


def files_in(path: str | Path) -> list[Path]:
    """Return a file by itself, or all files under a folder in sorted order.

    Links are followed. Hidden files, and the file that this command's output goes to, are left out.
    """
    path = Path(path)
    if str(path) == STDIN or not path.is_dir():
        return [path]
    if not (files := list(_walk(path, set()))):
        raise InputError(path, None, "this folder has no files in it.")
    return files


def _walk(folder: Path, seen: set[Path]) -> Iterator[Path]:
    if folder.resolve() in seen:  # a link leads back to it
        return
    seen.add(folder.resolve())
    for path in sorted(folder.iterdir()):
        if path.name.startswith(".") or guard.is_own_output(path):
            continue
        if path.is_dir():
            yield from _walk(path, seen)
        elif path.is_file() or not path.exists():  # a broken link is reported when it is opened
            yield path


def is_pipe(path: str | Path) -> bool:
    """Tell whether input comes from another program or the keyboard, and so may keep us waiting."""
    if str(path) != STDIN:
        return Path(path).is_fifo()
    with suppress(OSError, ValueError):
        return sys.stdin.fileno() >= 0 and not guard.identity(sys.stdin)
    return False


class _Source(io.RawIOBase):
    """The bytes of a file, unpacked, as soon as they arrive. Closing it leaves the file open."""

    def __init__(self, file: Any, path: str | Path) -> None:
        self._file, self._path, self._pipe = file, path, is_pipe(path)
        self._module = COMPRESSIONS.get(Path(path).suffix.lower())
        self._unpacked = import_module(self._module).open(file) if self._module else file
        # A file that grows, as under `| tee`, is read as far as it reached when it was opened.
        whole = guard.identity(file) and not self._module
        self._left = (whole and os.fstat(file.fileno()).st_size) or sys.maxsize

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        if self._pipe:  # whoever writes to it may be waiting for the answers so far
            sys.stdout.flush()
        try:
            data = self._unpacked.read1(min(len(buffer), self._left))
        except Exception as error:  # each of the three compressions has errors of its own
            if not self._module:
                raise
            problem = f"this compressed file is damaged or cut short ({error})."
            raise InputError(self._path, None, problem) from error
        buffer[: len(data)] = data
        self._left -= len(data)
        return len(data)

    def is_idle(self) -> bool:
        """Tell whether this is a pipe in which nothing more has arrived."""
        try:
            return self._pipe and not select.select([self._file], [], [], 0)[0]
        except OSError:  # Windows cannot ask a pipe
            return True


class _Reader(io.BufferedReader):
    """A buffer that counts the line ends that it has handed to a decoder."""

    lines = 0
    last = b""

    def read1(self, size: int = -1) -> bytes:
        self.last = super().read1(size)
        self.lines += self.last.count(b"\n")
        return self.last


@contextmanager
def open_bytes(path: str | Path) -> Iterator[Any]:
    """Open a file, unpacked if its name ends in `.gz`, `.bz2` or `.xz`; `-` is standard input."""
    if str(path) != STDIN and Path(path).is_dir():
        raise InputError(path, None, "this is a folder; name a file in it.")
    file: BinaryIO
    with nullcontext(sys.stdin.buffer) if str(path) == STDIN else Path(path).open("rb") as file:
        guard.reading(file, path)
        yield _Reader(_Source(file, path), 1 << 16)


@contextmanager
def open_text(path: str | Path, declaration: re.Pattern[bytes] | None = None) -> Iterator[TextIO]:
    """Open a file as text, without its byte-order mark and with its line ends untouched.

    The encoding is that of the byte-order mark, or of `text_encoding`, or the one that the pattern
    `declaration` captures at the file's start. Otherwise it is UTF-8, in which a byte that cannot
    be UTF-8 is Windows-1252.
    """
    from charset_normalizer.utils import identify_sig_or_bom

    with open_bytes(path) as file:
        head = file.peek()
        marked, declared = identify_sig_or_bom(head)[0], declaration and declaration.search(head)
        chosen = _chosen_encoding.get()
        name = marked or chosen or (declared[1].decode() if declared else "utf-8")
        try:
            name = codecs.lookup(name).name
            errors = "as-windows" if name == "utf-8" and not chosen else "strict"
            text = io.TextIOWrapper(file, {"utf-8": "utf-8-sig"}.get(name, name), errors, "")
        except LookupError:
            problem = f"it declares the unknown encoding {name!r}; give its --encoding."
            raise InputError(path, None, problem) from None
        _refuse_binary(path, head, wide=name.startswith(("utf-16", "utf-32")))
        try:
            yield text
        except UnicodeError as error:
            good = file.last.decode(name, "replace").partition("\ufffd")[0]
            line = file.lines - file.last.count(b"\n") + good.count("\n") + 1
            problem = (
                f"this is not {name}. Give the file's --encoding, such as cp1250 or mac-roman."
            )
            raise InputError(path, line, problem) from error


def _refuse_binary(path: str | Path, head: bytes, *, wide: bool) -> None:
    advice = next((advice for start, advice in _NOT_TEXT.items() if head.startswith(start)), None)
    if advice or (b"\0" in head and not wide):
        raise NotTextError(path, None, f"this is not a text file: {advice or _ZEROS}")


def read_lines(path: str | Path) -> Iterator[tuple[int, str]]:
    """Yield each line with its number, from 1, and with its line end."""
    return ((number, line) for number, line, _ in arriving_lines(path))


def arriving_lines(path: str | Path) -> Iterator[tuple[int, str, bool]]:
    """Yield each line's number, its text, and whether it is the last to have come down a pipe."""
    with open_text(path) as file:
        buffer: Any = file.buffer
        for number, line in enumerate(iter(lambda: file.readline(MAX_LINE + 1), ""), 1):
            if len(line) > MAX_LINE:
                problem = f"this line is over the limit of {MAX_LINE:,} characters; split it."
                raise InputError(path, number, problem)
            yield number, line, number >= buffer.lines and buffer.raw.is_idle()
