"""Methods that give each sense a score of its own in the sentence graph."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import ClassVar

from graphwsd.arrays import Array
from graphwsd.graph import local
from graphwsd.graph.paths import Ends
from graphwsd.graph.sentence import SentenceGraph
from graphwsd.methods.base import option
from graphwsd.methods.contexts import Context
from graphwsd.methods.graph_method import GraphMethod, Verdict
from graphwsd.methods.problem import Problem


def local_verdict(graph: SentenceGraph, values: Array, notes: Sequence[str]) -> Verdict:
    senses = graph.senses.values()
    heard = [bool(graph.connected[nodes].any()) for nodes in senses]
    return Verdict([values[nodes] for nodes in senses], heard, notes)


@dataclass(kw_only=True)
class Degree(GraphMethod):
    """The number of a sense's edges in the sentence graph."""

    def judge(self, problem: Problem, context: Context) -> Verdict:
        # The counts need no graph. Dividing them by its size would, and would change no answer.
        words = context.words(problem)
        ends = Ends.of(list(words.values()))
        degrees = self.finder(words).degrees(ends, self.path_length).tolist()
        values = [[degrees[node] for node in nodes] for nodes in ends.senses]
        return Verdict(values, [any(own) for own in values])


@dataclass(kw_only=True)
class LocalMeasure(GraphMethod):
    function: ClassVar[Callable[[SentenceGraph], Array]]

    def measure(self, graph: SentenceGraph) -> Array:
        return type(self).function(graph)

    def judge(self, problem: Problem, context: Context) -> Verdict:
        graph = self.graph_of(problem, context)
        return local_verdict(graph, self.measure(graph), self.limits(graph))


@dataclass(kw_only=True)
class PageRank(LocalMeasure):
    """PageRank in the sentence graph."""

    damping: float = option(0.85, "The chance that a walk goes on.", minimum=0, maximum=0.99)

    def measure(self, graph: SentenceGraph) -> Array:
        return local.pagerank(graph, self.damping)


@dataclass(kw_only=True)
class PersonalisedPageRank(PageRank):
    """PageRank in the sentence graph, with walks that start at the words' senses."""

    def measure(self, graph: SentenceGraph) -> Array:
        return local.personalised_pagerank(graph, self.damping)


class Hits(LocalMeasure):
    """Kleinberg's authority in the sentence graph."""

    function = local.hits


class KeyPlayer(LocalMeasure):
    """The key player measure: how near a sense is to all else in the sentence graph."""

    function = local.kpp


class Betweenness(LocalMeasure):
    """The share of the sentence graph's shortest paths that pass through a sense."""

    function = local.betweenness


class MaxFlow(LocalMeasure):
    """How many separate routes lead from a sense to all else in the sentence graph."""

    function = local.max_flow
