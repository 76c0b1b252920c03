"""numba's decorator, set up as all of the measures' loops need it."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

from numba import njit

F = TypeVar("F", bound=Callable[..., Any])


def compiled(function: F) -> F:
    """The machine code is kept beside the module, or else in the user's cache folder. numba renews
    it only when the function's own file changes, so call compiled code of the same file only."""
    options = {"nogil": True, "error_model": "numpy", "fastmath": {"reassoc"}}
    try:
        return cast(F, njit(cache=True, **options)(function))
    except RuntimeError:  # neither folder can be written
        return cast(F, njit(**options)(function))
