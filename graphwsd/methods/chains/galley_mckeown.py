"""Galley and McKeown (2003): settle each word's sense first, and chain afterwards."""

from dataclasses import dataclass

import numpy as np

from graphwsd.arrays import Array, Floats, Ints
from graphwsd.methods.base import option
from graphwsd.methods.chains.base import ChainMethod, Reading
from graphwsd.methods.chains.cohesion import Cohesion


@dataclass(kw_only=True)
class GalleyMcKeown(ChainMethod):
    """Lexical chains: each noun takes the one sense with the heaviest links in the document."""

    own_weights = "synonym=1/1/.5/.5 hypernym=1/.5/.3/.3 sibling=1/.3/.2/0 added=1/.5/.3/.3"

    def read(self, cohesion: Cohesion, preference: Array) -> Reading:
        values, credit = self.weigh(cohesion)
        node = cohesion.best(values, preference)[cohesion.word]
        return Reading(node, values[cohesion.option_node], credit)

    def weigh(self, cohesion: Cohesion) -> tuple[Floats, Floats]:
        """Each node's value, and each link's part in it."""
        return cohesion.support(np.ones(len(cohesion.sense))), cohesion.strength


@dataclass(kw_only=True)
class Chains(GalleyMcKeown):
    """Lexical chains at their best: Galley and McKeown's, with more relations and the prior."""

    context: float = option(0.5, "How much the links count against the prior.", minimum=0)

    fitted_on = "SemCor (the weights), and WordNet's sense counts"
    own_weights = "synonym=1/1/.5/.5 hypernym=1/.5/.3/.3 sibling=1/.3/.2/0 added=1/.5/.3/.3"

    def weigh(self, cohesion: Cohesion) -> tuple[Floats, Floats]:
        """A link counts as far as the sense at its far end is likely, and for one noun's share."""
        prior = 1 / np.diff(cohesion.start)[cohesion.owner]
        if self.prior:
            prior = cohesion.problem.prior[cohesion.candidate]
        related, nouns = cohesion.related, cohesion.count[cohesion.owner]
        credit = cohesion.strength * prior[related.there] / nouns[related.here]
        evidence = np.bincount(related.here, credit, len(prior))
        return np.log(prior) + self.context * np.log1p(evidence / 0.1), credit
