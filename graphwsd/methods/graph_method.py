"""What all measures on the sentence graph share: its options, back-off and explanations."""

from abc import abstractmethod
from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple, TypeVar

import numpy as np
from numpy.typing import ArrayLike

from graphwsd.base.arrays import Array, Bools, Ints, row_maxima
from graphwsd.base.errors import UsageError
from graphwsd.graph.paths import PathFinder
from graphwsd.graph.sentence import BUDGET, LENGTH, SentenceGraph
from graphwsd.lexicon.relations import GLOSS
from graphwsd.methods.base import Limit, Reason, Scores, option
from graphwsd.methods.contexts import Context, ContextMethod
from graphwsd.methods.problem import Problem

T = TypeVar("T")

_DENSE, _DENSE_LENGTH = 4, 3  # WordNet's mean degree is 3.1; with SyntagNet it is 4.6
_REASONS = 5  # for each candidate
_MOST_KEPT = 200  # windows: each word has a graph, and a long document's would fill the memory


class Verdict(NamedTuple):
    """A measure's result on one context. Each list has an entry for each of its words."""

    values: Sequence[ArrayLike]  #: of the word's senses
    heard: Sequence[bool]  #: whether any of them is on a path
    notes: Sequence[str] = ()
    tied: Sequence[int] = ()  #: the words whose best sense won only by a tie-break


@dataclass(kw_only=True)
class GraphMethod(ContextMethod):
    length: int | None = option(
        None,
        "The most edges in a path. By default 6, and less where the network is dense.",
        parse=int,
        minimum=1,
        maximum=20,
    )
    threshold: float | None = option(
        None, "Back off to the first sense when no sense scores this much.", parse=float
    )
    budget: int = option(BUDGET, "The most steps spent on finding one graph's paths.", minimum=1)

    @abstractmethod
    def judge(self, problem: Problem, context: Context) -> Verdict: ...

    def relations(self) -> frozenset[str]:
        named = {GLOSS} if self.source.chosen.names(GLOSS) else set()
        return self.source.walked - {GLOSS} | named

    def score(self, problem: Problem) -> Scores:
        values = np.zeros(len(problem.sense))
        silent, tied = np.ones(len(problem.terms), bool), np.zeros(len(problem.terms), bool)
        notes = dict.fromkeys(self._length_notes())
        start = problem.start.tolist()
        for context in self.contexts(problem, problem.undecided):
            verdict = self.judge(problem, context)
            notes |= dict.fromkeys(verdict.notes)
            places = {problem.terms[term].word: at for at, term in enumerate(context.terms)}
            for term in context.asked:
                place = places[problem.terms[term].word]
                values[start[term] : start[term + 1]] = verdict.values[place]
                silent[term], tied[term] = not verdict.heard[place], place in verdict.tied
        fallback = silent | self._weak(problem, values)
        values[fallback[problem.owner]] = 0
        return Scores(values, fallback=fallback | tied, notes=list(notes))

    def _weak(self, problem: Problem, values: Array) -> Bools:
        best = row_maxima(problem.start, values)[problem.start[:-1]]
        weak: Bools = best < (-np.inf if self.threshold is None else self.threshold)
        return weak

    def explain(self, problem: Problem, term: int) -> list[Reason]:
        """For each candidate, the words that it is best tied to. A tie weighs 1 / 2^edges for each
        of its paths, and comes with the shortest of them."""
        context = self.context_of(problem, term)
        graph = self.graph_of(problem, context)
        others: dict[int, list[int]] = {}
        for other, nodes in zip(context.terms, graph.senses.values(), strict=True):
            for node in nodes if problem.word[other] != problem.word[term] else ():
                others.setdefault(node, []).append(other)
        reasons = []
        limit = f" of up to {graph.length} edges" if graph.length < self.path_length else ""
        for candidate in problem.candidates(term):
            ties: dict[int, list[list[int]]] = {}
            for path in graph.node_paths(graph.nodes[int(problem.synset[candidate])]):
                for other in others.get(path[-1], ()):
                    ties.setdefault(other, []).append(path)
            weights = {other: sum(2.0 ** (1 - len(p)) for p in ties[other]) for other in ties}
            for other in sorted(ties, key=lambda other: -weights[other])[:_REASONS]:
                paths, word = ties[other], problem.terms[other].text
                text = f"{len(paths):,} path{'s' * (len(paths) > 1)}{limit} to {word}"
                text = f"also a sense of {word}" if len(paths[0]) == 1 else text
                steps = graph.steps(paths[0])
                reasons.append(Reason(candidate, weights[other], text, other, steps))
        return reasons

    def graph(self, problem: Problem, term: int) -> SentenceGraph:
        """The graph of a term's context."""
        return self.graph_of(problem, self.context_of(problem, term))

    def graph_of(self, problem: Problem, context: Context) -> SentenceGraph:
        def build() -> SentenceGraph:
            words = context.words(problem)
            finder = self.finder(words)
            graph = SentenceGraph.of(problem.lexicon, finder, words, self.path_length, self.budget)
            _ = graph.connected  # all measures need it, so the first to ask should not pay for it
            return graph

        graph = self.kept(problem, context, SentenceGraph, build)
        if self.length and graph.length < self.length:
            raise UsageError(
                f"Too many paths of {graph.length + 1} edges in {place_of(problem, context)}. "
                f"{self.remedies(graph.length)}"
            )
        return graph

    def kept(self, problem: Problem, context: Context, key: Hashable, build: Callable[[], T]) -> T:
        """Work on a context's graph, done once for all methods, thresholds and explanations."""
        if self.context == "window" and len(problem.terms) > _MOST_KEPT:
            return build()
        return problem.shared((key, self.path_length, self.budget, *context.terms), build)

    def remedies(self, length: int) -> str:
        return (
            f"Lower the length (-O length={max(length, 1)}), read fewer words together "
            f"(-O context=window), or raise the budget (-O budget={4 * self.budget})."
        )

    def limits(self, graph: SentenceGraph) -> list[str]:
        """What the user is told of a graph that the budget has kept small."""
        note = (
            f"A context had too many paths, so its graph has those of up to {graph.length} edges, "
            f"not {self.path_length}. Try -O context=window, or -O budget={4 * self.budget}."
        )
        return [Limit(note)] if graph.length < self.path_length else []

    def finder(self, words: Mapping[str, Ints]) -> PathFinder:
        network = self.source.connecting(list(words.values()), self.path_length)
        finder: PathFinder | None = getattr(self, "_finder", None)
        if finder is None or finder.network is not network:  # the mirror's is always the same
            self._finder = finder = PathFinder(network)
        return finder

    @cached_property
    def path_length(self) -> int:
        return self.length or (LENGTH if self.source.mean_degree < _DENSE else _DENSE_LENGTH)

    def _length_notes(self) -> list[str]:
        note = f"The network is dense, so paths have up to {self.path_length} edges (-O length)."
        return [note] if not self.length and self.path_length < LENGTH else []


def place_of(problem: Problem, context: Context) -> str:
    """Where a context is, for a message."""
    term = context.asked[0]
    sentence = problem.block.sentences[problem.sentence[term]].index
    document = f" of {problem.block.doc}" if problem.block.doc else ""
    return f"the context of {problem.terms[term].text!r} in sentence {sentence}{document}"
