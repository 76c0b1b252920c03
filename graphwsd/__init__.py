"""Word sense disambiguation on WordNet as a graph. `Disambiguator` is the way in."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from graphwsd.annotation import Alternative as Alternative
    from graphwsd.annotation import Annotation as Annotation
    from graphwsd.disambiguator import Disambiguator as Disambiguator
    from graphwsd.errors import GraphwsdError as GraphwsdError
    from graphwsd.explanation import Explanation as Explanation
    from graphwsd.graph.sentence import SentenceGraph as SentenceGraph
    from graphwsd.graphs import read_sentence_graphs as read_sentence_graphs
    from graphwsd.graphs import sentence_graphs as sentence_graphs
    from graphwsd.indexes import open_lexicon as open_lexicon
    from graphwsd.lexicon import Lexicon as Lexicon
    from graphwsd.lexicon import Sense as Sense
    from graphwsd.lexicon import Synset as Synset

# Each name loads on first use, so that a command imports only what it needs.
_MODULES = {
    "Alternative": "annotation",
    "Annotation": "annotation",
    "Disambiguator": "disambiguator",
    "Explanation": "explanation",
    "GraphwsdError": "errors",
    "Lexicon": "lexicon",
    "Sense": "lexicon",
    "SentenceGraph": "graph.sentence",
    "Synset": "lexicon",
    "open_lexicon": "indexes",
    "read_sentence_graphs": "graphs",
    "sentence_graphs": "graphs",
}

if not TYPE_CHECKING:
    __all__ = list(_MODULES)

    def __getattr__(name: str) -> Any:
        if name not in _MODULES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f"{__name__}.{_MODULES[name]}"), name)
