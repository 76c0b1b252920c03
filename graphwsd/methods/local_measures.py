"""Methods that give each sense a score of its own in the sentence graph."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import ClassVar

from graphwsd.base.arrays import Array
from graphwsd.base.errors import UsageError
from graphwsd.graph import local
from graphwsd.graph.paths import Ends
from graphwsd.graph.sentence import SentenceGraph
from graphwsd.methods.base import option
from graphwsd.methods.contexts import Context
from graphwsd.methods.graph_method import GraphMethod, Verdict, place_of
from graphwsd.methods.problem import Problem

_CROSSINGS = 4000  # nodes times edges, for each step of the budget: by default about 15 seconds
_WEIGHTED_COST = 20  # igraph's searches with weights take about this many times as long as ours


def local_verdict(graph: SentenceGraph, values: Array, notes: Sequence[str]) -> Verdict:
    senses = graph.senses.values()
    heard = [bool(graph.connected[nodes].any()) for nodes in senses]
    return Verdict([values[nodes] for nodes in senses], heard, notes)


@dataclass(kw_only=True)
class _Weighable(GraphMethod):
    weighted: bool = option(False, "Whether the edges' weights count.")


class Degree(_Weighable):
    """The number of a sense's edges in the sentence graph."""

    def judge(self, problem: Problem, context: Context) -> Verdict:
        # The counts need no graph. Dividing them by its size would, and would change no answer.
        words = context.words(problem)
        ends = Ends.of(list(words.values()))
        finder = self.finder(words)
        degrees = finder.degrees(ends, self.path_length, weighted=self.weighted).tolist()
        values = [[degrees[node] for node in nodes] for nodes in ends.senses]
        return Verdict(values, [any(own) for own in values])


@dataclass(kw_only=True)
class LocalMeasure(_Weighable):
    """Subclass it, and set `function` to a measure like those of `graphwsd.graph.local`."""

    function: ClassVar[Callable[..., Array]]

    def arguments(self) -> tuple[float, ...]:
        """What `function` takes after the graph."""
        return ()

    def judge(self, problem: Problem, context: Context) -> Verdict:
        graph, function = self.graph_of(problem, context), type(self).function
        key = (function, self.arguments(), self.weighted)
        weighing = {"weighted": True} if self.weighted else {}
        measure = partial(function, graph, *self.arguments(), **weighing)
        return local_verdict(graph, self.kept(problem, context, key, measure), self.limits(graph))

    def refuse_if_slow(self, name: str, problem: Problem, context: Context) -> None:
        """For a measure that searches the whole graph from each node."""
        graph = self.graph_of(problem, context)
        limit = _CROSSINGS // (_WEIGHTED_COST if self.weighted else 1) * self.budget
        if len(graph) * len(graph.edges) > limit:
            raise UsageError(
                f"{name} would take too long on {place_of(problem, context)}, whose graph has "
                f"{len(graph.edges):,} edges. {self.remedies(graph.length - 1)}"
            )


@dataclass(kw_only=True)
class PageRank(LocalMeasure):
    """PageRank in the sentence graph."""

    function = local.pagerank
    damping: float = option(0.85, "The chance that a walk goes on.", minimum=0, maximum=0.99)

    def arguments(self) -> tuple[float, ...]:
        return (self.damping,)


class PersonalisedPageRank(PageRank):
    """PageRank in the sentence graph, with walks that start at the words' senses."""

    function = local.personalised_pagerank


class Hits(LocalMeasure):
    """Kleinberg's authority in the sentence graph."""

    function = local.hits


class KeyPlayer(LocalMeasure):
    """The key player measure: how near a sense is to all else in the sentence graph."""

    function = local.kpp


class Betweenness(LocalMeasure):
    """The share of the sentence graph's shortest paths that pass through a sense."""

    function = local.betweenness

    def judge(self, problem: Problem, context: Context) -> Verdict:
        self.refuse_if_slow("Betweenness", problem, context)
        return super().judge(problem, context)


class MaxFlow(LocalMeasure):
    """How many separate routes lead from a sense to all else in the sentence graph."""

    function = local.max_flow

    def judge(self, problem: Problem, context: Context) -> Verdict:
        if self.weighted:
            self.refuse_if_slow("Flow with weights", problem, context)
        return super().judge(problem, context)
