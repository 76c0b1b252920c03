"""Synsets and senses as objects: light views of a lexicon's rows."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from graphwsd.base.errors import unknown
from graphwsd.lexicon.relations import STORED_INVERSE, WORDNET

if TYPE_CHECKING:
    from graphwsd.lexicon.edges import Edges
    from graphwsd.lexicon.lexicon import Lexicon


@dataclass(frozen=True, slots=True)
class Synset:
    """A meaning, shared by its synonyms."""

    lexicon: Lexicon
    index: int

    def __repr__(self) -> str:
        return f"Synset({self.name!r})"

    @property
    def id(self) -> str:
        return self.lexicon.synset_ids[self.index]

    @property
    def name(self) -> str:
        return self.lexicon.synset_names[self.index]

    @property
    def pos(self) -> str:
        return chr(self.lexicon.synset_pos[self.index])

    @property
    def definition(self) -> str:
        return self.lexicon.definitions[self.index]

    @property
    def examples(self) -> list[str]:
        return self.lexicon.examples[self.index].splitlines()

    @property
    def lexfile(self) -> str:
        return self.lexicon.lexfiles[self.index]

    @property
    def lemmas(self) -> list[str]:
        """The synonyms in the source's order and letter case."""
        return self.lexicon.synset_lemmas[self.index].splitlines()

    @property
    def senses(self) -> list[Sense]:
        first, stop = self.lexicon.member_start[self.index : self.index + 2]
        return [Sense(self.lexicon, sense) for sense in self.lexicon.members[first:stop].tolist()]

    def related(self, relation: str) -> list[Synset]:
        """The synsets one step away, such as `related("hypernym")` or `related("part_meronym")`."""
        edges, forward = _leaving(self, relation)
        ends = (edges.target if forward else edges.source).tolist()
        return [Synset(self.lexicon, end) for end in dict.fromkeys(ends)]


@dataclass(frozen=True, slots=True)
class Sense:
    """One word in one synset."""

    lexicon: Lexicon
    index: int

    def __repr__(self) -> str:
        return f"Sense({self.key!r})"

    @property
    def key(self) -> str:
        return self.lexicon.sense_keys[self.index]

    @property
    def lemma(self) -> str:
        return self.lexicon.lemma(int(self.lexicon.sense_word[self.index]))

    @property
    def pos(self) -> str:
        return self.lexicon.pos(int(self.lexicon.sense_word[self.index]))

    @property
    def number(self) -> int:
        """The place among the word's senses, from 1."""
        return self.index - int(self.lexicon.sense_start[self.lexicon.sense_word[self.index]]) + 1

    @property
    def count(self) -> int:
        """How often the sense was tagged in the wordnet's concordances."""
        return int(self.lexicon.sense_count[self.index])

    @property
    def synset(self) -> Synset:
        return Synset(self.lexicon, int(self.lexicon.sense_synset[self.index]))

    def related(self, relation: str) -> list[Sense]:
        """The senses that a lexical pointer, such as `antonym` or `derivation`, leads to."""
        edges, forward = _leaving(self.synset, relation)
        here, there = (edges.source_sense, edges.target_sense)[:: 1 if forward else -1]
        return [Sense(self.lexicon, end) for end in there[here == self.index].tolist()]


def _leaving(synset: Synset, relation: str) -> tuple[Edges, bool]:
    """The stored edges that `relation` follows from a synset, and whether it goes their way."""
    edges = synset.lexicon.edges
    choices = dict.fromkeys((*WORDNET, *STORED_INVERSE, *edges.relations))
    if relation not in choices:
        raise unknown("relation", relation, choices)
    forward = relation not in STORED_INVERSE
    rows = synset.lexicon.edge_rows(synset.index, forward=forward)
    return edges[rows].only({STORED_INVERSE.get(relation, relation)}), forward
