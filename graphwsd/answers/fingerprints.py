"""What a disambiguator's answers depend on, to tell whether another would give the same."""

import inspect
import os.path
from contextlib import suppress
from pathlib import Path
from typing import Any

from graphwsd import __version__
from graphwsd.answers.selection import Selection
from graphwsd.answers.solver import Solver
from graphwsd.base.errors import GraphwsdError
from graphwsd.base.storage import PACKAGE, differences, digest, file_hash
from graphwsd.indexes import open_lexicon
from graphwsd.lexicon import Edges, Lexicon
from graphwsd.lexicon.lexicon import DEFAULT
from graphwsd.lexicon.names import index_path
from graphwsd.methods.base import Method

Fingerprint = dict[str, str]

_CODE = "the method's code"


def fingerprint(wsd: Solver) -> Fingerprint:
    """Files count by what they hold, so it is the same wherever they lie."""
    method, settings = wsd.method, wsd.settings
    if isinstance(method.model, Path) and method.model.stat().st_mtime_ns != wsd.model_saved:
        raise GraphwsdError(f"{method.model} has changed since it was opened; open it again.")
    added: list[Edges] = getattr(wsd.source, "extra", [])
    own = {name: getattr(method, name) for name in ("model", "prior", "seed", *method.options())}
    return {
        "graphwsd": __version__,
        "index": wsd.lexicon.digest,
        "method": wsd.name,
        **_own_code(method),
        "edges": digest(*(rows for e in added for rows in (e.source, e.target, e.weight))),
        "relations": ",".join(sorted(wsd.source.walked)),
        "pins": str(sorted((settings["pins"] or {}).items())),
        **{name: str(settings[name]) for name in ("store", "top", "min_confidence")},
        **({"about": str(settings["about"])} if settings["about"] else {}),
        **(
            {"selection": digest(*wsd.selection.words, *wsd.selection.concepts)}
            if any(wsd.selection)
            else {}
        ),
        **{name: _described(value) for name, value in own.items()},
        **{name: file_hash(file) for name, file in files_of(method).items()},
    }


def _own_code(method: Method) -> Fingerprint:
    """Return the hash of the file that defines a user's own measure or method, if it is one."""
    source = getattr(type(method), "function", None) or type(method)
    with suppress(TypeError, OSError):  # it was typed at a prompt, or is built into Python
        file = Path(inspect.getfile(source))
        if not file.is_relative_to(PACKAGE):
            return {_CODE: file_hash(file)}
    return {}


def files_of(method: Method) -> dict[str, Path]:
    """The model and the options that name a file, such as `space`, with their full paths."""
    free = [name for name, option in method.options().items() if not option.metadata["choices"]]
    values = {name: getattr(method, name) for name in ("model", *free)}
    return {
        name: Path(value).absolute()
        for name, value in values.items()
        if isinstance(value, str | Path) and os.path.isfile(value)  # noqa: PTH113 (any text)
    }


def _described(value: object) -> str:
    if isinstance(value, set | frozenset):
        return str(sorted(value))
    return str(getattr(value, "digest", value))  # from Python, an option may be a space


def by_reference(wsd: Solver) -> tuple[Any, ...]:
    """Return a function and its arguments, by which another computer makes an equal solver."""
    settings: dict[str, Any] = wsd.settings | files_of(wsd.method)
    settings["edges"] = [Path(file).absolute() for file in wsd.settings["edges"]]
    lexicon = settings["lexicon"]
    path, settings["edits"] = lexicon.meta.get("edits") or (lexicon.path, "")
    if path := path and Path(path):
        in_home = path.parent == index_path(DEFAULT).parent
        settings["lexicon"] = path.stem if in_home else path.absolute()
    return _opened_there, (type(wsd), settings, lexicon.digest, wsd.selection, fingerprint(wsd))


def _opened_there(
    kind: type[Solver],
    settings: dict[str, Any],
    index: str,
    selection: Selection,
    expected: Fingerprint,
) -> Solver:
    name = settings["lexicon"]
    lexicon = open_lexicon(
        Lexicon.open(name) if isinstance(name, Path) else name, settings.pop("edits")
    )
    if lexicon.digest != index:
        raise GraphwsdError(
            f"its index {lexicon.path} is not the one of this run ({lexicon.digest[:12]}, not "
            f"{index[:12]}). Copy the index there, or build both from the same wordnet."
        )
    settings["lexicon"] = lexicon
    wsd = kind(**settings)
    wsd.selection = selection
    found = fingerprint(wsd)
    if not isinstance(settings["method"], str):  # a class or function brings its own code along
        found, expected = found | {_CODE: ""}, expected | {_CODE: ""}
    if other := [*differences(found, expected)]:
        raise GraphwsdError(
            f"it differs from this run in: {', '.join(other)}. "
            "Give each worker the same files and the same graphwsd."
        )
    return wsd


def run_fingerprint(wsd: Solver) -> Fingerprint:
    """Return the `fingerprint` of a run that may be resumed later, when Neo4j may have changed."""
    from graphwsd.database.source import Neo4jSource
    from graphwsd.loaders.neo4j_pull import read_lexicon

    settings = fingerprint(wsd)
    del settings["graphwsd"]
    if isinstance(source := wsd.source, Neo4jSource):
        settings["the graph in Neo4j"] = read_lexicon(source.database, source.name)[0].digest
    return settings
