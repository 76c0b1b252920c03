"""A user's plain function as a method.

The function takes a `SentenceGraph`. If it gives a value for each node, it is a local measure; if
it gives one number, it is a global one, and scores interpretations.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from inspect import getdoc
from typing import Any

import numpy as np

from graphwsd.base.arrays import Floats
from graphwsd.base.errors import GraphwsdError
from graphwsd.base.plugins import described
from graphwsd.graph.interpretations import COMPILED, Search
from graphwsd.graph.sentence import SentenceGraph
from graphwsd.methods.base import Method
from graphwsd.methods.contexts import Context
from graphwsd.methods.global_measures import GlobalMeasure
from graphwsd.methods.graph_method import Verdict, place_of
from graphwsd.methods.local_measures import local_verdict
from graphwsd.methods.problem import Problem


class MeasureError(GraphwsdError):
    """A user's measure that raised an error, or gave what is no score."""


def measure_method(function: Callable[[SentenceGraph], Any]) -> type[Method]:
    members = {"function": function, "fitted_on": "unknown", "__doc__": getdoc(function) or ""}
    return type(UserMeasure.__name__, (UserMeasure,), members)


@dataclass(kw_only=True)
class UserMeasure(GlobalMeasure):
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
        return self.kept(
            problem, context, type(self), lambda: self._called(problem, context, graph)
        )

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
            result = function(graph)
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
