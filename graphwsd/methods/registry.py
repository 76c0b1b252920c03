"""Methods by name. A family's module is imported only when one of its methods is asked for."""

from collections.abc import Callable
from importlib import import_module
from typing import Any

from graphwsd.base.errors import UsageError, unknown
from graphwsd.methods.base import Method

#: A name, `module:attribute`, a `Method` class, or a graph measure as a plain function.
MethodLike = str | type[Method] | Callable[..., Any]

ENTRY_POINTS = "graphwsd.methods"

_BUILT_IN = {
    "ppr": "ppr:Ppr",
    "hybrid": "hybrid:Hybrid",
    "hybrid-kb": "hybrid.frozen:KnowledgeHybrid",
    "first-sense": "baselines:FirstSense",
    "random": "baselines:RandomSense",
    "degree": "local_measures:Degree",
    "pagerank": "local_measures:PageRank",
    "personalised-pagerank": "local_measures:PersonalisedPageRank",
    "hits": "local_measures:Hits",
    "kpp": "local_measures:KeyPlayer",
    "betweenness": "local_measures:Betweenness",
    "max-flow": "local_measures:MaxFlow",
    "compactness": "global_measures:Compactness",
    "entropy": "global_measures:Entropy",
    "density": "global_measures:Density",
    "ppr-exact": "exact_pagerank:AllWords",
    "ppr-w2w": "exact_pagerank:WordByWord",
    "chains": "chains:Chains",
    "barzilay-elhadad": "chains:BarzilayElhadad",
    "silber-mccoy": "chains:SilberMcCoy",
    "galley-mckeown": "chains:GalleyMcKeown",
    "lesk": "lesk:SimplifiedLesk",
    "lesk-original": "lesk:OriginalLesk",
    "lesk-idf": "lesk:IdfLesk",
    "lesk-extended": "lesk:ExtendedLesk",
    "naive-bayes": "supervised:NaiveBayes",
    "decision-list": "supervised:DecisionList",
    "corpus-lesk": "supervised:CorpusLesk",
    "model": "supervised:Trained",
    "similarity": "similarity:GreatestSimilarity",
    "distributional": "distributional:Distributional",
}


def _installed() -> dict[str, str]:
    from importlib.metadata import entry_points

    return {point.name: point.value for point in entry_points(group=ENTRY_POINTS)}


def method_names() -> list[str]:
    """The built-in methods, and those that other packages register."""
    return list(_BUILT_IN | _installed())


def method_name(method: MethodLike) -> str:
    return method if isinstance(method, str) else getattr(method, "__name__", repr(method))


def method_class(method: MethodLike) -> type[Method]:
    if isinstance(method, str):
        method = _imported(method)
    if isinstance(method, type) and issubclass(method, Method):
        return method
    if not callable(method):
        raise UsageError(f"A method is a name, a Method class or a function, not {method!r}.")
    from graphwsd.methods.user_measures import measure_method

    return measure_method(method)


def _imported(name: str) -> Any:
    if built_in := _BUILT_IN.get(name.lower().replace("_", "-")):
        module, attribute = built_in.split(":")
        return getattr(import_module(f"graphwsd.methods.{module}"), attribute)
    reference = name if ":" in name else _installed().get(name)
    if reference is None:
        raise unknown("method", name, method_names())
    from graphwsd.base.plugins import import_function

    return import_function(reference)
