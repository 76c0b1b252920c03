"""What the chain algorithms share: their weights, and the way from a reading to scores."""

from abc import abstractmethod
from dataclasses import dataclass
from typing import ClassVar, NamedTuple

import numpy as np

from graphwsd.base.arrays import Array, Floats, Ints, owners
from graphwsd.graph.network import Step
from graphwsd.graph.related import SYNONYM
from graphwsd.methods.base import Method, Reason, Scores, option
from graphwsd.methods.chains.cohesion import Cohesion, noun_terms
from graphwsd.methods.chains.weights import ChainWeights, WeightsLike, read_weights
from graphwsd.methods.choice import TIE, choose, draws
from graphwsd.methods.problem import Problem

_REASONS = 5  # for each candidate


class ChainReading(NamedTuple):
    """An algorithm's verdict on a document's nouns."""

    node: Ints  #: each noun's sense
    values: Floats  #: for each option; none is above that of its noun's `node`
    credit: Floats  #: for each link, what it gave to the node that it leaves
    chain: Ints | None = None  #: each noun's, if the algorithm forms them as it goes


@dataclass(kw_only=True)
class ChainMethod(Method):
    """Chains nouns. Other words get their first sense."""

    weights: WeightsLike = option(  # noqa: RUF009
        "",
        "Weights that replace the method's own, as in hypernym=4,sibling=1/.3/.2/0. Four numbers "
        "are for within 1 sentence, within 3, within the paragraph, and beyond.",
    )

    whole_document = True
    own_weights: ClassVar[WeightsLike]

    def __post_init__(self) -> None:
        self.table = read_weights([self.own_weights, self.weights], self.source.walked)

    def table_for(self, nouns: int) -> ChainWeights:
        """The weights for a document of so many nouns."""
        return self.table

    @abstractmethod
    def read(self, cohesion: Cohesion, preference: Array) -> ChainReading:
        """Of two candidates that tie, the one with the lower `preference` wins."""

    def group(self, cohesion: Cohesion, reading: ChainReading) -> Ints:
        """A label for each noun's chain. By default, all that links connect is one chain."""
        import igraph

        links, related = cohesion.links_among(reading.node), cohesion.related
        ends = np.column_stack([related.here[links], related.there[links]]).tolist()
        components = igraph.Graph(len(cohesion.sense), ends).connected_components()
        labels: Ints = np.array(components.membership)[reading.node]
        return labels

    def solve(self, problem: Problem) -> tuple[Cohesion, ChainReading] | None:
        """The nouns and their reading, if there are any."""

        def build() -> tuple[Cohesion, ChainReading] | None:
            if not (nouns := int(noun_terms(problem).sum())):
                return None
            cohesion = Cohesion(problem, self.source, self.table_for(nouns))
            preference = problem.rank if self.prior else draws(problem, self.seed)
            return cohesion, self.read(cohesion, preference)

        return problem.shared((repr(self), id(self.source)), build)

    def score(self, problem: Problem) -> Scores:
        values, fallback = np.zeros(len(problem.sense)), np.ones(len(problem.terms), bool)
        if not (solved := self.solve(problem)):
            return Scores(values, fallback=fallback)
        cohesion, reading = solved
        values[cohesion.option_candidate] = reading.values
        credited = cohesion.owner[cohesion.related.here[reading.credit > 0]]
        fallback[cohesion.term] = ~np.isin(cohesion.word, credited)
        choice = choose(
            problem, Scores(values, fallback=fallback), prior=self.prior, seed=self.seed
        )
        # `choose` draws anew for each noun, where a reading may keep to one sense for each word.
        taken = cohesion.option_node == reading.node[owners(cohesion.option_start)]
        overruled = np.setdiff1d(cohesion.option_candidate[taken], choice.best)
        values[overruled] += 10 * TIE * np.maximum(abs(values[overruled]), 1)
        return Scores(values, fallback=choice.fallback)

    def explain(self, problem: Problem, term: int) -> list[Reason]:
        solved = self.solve(problem)
        if not solved or term not in solved[0].term:
            return []
        cohesion, reading = solved
        noun, related = int(np.searchsorted(cohesion.term, term)), cohesion.related
        credit = self.credit(cohesion, reading, noun)
        reasons = []
        for at in range(*cohesion.option_start[noun : noun + 2]):
            candidate, node = int(cohesion.option_candidate[at]), cohesion.option_node[at]
            links = np.arange(*related.start[node : node + 2])
            for link in links[np.argsort(-credit[links], kind="stable")][:_REASONS]:
                if credit[link] > 0:
                    reasons.append(_reason(cohesion, term, candidate, link, float(credit[link])))
        return reasons

    def credit(self, cohesion: Cohesion, reading: ChainReading, noun: int) -> Floats:
        """What each link gave to one noun."""
        return reading.credit


def _reason(cohesion: Cohesion, term: int, candidate: int, link: int, weight: float) -> Reason:
    problem, related, lexicon = cohesion.problem, cohesion.related, cohesion.problem.lexicon
    there = related.there[link]
    partners = cohesion.term[cohesion.word == cohesion.owner[there]]
    nearest = int(partners[np.argmin(abs(partners - term))])
    relation = related.relations[related.relation[link]]
    ends = int(problem.synset[candidate]), int(lexicon.sense_synset[cohesion.sense[there]])
    path = [] if relation == SYNONYM else [Step(*ends, relation, bool(related.forward[link]))]
    text = f"{related.name(link)}: {problem.terms[nearest].text}"
    return Reason(candidate, weight, text, nearest, path)
