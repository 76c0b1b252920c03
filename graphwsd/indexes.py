"""Named indexes in the home folder, and set-up: from a source to a finished index."""

import os
from contextlib import suppress
from functools import cache
from pathlib import Path

from graphwsd.base.errors import GraphwsdError, UsageError
from graphwsd.base.progress import bar, note
from graphwsd.base.storage import NewerFormatError, UnreadableFileError, building
from graphwsd.lexicon import Lexicon
from graphwsd.lexicon.lexicon import DEFAULT
from graphwsd.lexicon.names import KEPT, index_names, index_path, keep_index, loaded_index

EDITS = "GRAPHWSD_EDITS"
_OTHER_NAME = "Give another --name, or --replace to write over it."


def open_lexicon(name: str | Lexicon | None = None, edits: str | Path | None = None) -> Lexicon:
    """Open a wordnet. The default one, WordNet 3.0, is fetched and indexed when it is first needed.

    Args:
        name: An index that `graphwsd setup` or `graphwsd pull` has made. A `Lexicon` that is open
            already is taken as it is, unless `edits` are given.
        edits: A file of your own words, senses, edges and notes. By default the one that the
            variable `GRAPHWSD_EDITS` names; `""` is none.

    Returns:
        The lexicon.

    Example:
        >>> open_lexicon().synset("bank%1:17:01::").name
        'bank.n.01'
    """
    if edits is None and not isinstance(name, Lexicon):
        edits = os.environ.get(EDITS)
    lexicon = name if isinstance(name, Lexicon) else open_index(name)
    if not edits:
        return lexicon
    from graphwsd.edits.reading import edited

    return edited(lexicon, Path(edits).expanduser())


def open_index(name: str | None = None) -> Lexicon:
    """Return what `open_lexicon` does, without any edits file."""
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
    """Store a lexicon under a name, in place of any index that has it.

    If that one was pulled from Neo4j and has edits that `lexicon` lacks, a copy of it is kept.
    """
    path = index_path(name)
    with building(path):
        _write(lexicon, path)
    return Lexicon.open(path)


def _write(lexicon: Lexicon, path: Path) -> None:
    from graphwsd.lexicon.differences import has_all_edits

    if KEPT in path.stem:
        raise UsageError(f"The index {path.stem!r} is a kept copy, and is never replaced.")
    with suppress(FileNotFoundError, UnreadableFileError):
        old = Lexicon.open(path)
        if old.meta.get("pulled") and not has_all_edits(
            lexicon, old, loaded_index(old.name_in_neo4j)
        ):
            kept = keep_index(old, path.stem)
            note(f"The earlier {path.stem!r} has other edits. It is kept as --lexicon {kept}")
    lexicon.save(path)


def check_pull_target(name: str) -> None:
    """Refuse a name that `pull` may not write to."""
    path = index_path(name)
    old = _existing(path, "Give another --name.")
    if path.stem == DEFAULT or (old and not old.meta.get("pulled")):
        raise UsageError(f"The index {name!r} belongs to `graphwsd setup`. Give another --name.")


def _existing(path: Path, advice: str) -> Lexicon | None:
    """Return the index at `path` if it is whole. One of a newer graphwsd is never written over."""
    try:
        return Lexicon.open(path)
    except NewerFormatError as error:
        problem = f"The index {path.stem!r} was made by a newer graphwsd"
        raise GraphwsdError(f"{problem}. {advice}") from error
    except (FileNotFoundError, UnreadableFileError):
        return None


def set_up(
    name: str = DEFAULT,
    wordnet: str | Path | None = None,
    *,
    dictionary: str | Path | None = None,
    language: str | None = None,
    replace: bool = False,
) -> Lexicon:
    """Build the index `name` of a wordnet in any format, or of WordNet 3.0.

    Without `replace` nothing is lost: an index is only made, repaired, or built again from its own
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
        _write(lexicon, path)
    return Lexicon.open(path)


def _replaceable(path: Path, *, source_given: bool) -> Lexicon | None:
    """The index at `path`, if it is whole. Refuses one that set-up may never write over."""
    old = _existing(path, _OTHER_NAME)
    if old is None and path.exists() and path.stem != DEFAULT and not source_given:
        problem = f"The index {path.stem!r} is damaged. Give its source with --wordnet"
        raise GraphwsdError(f"{problem}, or --replace to make it WordNet 3.0.")
    if old and old.meta.get("pulled"):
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
    return GraphwsdError(f"{reason}. {_OTHER_NAME}")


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
