"""A block as methods see it: its terms and their candidate senses, as arrays."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import pairwise
from typing import Any, Self, TypeVar

import numpy as np

from graphwsd.base.arrays import Bools, Floats, Ints, owners, row_sums, starts
from graphwsd.graph.source import EdgeSource
from graphwsd.lexicon import Lexicon
from graphwsd.text.document import Block, Term

T = TypeVar("T")

_APART = 8  # tokens


@dataclass(frozen=True, eq=False)
class Problem:
    """Term `t` has the candidates `start[t]` up to `start[t + 1]`: at least one, in sense order."""

    block: Block
    lexicon: Lexicon
    terms: list[Term]

    # One entry for each term.
    word: Ints
    sentence: Ints  #: a position in `block.sentences`
    position: Ints  #: of its first token, counted through the block
    target: Bools
    pinned: Bools
    start: Ints

    # One entry for each candidate.
    sense: Ints
    count: Ints
    rank: Ints  #: 1 for the first sense

    _shared: dict[Hashable, Any] = field(default_factory=dict, init=False, repr=False)

    @classmethod
    def of(
        cls,
        block: Block,
        source: EdgeSource,
        pins: Mapping[int, int] | None = None,
        about: Sequence[int] = (),
    ) -> Self:
        """`block` has been analysed. `pins` leaves each of its words one synset. The words that it
        is `about` become terms without a span after each sentence's last token."""
        lexicon = source.lexicon
        own = [sentence.terms for sentence in block.sentences]
        if about:
            own = [
                s.terms
                + [
                    Term(w, len(s.tokens), end, end, lexicon.lemma(w), False)
                    for w in about
                    if s.terms
                ]
                for s in block.sentences
                for end in [s.start + len(s.text)]
            ]
        terms = [term for each in own for term in each]
        word = np.array([term.word for term in terms], np.int64)
        sentence = owners(starts(list(map(len, own))))
        first_token = starts([len(sentence.tokens) for sentence in block.sentences])
        position = first_token[sentence] + np.array([term.token for term in terms], np.int64)

        if about:  # they are near each word of the sentence, and close to none
            position += _APART * np.array([term.start == term.end for term in terms], bool)

        start, sense = source.candidates(word)
        owner = owners(start)
        rank = np.arange(len(sense)) - start[owner] + 1
        pin = np.full(len(terms), -1)
        for pinned_word, synset in (pins or {}).items():
            pin[word == pinned_word] = synset
        allowed = (pin[owner] < 0) | (pin[owner] == lexicon.sense_synset[sense])
        sizes = np.bincount(owner[allowed], minlength=len(terms))
        kept = np.flatnonzero(sizes)  # in Neo4j a word may have lost all its senses
        terms = terms if len(kept) == len(terms) else [terms[term] for term in kept.tolist()]
        return cls(
            block=block,
            lexicon=lexicon,
            terms=terms,
            word=word[kept],
            sentence=sentence[kept],
            position=position[kept],
            target=np.array([term.target for term in terms], bool),
            pinned=pin[kept] >= 0,
            start=starts(sizes[kept]),
            sense=sense[allowed],
            count=lexicon.sense_count[sense[allowed]],
            rank=rank[allowed],
        )

    @cached_property
    def owner(self) -> Ints:
        """Each candidate's term."""
        return owners(self.start)

    @cached_property
    def sentence_part(self) -> Ints:
        """Each sentence's place in `block.parts`. In a bundle, no part is context for another."""
        return np.array(self.block.part_numbers(), np.int64)

    @cached_property
    def synset(self) -> Ints:
        """Each candidate's synset."""
        return self.lexicon.sense_synset[self.sense]

    @cached_property
    def prior(self) -> Floats:
        """Each candidate's probability before any context: count + 1/rank, normalised."""
        weight: Floats = self.count + 1 / self.rank
        return weight / row_sums(self.start, weight)

    @cached_property
    def undecided(self) -> Bools:
        """The terms that need a score: targets with several candidates."""
        return self.target & (np.diff(self.start) > 1)

    def span(self, term: int) -> tuple[int, int]:
        """Return a term's offsets in the document as it was given, as its annotation has them."""
        sentence = self.block.sentences[int(self.sentence[term])]
        return sentence.in_document(self.terms[term].start, self.terms[term].end)

    def candidates(self, term: int) -> range:
        return range(self.start[term], self.start[term + 1])

    def sentence_terms(self) -> list[range]:
        """The terms of each of the block's sentences."""
        bounds = np.searchsorted(self.sentence, np.arange(len(self.block.sentences) + 1))
        return [range(first, stop) for first, stop in pairwise(bounds.tolist())]

    def shared(self, key: Hashable, build: Callable[[], T]) -> T:
        """Work that several methods need, such as a sentence's graph, done once for each key."""
        if key not in self._shared:
            self._shared[key] = build()
        result: T = self._shared[key]
        return result

    def without_counts(self, tagged: Mapping[int, int]) -> Self:
        """The problem had WordNet's counts not seen these tags (sense: times), ranked anew.

        WordNet's counts and sense order come from SemCor, so a fair score on one of its documents
        leaves that document out. Senses with equal counts are ranked by their keys' hashes, since
        their old order would give the tags away.
        """
        from zlib import crc32

        senses = self.sense.tolist()
        count = np.maximum(self.count - np.array([tagged.get(s, 0) for s in senses], int), 0)
        draw = [crc32(self.lexicon.sense_keys[sense].encode()) for sense in senses]
        rank = np.empty_like(self.rank)
        order = np.lexsort((np.array(draw), -count, self.owner))
        rank[order] = np.arange(len(order)) - self.start[self.owner] + 1
        return replace(self, count=count, rank=rank)
