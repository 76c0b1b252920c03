"""Galley and McKeown (2003): settle each word's sense first, and chain afterwards."""

from dataclasses import dataclass

import numpy as np

from graphwsd.base.arrays import Array, Floats, Ints
from graphwsd.methods.base import option
from graphwsd.methods.chains.base import ChainMethod, ChainReading
from graphwsd.methods.chains.cohesion import Cohesion
from graphwsd.methods.chains.weights import ChainWeights

_NOUNS = 600  # about the most that a document had when the weights were chosen
_REACH = 2  # links from a chain's most frequent word to any other


@dataclass(kw_only=True)
class GalleyMcKeown(ChainMethod):
    """Lexical chains: each noun takes the one sense with the heaviest links in the document."""

    own_weights = "synonym=1/1/.5/.5 hypernym=1/.5/.3/.3 sibling=1/.3/.2/0 added=1/.5/.3/.3"

    def read(self, cohesion: Cohesion, preference: Array) -> ChainReading:
        values, credit = self.weigh(cohesion)
        node = cohesion.best(values, preference)[cohesion.word]
        return ChainReading(node, values[cohesion.option_node], credit)

    def weigh(self, cohesion: Cohesion) -> tuple[Floats, Floats]:
        """Each node's value, and each link's part in it."""
        return cohesion.support(np.ones(len(cohesion.sense))), cohesion.strength


@dataclass(kw_only=True)
class Chains(GalleyMcKeown):
    """Lexical chains at their best: Galley and McKeown's, with more relations and the prior."""

    context: float = option(1.0, "How much the links count against the prior.", minimum=0)

    fitted_on = "SemCor (the weights), and WordNet's sense counts"
    own_weights = """
        synonym=8/8/4/3 antonym=8 hypernym=9/6/6/2 holonym=18/6/3/3 topic_domain=4 derivation=2.5
        sibling=3/.7/.7/.5 ancestor=4/1.5/1/.4 added=9/6/6/2"""

    def table_for(self, nouns: int) -> ChainWeights:
        """In a long text most senses have some relative far away, which then says less."""
        fading = min(1, _NOUNS / nouns)
        return {name: (*near, far * fading) for name, (*near, far) in self.table.items()}

    def weigh(self, cohesion: Cohesion) -> tuple[Floats, Floats]:
        """A link counts as far as the sense at its far end is likely. It is shared among the nouns
        at this end, and those at the far end count for the root of their number."""
        prior: Floats = 1 / np.diff(cohesion.start)[cohesion.owner]
        if self.prior:
            prior = cohesion.problem.prior[cohesion.candidate]
        related, nouns = cohesion.related, cohesion.count[cohesion.owner]
        credit = cohesion.strength * (prior / np.sqrt(nouns))[related.there] / nouns[related.here]
        evidence = np.bincount(related.here, credit, len(prior))
        return np.log(prior) + self.context * np.log1p(evidence), credit

    def group(self, cohesion: Cohesion, reading: ChainReading) -> Ints:
        """Words come by frequency. Each joins the chain of its strongest link that keeps it within
        reach of that chain's first word, or starts one. Unchecked, links would join most nouns."""
        related, links = cohesion.related, cohesion.links_among(reading.node)
        words = np.lexsort((cohesion.first, -cohesion.count))
        turn = np.argsort(words)[cohesion.owner]
        links = links[turn[related.there[links]] < turn[related.here[links]]]
        links = links[np.lexsort((-cohesion.strength[links].round(6), turn[related.here[links]]))]
        head, steps = list(range(len(turn))), [0] * len(turn)
        for node, partner in zip(
            related.here[links].tolist(), related.there[links].tolist(), strict=True
        ):
            if head[node] == node and steps[partner] < _REACH:
                head[node], steps[node] = head[partner], steps[partner] + 1
        labels: Ints = np.array(head)[reading.node]
        return labels
