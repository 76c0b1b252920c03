"""Barzilay and Elhadad (1997): interpretations compete, and strong chains claim their words."""

import heapq
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

import numpy as np

from graphwsd.base.arrays import Array, Bools, Floats, Ints, owners, starts, take_rows
from graphwsd.methods.base import option
from graphwsd.methods.chains.base import ChainMethod, ChainReading
from graphwsd.methods.chains.cohesion import Cohesion
from graphwsd.methods.choice import TIE


@dataclass(kw_only=True)
class BarzilayElhadad(ChainMethod):
    """Lexical chains from competing interpretations: the strongest chain claims its words.

    An interpretation gives one sense to each word so far. Each new word multiplies them, and the
    weakest are pruned. After each segment of words, the chains of the survivors claim their words,
    strongest first. So a document costs at most `interpretations` times `segment` for each sense.
    """

    interpretations: int = option(32, "How many survive each word.", minimum=1, maximum=1000)
    segment: int = option(64, "How many new nouns are settled together.", minimum=1, maximum=256)

    own_weights = "repetition=10 synonym=10 antonym=7 hypernym=4 holonym=4 added=4"

    def read(self, cohesion: Cohesion, preference: Array) -> ChainReading:
        owner = cohesion.owner
        # A sense without links can never win, so it starts no interpretation.
        nodes = np.flatnonzero(cohesion.support(np.ones(len(owner))))
        order = np.lexsort((preference[cohesion.candidate[nodes]], cohesion.first[owner[nodes]]))
        nodes = nodes[order]
        bounds = np.flatnonzero(np.diff(owner[nodes], prepend=-1))
        # Until its word is settled, a sense is believed as much as its rivals are.
        belief = np.zeros(len(owner))
        belief[nodes] = 1 / np.bincount(owner[nodes])[owner[nodes]]
        for part in np.split(nodes, bounds[self.segment :: self.segment]) if len(nodes) else ():
            belief[part] = 0
            segment = _Segment(cohesion, part, belief)
            belief[part[segment.claim(segment.survivors(self.interpretations))]] = 1

        # A word whose partners all went elsewhere is free again, and may join those that stayed.
        held = (belief > 0) & (cohesion.support(belief) > 0)
        support = cohesion.support(held)
        settled = np.bincount(owner[held], support[held], len(cohesion.count))[owner]
        values = np.where((settled > 0) & (support > settled * (1 + TIE)), 0, support)
        node = cohesion.best(np.where(settled > 0, held, values), preference)[cohesion.word]
        credit = cohesion.strength * held[cohesion.related.there]
        return ChainReading(node, values[cohesion.option_node], credit)


class _Segment:
    """Some words' senses, numbered from 0 in text order, and the links among them."""

    def __init__(self, cohesion: Cohesion, nodes: Ints, belief: Floats) -> None:
        start, links = take_rows(cohesion.related.start, nodes)
        here, there, strength = (
            owners(start),
            cohesion.related.there[links],
            cohesion.strength[links],
        )
        order = np.argsort(nodes)
        place = order[np.searchsorted(nodes, there, sorter=order).clip(max=len(nodes) - 1)]
        inside = (nodes[place] == there) & (strength > 0)
        self.links = np.zeros((len(nodes), len(nodes)))
        self.links[here[inside], place[inside]] = strength[inside]
        self.neighbours = [set(np.flatnonzero(row).tolist()) for row in self.links]
        #: What a sense brings whatever the segment's other words mean.
        outside = np.bincount(here, strength * belief[there], len(nodes))
        self.own = outside + cohesion.repeated[cohesion.owner[nodes]]
        self.word = np.cumsum(np.diff(cohesion.owner[nodes], prepend=-1) != 0) - 1

    def survivors(self, limit: int) -> Bools:
        """The senses that each of the best interpretations holds.

        They are ranked by their links so far, and by the mean of those that each word to come
        offers. Without that, a first word's senses would be pruned before their partners arrive.
        """
        sizes = np.bincount(self.word)
        later = self.word[:, None] < self.word
        hope = self.own + (self.links * later / sizes[self.word]).sum(axis=1)
        held, score = np.zeros((1, len(self.word)), bool), np.zeros(1)
        for first, size in zip(starts(sizes).tolist(), sizes.tolist(), strict=False):
            senses = slice(first, first + size)
            gain = held[:, :first] @ self.links[:first, senses]
            scores = (score - gain.sum(axis=1) / size)[:, None] + gain + hope[senses]
            best = np.argsort(-scores.round(6), axis=None, kind="stable")[:limit]
            held, score = held[best // size], scores.ravel()[best]
            held[np.arange(len(best)), first + best % size] = True
        return held

    def claim(self, interpretations: Bools) -> list[int]:
        """The senses that are left when the chains have claimed their words, strongest first."""
        queue: list[tuple[float, tuple[int, ...]]] = []
        seen: set[tuple[int, ...]] = set()

        def offer(senses: Iterable[int]) -> None:
            for chain in self._chains(set(senses)):
                if chain not in seen:
                    seen.add(chain)
                    at = np.array(chain)
                    strength = self.own[at].sum() + self.links[at[:, None], at].sum() / 2
                    heapq.heappush(queue, (-round(strength, 6), chain))

        for held in interpretations:
            offer(np.flatnonzero(held).tolist())
        word, claimed = self.word.tolist(), dict[int, int]()
        while queue:
            _, chain = heapq.heappop(queue)
            left = [sense for sense in chain if claimed.get(word[sense], sense) == sense]
            if len(left) < len(chain):
                offer(left)
            else:
                claimed |= {word[sense]: sense for sense in chain}
        return list(claimed.values())

    def _chains(self, senses: set[int]) -> Iterator[tuple[int, ...]]:
        while senses:
            chain = [senses.pop()]
            for sense in chain:
                chain += (reached := self.neighbours[sense] & senses)
                senses -= reached
            yield tuple(sorted(chain))
