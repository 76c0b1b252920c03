"""A user's plain function as a method.

The function takes a `SentenceGraph`. If it gives a value for each node, it is a local measure; if
it gives one number, it is a global one, and scores interpretations. Its further parameters become
options of the method.
"""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, make_dataclass
from functools import partial
from inspect import Parameter, getdoc, signature
from typing import Any, ClassVar

import numpy as np

from graphwsd.base.arrays import Floats
from graphwsd.base.errors import GraphwsdError, UsageError
from graphwsd.base.plugins import described
from graphwsd.graph.interpretations import COMPILED, Search
from graphwsd.graph.sentence import SentenceGraph
from graphwsd.methods.base import SETTINGS, Method, option
from graphwsd.methods.contexts import Context
from graphwsd.methods.global_measures import GlobalMeasure
from graphwsd.methods.graph_method import Verdict, place_of
from graphwsd.methods.local_measures import local_verdict
from graphwsd.methods.problem import Problem

MISSING_VALUE = "(required)"


class MeasureError(GraphwsdError):
    """A user's measure that raised an error, or gave what is no score."""


def measure_method(function: Callable[..., Any]) -> type[Method]:
    """Make the class of the method. A parameter whose name is taken keeps its default."""
    own = _parameters(function)
    taken = {*dir(UserMeasure), "source", *SETTINGS}.intersection(own)
    fields = [(name, Any, _as_option(own[name])) for name in own if name not in taken]
    members = {"function": function, "fitted_on": "unknown", "__doc__": getdoc(function) or " "}
    members |= {"parameters": [name for name, *_ in fields], "shadowed": sorted(taken)}
    return make_dataclass(
        UserMeasure.__name__, fields, bases=(UserMeasure,), namespace=members, kw_only=True
    )


def _parameters(function: Callable[..., Any]) -> dict[str, Any]:
    """The default of each parameter after the graph that can be given as text."""
    try:
        _, *further = signature(function).parameters.values()
    except ValueError:  # it is compiled, or takes no graph; calling it will tell
        return {}
    return {
        each.name: each.default
        for each in further
        if each.kind in (each.POSITIONAL_OR_KEYWORD, each.KEYWORD_ONLY)
        and (each.default is each.empty or isinstance(each.default, int | float | str | None))
    }


def _as_option(default: Any) -> Any:
    if default is Parameter.empty:
        return option(MISSING_VALUE, "A parameter of the measure; it must be set.", parse=_literal)
    is_number = isinstance(default, int | float) and not isinstance(default, bool)
    parse = _number if is_number else _literal if default is None else None
    return option(
        default, f"A parameter of the measure, with a value like {default!r}.", parse=parse
    )


def _number(text: str) -> float:
    """A default of `1` does not mean that `0.5` is wrong."""
    return int(text) if text.lstrip("+-").isdecimal() else float(text)


def _literal(text: str) -> Any:
    with suppress(ValueError):
        return _number(text)
    return {"true": True, "false": False, "none": None}.get(text.lower(), text)


@dataclass(kw_only=True)
class UserMeasure(GlobalMeasure):
    parameters: ClassVar[Sequence[str]] = ()  #: those of the function that are options
    shadowed: ClassVar[Sequence[str]] = ()  #: those that cannot be, since their names are taken

    def __post_init__(self) -> None:
        self._arguments = {name: getattr(self, name) for name in self.parameters}
        for name, value in self._arguments.items():
            if value is MISSING_VALUE:
                raise UsageError(f"The measure has no default for {name}; give -O {name}=VALUE.")

    def limits(self, graph: SentenceGraph) -> list[str]:
        note = (
            "The measure's parameter {} keeps its default, since graphwsd uses that name. "
            "Rename it to set it."
        )
        return [*super().limits(graph), *map(note.format, self.shadowed)]

    def judge(self, problem: Problem, context: Context) -> Verdict:
        graph = self.graph_of(problem, context)
        values = self._on_whole(problem, context, graph)
        if values.ndim == 0:
            return self.global_verdict(problem, context, graph)
        return local_verdict(graph, values, self.limits(graph))

    def interpretations(self, problem: Problem, term: int, count: int = 5) -> Search:
        """Empty for a local measure."""
        context = self.context_of(problem, term)
        graph = self.graph_of(problem, context)
        if self._on_whole(problem, context, graph).ndim:
            return Search.empty(graph)
        return super().interpretations(problem, term, count)

    def measure(self, problem: Problem, context: Context) -> Callable[[SentenceGraph], Any]:
        function = type(self).function
        return (
            function if function in COMPILED else partial(self._called, problem, context, one=True)
        )

    def _on_whole(self, problem: Problem, context: Context, graph: SentenceGraph) -> Floats:
        if not graph.connected.any():  # many of networkx's measures refuse such a graph
            return np.zeros(len(graph))
        key = (type(self), repr(self._arguments))
        return self.kept(problem, context, key, lambda: self._called(problem, context, graph))

    def _called(
        self, problem: Problem, context: Context, graph: SentenceGraph, *, one: bool = False
    ) -> Floats:
        """The function's one number, or its value for each candidate, checked."""
        function = type(self).function

        def failure(what: str) -> MeasureError:
            name = getattr(function, "__qualname__", None)
            name = f"{function.__module__}:{name}" if name else repr(function)
            return MeasureError(
                f"The measure {name} failed on {place_of(problem, context)}: {what}"
            )

        try:
            result = function(graph, **self._arguments)
        except Exception as error:
            raise failure(described(error)) from error
        try:
            values = _numbers(graph, result)
        except (TypeError, ValueError) as error:
            raise failure(str(error)) from error
        if one and values.ndim:
            raise failure("it gave one number for the whole graph, but not for a part of it.")
        if values.ndim == 0 and not np.isfinite(values):
            raise failure(f"it gave {values} for a graph of {len(graph):,} nodes.")
        if values.ndim and not (finite := np.isfinite(values)).all():
            node = int(finite.argmin())
            hint = "" if graph.degrees[node] else ", which has no edges"
            raise failure(f"it gave {values[node]} for {graph.synset(node).name}{hint}.")
        return values


def _numbers(graph: SentenceGraph, result: Any) -> Floats:
    """One number, or one for each candidate. A mapping's keys are node numbers or synset ids."""
    count = len(graph.candidates)
    if hasattr(result, "items"):
        result = dict(result.items())
        keys = graph.ids if isinstance(next(iter(result), 0), str) else range(len(graph))
        if stray := result.keys() - set(keys):
            raise ValueError(f"its key {min(map(repr, stray))} is no node's number or synset id.")
        least = min([0, *result.values()])  # what it leaves out must not win
        result = [result.get(key, least) for key in keys[:count]]
    values = np.asarray(result)
    if values.dtype.kind not in "biuf" or values.shape not in ((), (count,), (len(graph),)):
        shape = f" of shape {values.shape}" if values.ndim else ""
        raise ValueError(
            f"it gave a {type(result).__name__}{shape}. Give a number for each of the "
            f"{len(graph):,} nodes or {count:,} candidates, as a list or a dict, or one "
            "number for the graph."
        )
    return (values[:count] if values.ndim else values).astype(float)
