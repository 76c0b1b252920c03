"""Word sense disambiguation on WordNet as a graph. `Disambiguator` is the way in."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from graphwsd.annotation import Alternative, Annotation
    from graphwsd.disambiguator import Disambiguator
    from graphwsd.errors import GraphwsdError
    from graphwsd.indexes import open_lexicon
    from graphwsd.lexicon import Lexicon, Sense, Synset

__all__ = [
    "Alternative",
    "Annotation",
    "Disambiguator",
    "GraphwsdError",
    "Lexicon",
    "Sense",
    "Synset",
    "open_lexicon",
]

# Names load on first use, so that `graphwsd --help` does not wait for numpy.
_MODULES = ("errors", "annotation", "lexicon", "indexes", "disambiguator")


def __getattr__(name: str) -> Any:
    if name in __all__:
        modules = (import_module(f"{__name__}.{module}") for module in _MODULES)
        return next(getattr(module, name) for module in modules if hasattr(module, name))
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
