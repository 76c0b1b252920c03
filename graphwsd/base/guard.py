"""The guard that keeps a command from writing over a file that it reads.

Whatever opens a file reports it here, so the guard does not depend on which option named the file.
It acts only inside `guarded`, which the command line enters: a Python program may well open a
file, change what it holds and save it again.
"""

import os
import stat
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from dataclasses import dataclass, field
from pathlib import Path
from typing import IO, Any

from graphwsd.base.errors import UsageError

#: A file's device and inode, which all of its names and links share.
Identity = tuple[int, int]


@dataclass
class _Files:
    streams: set[Identity]  #: the files that standard output and standard error go to
    read: set[Identity] = field(default_factory=set)
    written: dict[Identity, Path] = field(default_factory=dict)


_files = ContextVar[_Files | None]("guarded files", default=None)


def identity(file: Path | IO[Any]) -> Identity | None:
    """Return the identity of a regular file, or `None` for a pipe, a device or a missing file."""
    with suppress(OSError, ValueError):
        status = file.stat() if isinstance(file, Path) else os.fstat(file.fileno())
        if stat.S_ISREG(status.st_mode):
            return status.st_dev, status.st_ino
    return None


@contextmanager
def guarded() -> Iterator[None]:
    """Within this block, refuse to both read and write one file, in either order."""
    token = _files.set(_Files(set(filter(None, map(identity, (sys.stdout, sys.stderr))))))
    try:
        yield
    finally:
        _files.reset(token)


def is_own_output(path: Path) -> bool:
    """Tell whether the shell sends this command's output to a file, as in `> out.csv`."""
    files = _files.get()
    return files is not None and identity(path) in files.streams


def reading(file: Path | IO[Any], name: object = None) -> None:
    """Report a file that is about to be read. `name` is what a message calls an open one."""
    if (files := _files.get()) and (found := identity(file)):
        if found in files.written or found in files.streams:
            raise _refusal(files.written.get(found, name or file))
        files.read.add(found)


def writing(path: Path) -> None:
    """Report a file that is going to be replaced."""
    if (files := _files.get()) and (found := identity(path)):
        if found in files.read:
            raise _refusal(path)
        files.written[found] = path


def _refusal(name: object) -> UsageError:
    return UsageError(f"{name} is an input too; write to another file.")
