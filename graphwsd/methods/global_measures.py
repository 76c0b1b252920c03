"""Methods that score whole interpretations of a context, and take the senses of the best."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, ClassVar

import numpy as np

from graphwsd.base.arrays import Ints
from graphwsd.graph import interpretations
from graphwsd.graph.interpretations import EXHAUSTIVE, SEARCHES, STEPS, Search, best_interpretations
from graphwsd.graph.sentence import NODES, SentenceGraph
from graphwsd.methods.base import Limit, option
from graphwsd.methods.choice import TIE
from graphwsd.methods.contexts import Context
from graphwsd.methods.graph_method import GraphMethod, Verdict
from graphwsd.methods.problem import Problem

_SEARCH_SETTINGS = ("nodes", "search", "steps", "exhaustive", "seed")
_STEPS_HELP = "How many interpretations that search scores."


@dataclass(kw_only=True)
class GlobalMeasure(GraphMethod):
    """A sense's value is the best score of the interpretations tried that have it."""

    function: ClassVar[Callable[[SentenceGraph], Any]]

    nodes: str = option(
        NODES[0],
        "An interpretation keeps the paths between its senses, or all but the other senses.",
        choices=NODES,
    )
    search: str = option(
        SEARCHES[0], "When interpretations are many: annealing or genetic.", choices=SEARCHES
    )
    steps: int = option(STEPS, _STEPS_HELP, minimum=1)
    exhaustive: int = option(
        EXHAUSTIVE, "Up to this many interpretations, all are scored.", minimum=0
    )

    def interpretations(self, problem: Problem, term: int, count: int = 5) -> Search:
        """The best interpretations of a term's context."""
        context = self.context_of(problem, term)
        return replace(
            self.searched(problem, context, self.graph_of(problem, context)), count=count
        )

    def searched(self, problem: Problem, context: Context, graph: SentenceGraph) -> Search:
        settings: dict[str, Any] = {name: getattr(self, name) for name in _SEARCH_SETTINGS}
        measure = self.measure(problem, context)
        search = partial(best_interpretations, graph, measure, **settings)
        return self.kept(problem, context, (measure, *settings.values()), search)

    def measure(self, problem: Problem, context: Context) -> Callable[[SentenceGraph], Any]:
        return type(self).function

    def judge(self, problem: Problem, context: Context) -> Verdict:
        return self.global_verdict(problem, context, self.graph_of(problem, context))

    def global_verdict(self, problem: Problem, context: Context, graph: SentenceGraph) -> Verdict:
        found = self.searched(problem, context, graph)
        values = {word: np.zeros(len(nodes)) for word, nodes in graph.senses.items()}
        tied = set()
        if found.tried:
            top = found.scores[0]
            leaders = found.nodes[np.isclose(found.scores, top, rtol=TIE, atol=0)]
            winner = leaders[self._winner(problem, context, found, leaders)]
            # Senses take their ranks from one interpretation: a mix of two that tie may be poor.
            below = top - 1e3 * TIE * (abs(top) or 1)
            lowest = min(0, 2 * found.scores[-1], 2 * below)
            for column, word in enumerate(found.words):
                best = np.full(len(graph.candidates), lowest, float)
                np.maximum.at(best, found.nodes[:, column], np.minimum(found.scores, below))
                best[winner[column]] = top
                values[word] = best[graph.senses[word]]
                if (leaders[:, column] != winner[column]).any():
                    tied.add(word)
        return Verdict(
            list(values.values()),
            [bool(graph.connected[nodes].any()) for nodes in graph.senses.values()],
            [*self.limits(graph), *self._search_notes(found)],
            [place for place, word in enumerate(values) if word in tied],
        )

    def _winner(self, problem: Problem, context: Context, found: Search, leaders: Ints) -> int:
        """Of the interpretations that tie, that of the earliest senses, or else a seeded draw."""
        if not self.prior:
            return int(np.random.default_rng(self.seed % 2**64).integers(len(leaders)))
        graph = found.graph
        terms = dict(zip(graph.senses, context.terms, strict=True))
        ranks, rank = np.zeros(len(leaders), int), np.zeros(len(graph.candidates), int)
        for column, word in enumerate(found.words):
            rank[graph.senses[word]] = problem.rank[problem.candidates(terms[word])]
            ranks += rank[leaders[:, column]]
        return int(ranks.argmin())

    def _search_notes(self, found: Search) -> list[str]:
        if found.search == "exhaustive":
            return ["Search: exhaustive, for contexts with few interpretations."]
        name = "simulated annealing" if found.search == "annealing" else "a genetic algorithm"
        notes = [
            f"Search: {name} of up to {self.steps:,} steps with seed {self.seed}, for contexts "
            "with many interpretations."
        ]
        if found.shortened:
            notes.append(
                Limit(
                    "A context was so large that its search took fewer steps, to end in time. "
                    "Try -O context=window, or lower -O length."
                )
            )
        return notes


@dataclass(kw_only=True)
class Compactness(GlobalMeasure):
    """The interpretation whose graph has the shortest distances."""

    function = interpretations.compactness
    # Its steps cost the most, and its optimum is the easiest to find.
    steps: int = option(700, _STEPS_HELP, minimum=1)


class Entropy(GlobalMeasure):
    """The interpretation whose graph has its edges spread most evenly."""

    function = interpretations.entropy


class Density(GlobalMeasure):
    """The interpretation whose graph has the greatest share of its possible edges."""

    function = interpretations.density
