"""Where the indexes lie: each is a file in the home folder, under its name."""

import re
from pathlib import Path

from graphwsd.base.errors import UsageError
from graphwsd.base.storage import home

DEFAULT = "default"


def index_path(name: str) -> Path:
    """Return the file of the index of this name, whether or not it exists."""
    if not re.fullmatch(r"\w[\w.-]{0,99}", name, re.ASCII):
        raise UsageError(f"{name!r} cannot name an index: use letters, digits, '.', '-' and '_'.")
    return home() / "indexes" / f"{name.lower()}.index"  # some file systems ignore case


def index_names() -> list[str]:
    """Return the names of the indexes that exist."""
    return sorted(path.stem for path in (home() / "indexes").glob("*.index"))
