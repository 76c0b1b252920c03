"""Synsets and senses as objects: light views of a lexicon's rows."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

import numpy as np

from graphwsd.base.arrays import Ints
from graphwsd.base.errors import unknown
from graphwsd.lexicon.relations import STORED_INVERSE, UPWARD, WORDNET

if TYPE_CHECKING:
    from graphwsd.lexicon.edges import Edges
    from graphwsd.lexicon.lexicon import Lexicon


@dataclass(frozen=True, slots=True)
class Synset:
    """A meaning, which one or more synonyms share. `Lexicon.synset` looks one up.

    Attributes:
        lexicon: The wordnet that it belongs to.
        index: Its number there.
    """

    lexicon: Lexicon
    index: int

    def __repr__(self) -> str:
        return f"Synset({self.name!r})"

    @property
    def id(self) -> str:
        """Its id, such as `09213565-n`."""
        return self.lexicon.synset_ids[self.index]

    @property
    def name(self) -> str:
        """Its name in NLTK's style, such as `bank.n.01`."""
        return self.lexicon.synset_names[self.index]

    @property
    def pos(self) -> str:
        """Its part of speech: `n`, `v`, `a` or `r`."""
        return chr(self.lexicon.synset_pos[self.index])

    @property
    def definition(self) -> str:
        """Its definition, without the examples."""
        return self.lexicon.definitions[self.index]

    @property
    def examples(self) -> list[str]:
        """The wordnet's examples of its use."""
        return self.lexicon.examples[self.index].splitlines()

    @property
    def lexfile(self) -> str:
        """Its lexicographer file, a broad class such as `noun.animal`."""
        return self.lexicon.lexfiles[self.index]

    @property
    def lemmas(self) -> list[str]:
        """The synonyms in the source's order and letter case."""
        return self.lexicon.synset_lemmas[self.index].splitlines()

    @property
    def senses(self) -> list[Sense]:
        """The sense of each of its synonyms."""
        first, stop = self.lexicon.member_start[self.index : self.index + 2]
        return [Sense(self.lexicon, sense) for sense in self.lexicon.members[first:stop].tolist()]

    def related(self, relation: str) -> list[Synset]:
        """Follow a relation by one step.

        Args:
            relation: Its name, such as `hypernym` or `part_meronym`.

        Returns:
            The synsets that it leads to.

        Example:
            >>> open_lexicon().synset("owl.n.01").related("hypernym")
            [Synset('bird_of_prey.n.01')]
        """
        edges, forward = _leaving(self, relation)
        ends = (edges.target if forward else edges.source).tolist()
        return [Synset(self.lexicon, end) for end in dict.fromkeys(ends)]

    def parents(self) -> list[Synset]:
        """Find what this synset is a kind or an instance of.

        Returns:
            Those synsets.
        """
        edges, rows = self.lexicon.edges, self.lexicon.edge_rows(self.index)
        pairs = zip(edges.relation[rows].tolist(), edges.target[rows].tolist(), strict=True)
        above = (target for code, target in pairs if edges.relations[code] in UPWARD)
        return [Synset(self.lexicon, each) for each in dict.fromkeys(above)]

    def ancestors(self) -> list[Synset]:
        """Find all synsets above this one.

        Returns:
            Its `parents`, then theirs, and so on, each once.

        Example:
            >>> open_lexicon().synset("owl.n.01").ancestors()[:2]
            [Synset('bird_of_prey.n.01'), Synset('bird.n.01')]
        """
        found = [self]
        for synset in found:
            found += [parent for parent in synset.parents() if parent not in found]
        return found[1:]

    def descendants(self) -> Ints:
        """Find this synset's hyponyms and instances, at any depth.

        Returns:
            Their numbers in the lexicon and this synset's own, in ascending order.
        """
        upward = self.lexicon.edges.only(UPWARD)
        inside = np.zeros(len(self.lexicon), bool)
        below = np.array([self.index])
        while len(below):
            inside[below] = True
            below = upward.source[inside[upward.target] & ~inside[upward.source]]
        return np.flatnonzero(inside)


@dataclass(frozen=True, slots=True)
class Sense:
    """One word in one of its meanings. `Lexicon.senses` lists those of a word.

    Attributes:
        lexicon: The wordnet that it belongs to.
        index: Its number there.
    """

    lexicon: Lexicon
    index: int

    def __repr__(self) -> str:
        return f"Sense({self.key!r})"

    @property
    def key(self) -> str:
        """Its sense key, such as `bank%1:17:01::`."""
        return self.lexicon.sense_keys[self.index]

    @property
    def lemma(self) -> str:
        """Its word, in lower case with underscores."""
        return self.lexicon.lemma(int(self.lexicon.sense_word[self.index]))

    @property
    def pos(self) -> str:
        """Its part of speech: `n`, `v`, `a` or `r`."""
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
        """The meaning, which it shares with its synonyms."""
        return Synset(self.lexicon, int(self.lexicon.sense_synset[self.index]))

    def related(self, relation: str) -> list[Sense]:
        """Follow a relation that holds between senses, and not between synsets.

        Args:
            relation: Its name, such as `antonym` or `derivation`.

        Returns:
            The senses that it leads to.
        """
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
