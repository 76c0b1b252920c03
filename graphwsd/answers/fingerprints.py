"""What a disambiguator's answers depend on, to tell whether another would give the same."""

import inspect
import os.path
from collections.abc import Iterator, Mapping
from contextlib import suppress
from hashlib import file_digest
from pathlib import Path

from graphwsd import __version__
from graphwsd.base.errors import GraphwsdError
from graphwsd.base.storage import PACKAGE, digest
from graphwsd.disambiguator import Disambiguator
from graphwsd.lexicon import Edges
from graphwsd.methods.base import Method

Fingerprint = dict[str, str]


def fingerprint(wsd: Disambiguator) -> Fingerprint:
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
        **{name: _described(value) for name, value in own.items()},
        **{name: contents(file) for name, file in files_of(method).items()},
    }


def program_digest() -> str:
    """Return a hash of this very graphwsd, which changes with any of its code or data."""
    files = sorted(file for file in PACKAGE.rglob("*") if file.suffix != ".pyc" and file.is_file())
    return digest(*(contents(file) for file in files if "__pycache__" not in file.parts))


def _own_code(method: Method) -> Fingerprint:
    """Return the hash of the file that defines a user's own measure or method, if it is one."""
    source = getattr(type(method), "function", None) or type(method)
    with suppress(TypeError, OSError):  # it was typed at a prompt, or is built into Python
        file = Path(inspect.getfile(source))
        if not file.is_relative_to(PACKAGE):
            return {"the method's code": contents(file)}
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


def contents(path: Path) -> str:
    """Return a hash of what a file holds."""
    with path.open("rb") as file:
        return file_digest(file, "sha256").hexdigest()[:20]


def _described(value: object) -> str:
    if isinstance(value, set | frozenset):
        return str(sorted(value))
    return str(getattr(value, "digest", value))  # from Python, an option may be a space


def differences(these: Mapping[str, str], those: Mapping[str, str]) -> Iterator[str]:
    return (name for name in {**these, **those} if these.get(name) != those.get(name))
