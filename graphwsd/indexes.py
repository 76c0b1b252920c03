"""Named indexes in the home folder, and set-up: from a source to a finished index."""

import re
from pathlib import Path

from graphwsd.errors import GraphwsdError, UsageError
from graphwsd.lexicon import Lexicon
from graphwsd.progress import bar, note
from graphwsd.storage import building, home

DEFAULT = "default"


def index_path(name: str) -> Path:
    if not re.fullmatch(r"\w[\w.-]{0,63}", name, re.ASCII):
        raise UsageError(f"{name!r} cannot name an index: use letters, digits, '.', '-' and '_'.")
    return home() / "indexes" / f"{name.lower()}.index"  # some file systems ignore case


def index_names() -> list[str]:
    return sorted(path.stem for path in (home() / "indexes").glob("*.index"))


def open_lexicon(name: str | None = None) -> Lexicon:
    """An index by name. The default one, WordNet 3.0, is built when it is first needed."""
    path = index_path(name or DEFAULT)
    if not path.exists():
        if path.stem != DEFAULT:
            raise GraphwsdError(
                f"There is no index named {name!r} (found: {', '.join(index_names()) or 'none'}). "
                "Make one with `graphwsd setup --name` or `graphwsd pull --name`."
            )
        with building(path):
            if not path.exists():  # unless another first run built it while we waited
                read_source(None).save(path)
    return Lexicon.open(path)


def save_index(lexicon: Lexicon, name: str) -> Lexicon:
    """Store a lexicon under a name, in place of any index that has it."""
    path = index_path(name)
    with building(path):
        lexicon.save(path)
    return Lexicon.open(path)


def read_source(source: Path | None) -> Lexicon:
    """The lexicon of a wordnet, or of WordNet 3.0 wherever it can be had, with gloss links."""
    from graphwsd.loaders.gloss_links import with_gloss_links
    from graphwsd.loaders.locate import find_wordnet
    from graphwsd.loaders.wordnet import read_wordnet

    source = source or find_wordnet()
    note(f"Building an index from {source}")
    with bar("Reading the wordnet"):
        return with_gloss_links(read_wordnet(source))
