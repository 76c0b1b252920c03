"""Named indexes in the home folder, and set-up: from a source to a finished index."""

import re
from contextlib import suppress
from functools import cache
from pathlib import Path

from graphwsd.base.errors import GraphwsdError, UsageError
from graphwsd.base.progress import bar, note
from graphwsd.base.storage import NewerFormatError, UnreadableFileError, building, home
from graphwsd.lexicon import Lexicon

DEFAULT = "default"


def index_path(name: str) -> Path:
    if not re.fullmatch(r"\w[\w.-]{0,63}", name, re.ASCII):
        raise UsageError(f"{name!r} cannot name an index: use letters, digits, '.', '-' and '_'.")
    return home() / "indexes" / f"{name.lower()}.index"  # some file systems ignore case


def index_names() -> list[str]:
    return sorted(path.stem for path in (home() / "indexes").glob("*.index"))


def open_lexicon(name: str | Lexicon | None = None) -> Lexicon:
    """An index by name. The default one, WordNet 3.0, is built when it is first needed.

    A lexicon that is open already is given back.
    """
    if isinstance(name, Lexicon):
        return name
    path = index_path(name or DEFAULT)
    if not path.exists():
        if path.stem != DEFAULT:
            raise GraphwsdError(
                f"There is no index named {name!r} (found: {', '.join(index_names()) or 'none'}). "
                "Make one with `graphwsd setup --name` or `graphwsd pull --name`."
            )
        with building(path):
            if not path.exists():  # unless another first run built it while we waited
                _read_source(None).save(path)
    return Lexicon.open(path)


def save_index(lexicon: Lexicon, name: str) -> Lexicon:
    """Store a lexicon under a name, in place of any index that has it."""
    path = index_path(name)
    with building(path):
        lexicon.save(path)
    return Lexicon.open(path)


def set_up(
    name: str = DEFAULT,
    wordnet: str | Path | None = None,
    *,
    dictionary: str | Path | None = None,
    language: str | None = None,
    replace: bool = False,
) -> Lexicon:
    """Build the index `name` of a wordnet in any format, or of WordNet 3.0.

    Without `replace` nothing is lost: an index is only made, mended, or built again from its own
    source, and the default one stays WordNet 3.0.
    """
    if (dictionary or language) and not wordnet:
        raise UsageError("--dictionary and --language describe a wordnet; give it with --wordnet.")
    path = index_path(name)
    if not replace:
        _replaceable(path, source_given=bool(wordnet))  # before the long read
    lexicon = _read_source(wordnet, dictionary, language)
    with building(path):
        if not replace:
            _refuse_another(path, _replaceable(path, source_given=bool(wordnet)), lexicon)
        lexicon.save(path)
    return Lexicon.open(path)


def _replaceable(path: Path, *, source_given: bool) -> Lexicon | None:
    """The index at `path`, if it is whole. Refuses one that set-up may never write over."""
    try:
        old = Lexicon.open(path)
    except FileNotFoundError:
        return None
    except NewerFormatError as error:
        raise _refusal(f"The index {path.stem!r} was made by a newer graphwsd") from error
    except UnreadableFileError as error:
        if path.stem != DEFAULT and not source_given:
            problem = f"The index {path.stem!r} is damaged. Give its source with --wordnet"
            raise GraphwsdError(f"{problem}, or --replace to make it WordNet 3.0.") from error
        return None
    if old.meta.get("pulled"):
        raise _refusal(f"The index {path.stem!r} was pulled from Neo4j, and may hold your edits")
    return old


def _refuse_another(path: Path, old: Lexicon | None, new: Lexicon) -> None:
    from graphwsd.lexicon.princeton import TITLE

    title, source = new.meta["title"], new.meta["source"]
    if old is None:
        if path.stem == DEFAULT and title != TITLE:
            raise _refusal(f"The default index is for {TITLE}, and this is {title}")
    elif old.meta["title"] != title or (old.meta["source"] != source and old.digest != new.digest):
        held = f"{old.meta['title']}, from {old.meta['source']}"
        raise _refusal(f"The index {path.stem!r} holds another wordnet ({held})")


def _refusal(reason: str) -> GraphwsdError:
    return GraphwsdError(f"{reason}. Give another --name, or --replace to write over it.")


def _read_source(
    wordnet: str | Path | None, dictionary: str | Path | None = None, language: str | None = None
) -> Lexicon:
    from graphwsd.loaders.locate import find_wordnet
    from graphwsd.loaders.sources import read_source

    source = Path(wordnet or find_wordnet())
    note(f"Building an index from {source}")
    with bar("Reading the wordnet"):
        words = Path(dictionary) if dictionary else None
        return read_source(source, cache(_princeton), words, language)


def _princeton() -> Lexicon:
    """WordNet 3.0 as it was published, whatever has become of the default index."""
    from graphwsd.lexicon.princeton import TITLE, is_princeton
    from graphwsd.loaders.locate import find_wordnet
    from graphwsd.loaders.wordnet import read_wordnet

    with suppress(FileNotFoundError, UnreadableFileError):
        lexicon = Lexicon.open(index_path(DEFAULT))
        if lexicon.meta["title"] == TITLE and is_princeton(lexicon):
            return lexicon
    return read_wordnet(find_wordnet())
