"""Changes to a lexicon, as records: what is to be in place of each thing that they touch."""

from dataclasses import dataclass, field

import numpy as np

from graphwsd.lexicon.build import EdgeRecord, SenseRecord, SynsetRecord
from graphwsd.lexicon.edges import NO_SENSE
from graphwsd.lexicon.entries import Sense, Synset
from graphwsd.lexicon.lexicon import Lexicon
from graphwsd.lexicon.own import OwnNote, OwnUsage
from graphwsd.lexicon.records import decimal_weights

Triple = tuple[str, str, str]  #: a source's id, a stored relation and a target's id


@dataclass
class Changes:
    """`None` or an empty list deletes. The methods look things up as they are after the changes."""

    lexicon: Lexicon
    synsets: dict[str, SynsetRecord | None] = field(default_factory=dict)  #: by id
    words: dict[str, list[SenseRecord]] = field(default_factory=dict)  #: all senses, in order
    edges: dict[Triple, list[EdgeRecord]] = field(default_factory=dict)  #: all that are so linked
    forms: dict[tuple[str, str], list[str]] = field(default_factory=dict)  #: irregular ones
    notes: dict[str, OwnNote | None] = field(default_factory=dict)
    no_sense: dict[str, bool] = field(default_factory=dict)

    def __bool__(self) -> bool:
        return any((self.synsets, self.words, self.edges, self.forms, self.notes, self.no_sense))

    def synset(self, id: str) -> SynsetRecord | None:
        if id in self.synsets or (number := self.lexicon.synset_ids.search(id)) is None:
            return self.synsets.get(id)
        own = Synset(self.lexicon, number)
        return SynsetRecord(
            id, own.pos, own.name, own.lemmas, own.definition, own.examples, own.lexfile
        )

    def senses(self, word: str) -> list[SenseRecord]:
        """Return the senses of a word such as `bank.n`."""
        if word in self.words or (number := self.lexicon.words.find(word)) is None:
            return self.words.get(word, [])
        own = (
            Sense(self.lexicon, n) for n in range(*self.lexicon.sense_start[number : number + 2])
        )
        return [SenseRecord(s.key, s.lemma, s.synset.id, s.number, s.count) for s in own]

    def set_senses(self, word: str, senses: list[SenseRecord]) -> None:
        self.words[word] = [sense._replace(number=at) for at, sense in enumerate(senses, 1)]

    def links(self, link: Triple) -> list[EdgeRecord]:
        lexicon, (source, relation, target) = self.lexicon, link
        ends = [lexicon.synset_ids.search(id) for id in (source, target)]
        if link in self.edges or ends[0] is None or ends[1] is None:
            return self.edges.get(link, [])
        edges = lexicon.edges[lexicon.edge_rows(ends[0])].only({relation})
        edges = edges[np.flatnonzero(edges.target == ends[1])]
        keys = [
            [None if sense == NO_SENSE else lexicon.sense_keys[sense] for sense in column]
            for column in (edges.source_sense, edges.target_sense)
        ]
        rows = zip(*keys, decimal_weights(edges), edges.origin.tolist(), strict=True)
        return [
            EdgeRecord(source, target, relation, a, b, w, edges.origins[o]) for a, b, w, o in rows
        ]

    def form(self, form: tuple[str, str]) -> list[str]:
        return self.forms[form] if form in self.forms else self.lexicon.exceptions.get(form, [])

    def note(self, key: str) -> OwnNote | None:
        return self.notes.get(key, self.lexicon.own_usage.notes.get(key))

    def own_usage(self) -> OwnUsage:
        notes, spellings = self.lexicon.own_usage
        wanted = dict.fromkeys(spellings, True) | self.no_sense
        return OwnUsage(
            {key: note for key, note in {**notes, **self.notes}.items() if note},
            frozenset(spelling for spelling, kept in wanted.items() if kept),
        )

    def effective(self) -> "Changes":
        """Return these without whatever is so already."""
        now = Changes(self.lexicon)
        spellings = self.lexicon.own_usage.no_sense
        return Changes(
            self.lexicon,
            {id: each for id, each in self.synsets.items() if each != now.synset(id)},
            {word: each for word, each in self.words.items() if each != now.senses(word)},
            {
                link: each
                for link, each in self.edges.items()
                if sorted(map(repr, each)) != sorted(map(repr, now.links(link)))
            },
            {form: each for form, each in self.forms.items() if each != now.form(form)},
            {key: each for key, each in self.notes.items() if each != now.note(key)},
            {text: each for text, each in self.no_sense.items() if each != (text in spellings)},
        )
