"""Loading a function of the user's own, and describing its failures."""

import importlib
import runpy
import sys
import sysconfig
from pathlib import Path
from pkgutil import resolve_name
from traceback import extract_tb
from typing import Any

from graphwsd.base import guard
from graphwsd.base.errors import UsageError


def import_function(reference: str) -> Any:
    """Return what `module:name` or `file.py:name` names. A module may be in the current folder."""
    module, _, name = reference.rpartition(":")
    if str(Path.cwd()) not in sys.path:
        sys.path.append(str(Path.cwd()))
    guard.reading(Path(module if module.endswith(".py") else f"{module.replace('.', '/')}.py"))
    try:
        if not module.endswith(".py"):
            return resolve_name(reference)
        names = runpy.run_path(module, run_name=Path(module).stem)
    except Exception as error:
        raise UsageError(f"Cannot load the measure {reference}: {described(error)}") from error
    if name not in names:
        raise UsageError(f"Cannot load the measure {reference}: {module} defines no {name!r}.")
    return names[name]


def described(error: Exception) -> str:
    """Return the error, and the line of the user's own code that it came through."""
    importing = ("<", str(Path(sysconfig.get_path("stdlib"), "pkgutil")), importlib.__file__)
    frames = extract_tb(error.__traceback__)[1:]
    own = next((frame for frame in frames if not frame.filename.startswith(importing)), None)
    where = f" ({own.filename}, line {own.lineno})" if own else ""
    return f"{type(error).__name__}: {error}{where}"
