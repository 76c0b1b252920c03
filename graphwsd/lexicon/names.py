"""Where the indexes lie: each is a file in the home folder, under its name."""

import re
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from graphwsd.base.errors import UsageError
from graphwsd.base.storage import UnreadableFileError, home
from graphwsd.lexicon.lexicon import Lexicon

KEPT = ".kept-"  #: in the name of a copy of edits


def index_path(name: str) -> Path:
    """Return the file of the index of this name, whether or not it exists."""
    if not re.fullmatch(r"\w[\w.-]{0,99}", name, re.ASCII):
        raise UsageError(f"{name!r} cannot name an index: use letters, digits, '.', '-' and '_'.")
    return home() / "indexes" / f"{name.lower()}.index"  # some file systems ignore case


def index_names() -> list[str]:
    """Return the names of the indexes that exist."""
    return sorted(path.stem for path in (home() / "indexes").glob("*.index"))


def kept_name(name: str) -> str:
    """Return a new name for a copy of edits, under which no command will write again."""
    return f"{name[:64]}{KEPT}{datetime.now():%Y%m%d-%H%M%S-%f}"[:-3]


def keep_index(lexicon: Lexicon, name: str) -> str:
    """Store a lexicon under a `kept_name`, and return that."""
    index_path(kept := kept_name(name)).parent.mkdir(parents=True, exist_ok=True)
    lexicon.save(index_path(kept))
    return kept


def loaded_index(name: str) -> Lexicon | None:
    """Return the index that was loaded into Neo4j under a name, if it is on this computer."""
    with suppress(FileNotFoundError, UnreadableFileError):
        origin = Lexicon.open(index_path(name))
        return None if origin.meta.get("pulled") else origin
    return None
