"""Silber and McCoy (2002): build every possible chain at once, then leave each noun in one."""

from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from graphwsd.base.arrays import Array, Floats, Ints, owners, starts, take_rows
from graphwsd.methods.chains.base import ChainMethod, ChainReading
from graphwsd.methods.chains.cohesion import Cohesion
from graphwsd.methods.choice import TIE

_OPTIONS_AT_ONCE = 20_000  # most links give nothing from afar, and are dropped before the next lot


@dataclass(kw_only=True)
class SilberMcCoy(ChainMethod):
    """Lexical chains in two passes: each noun stays in the metachain that it gives most to.

    Each sense heads a *metachain*, which holds the nouns of that sense and of the related ones. A
    related noun gives the weight of its link, at its distance from the head's nearest noun. A noun
    of the head's own sense gives that of its heaviest link or repetition. Where a noun gives the
    same to several, it stays in the strongest, and the others lose what it gave.
    """

    own_weights = "repetition=1 synonym=1 hypernym=1/.5/.5/.5 sibling=1/.3/.2/0 added=1/.5/.5/.5"

    def read(self, cohesion: Cohesion, preference: Array) -> ChainReading:
        option, head, gift = _memberships(cohesion)
        noun = owners(cohesion.option_start)[option]
        start = starts(np.bincount(noun))
        most = gift == np.maximum.reduceat(gift, start[:-1])[noun]
        # Only a noun's most generous memberships compete; `argmax` takes the first of equals.
        rival = np.flatnonzero(most)
        tie_break = preference[cohesion.option_candidate[option[rival]]]
        rival = rival[np.lexsort((tie_break, noun[rival]))]
        rival_head, rival_strength = head[rival], np.empty(len(rival))

        strength = np.bincount(head, gift, len(cohesion.sense))
        kept = []
        rivals = pairwise(starts(np.bincount(noun[rival])).tolist())
        for (first, stop), (low, high) in zip(pairwise(start.tolist()), rivals, strict=True):
            offers = rival_strength[low:high] = strength[rival_head[low:high]]
            winner = rival[low + (offers >= offers.max() * (1 - TIE)).argmax()]
            np.subtract.at(strength, head[first:stop], gift[first:stop])
            strength[head[winner]] += gift[winner]
            kept.append(winner)

        values = np.zeros(len(cohesion.option_node))
        np.maximum.at(values, option[rival], rival_strength)
        return ChainReading(
            cohesion.option_node[option[kept]], values, cohesion.strength, head[kept]
        )

    def group(self, cohesion: Cohesion, reading: ChainReading) -> Ints:
        assert reading.chain is not None
        return reading.chain

    def credit(self, cohesion: Cohesion, reading: ChainReading, noun: int) -> Floats:
        links = np.arange(len(cohesion.strength))
        return _gifts(cohesion, np.full(len(links), noun), links)


def _memberships(cohesion: Cohesion) -> tuple[Ints, Ints, Floats]:
    """Options in order, the head of a metachain that each is in, and what it gives there."""
    nouns, nodes = owners(cohesion.option_start), cohesion.option_node
    every = np.arange(len(nodes))
    own = cohesion.repetition[cohesion.distance(np.arange(len(cohesion.word)), cohesion.word)]
    own = np.where(cohesion.count[cohesion.word] > 1, own, 0.0)[nouns]
    found = []
    for options in np.array_split(every, len(every) // _OPTIONS_AT_ONCE + 1):
        start, link = take_rows(cohesion.related.start, nodes[options])
        option = options[owners(start)]
        gift = _gifts(cohesion, nouns[option], link)
        np.maximum.at(own, option, gift)
        found.append((option[gift > 0], cohesion.related.there[link[gift > 0]], gift[gift > 0]))
    option, head, gift = map(np.concatenate, zip((every, nodes, own), *found, strict=True))
    order = np.argsort(option, kind="stable")
    return option[order], head[order], gift[order]


def _gifts(cohesion: Cohesion, nouns: Ints, links: Ints) -> Floats:
    related = cohesion.related
    distance = cohesion.distance(nouns, cohesion.owner[related.there[links]])
    gifts: Floats = related.weight[links] * cohesion.decay[related.relation[links], distance]
    return gifts
