"""From words listed under synsets to a lexicon, for sources that lack keys, names and numbers."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple
from unicodedata import normalize

import numpy as np

from graphwsd.lexicon import Lexicon
from graphwsd.lexicon.build import EdgeRecord, SenseRecord, SynsetRecord, build_lexicon
from graphwsd.lexicon.edges import NO_SENSE
from graphwsd.lexicon.records import synset_records
from graphwsd.lexicon.relations import WORDNET
from graphwsd.loaders.wordnet import synset_names

#: The relation of an edge that is of none of WordNet's kinds. Its origin says what it is.
OTHER = "other"

_OFFSET = re.compile(r"(?:.*[-_:])?(\d{8})-([nvars])")


def standard_id(id: str) -> str:
    """`00001740-a` for `oewn-00001740-s` or `spa-30-00001740-a`. Any other id stays as it is."""
    found = _OFFSET.fullmatch(id)
    return f"{found[1]}-{found[2].replace('s', 'a')}" if found else id


def standard_ids(ids: Iterable[str]) -> dict[str, str]:
    """`standard_id` of each, unless that would make two synsets one."""
    standard = {id: standard_id(id) for id in ids}
    return standard if len(set(standard.values())) == len(standard) else {id: id for id in standard}


def standard_language(code: str) -> str:
    """`en` for every code of English, which is the one language that methods ask about."""
    code = code.strip().lower()
    return "en" if re.split("[-_]", code)[0] in ("en", "eng", "english") else code


def spelling(text: str) -> str:
    """A lemma as a synset lists it: in its own letter case, with underscores."""
    return "_".join(normalize("NFC", text).split())


def made_key(form: str, id: str) -> str:
    """The key of a sense that has none of Princeton's kind: `perro%02084071-n`."""
    return f"{form.lower()}%{id}"


class Member(NamedTuple):
    """A word in a synset."""

    form: str  #: as `spelling` gives it
    synset: str
    key: str = ""  #: by default its `made_key`
    tag_count: int = 0


@dataclass
class Draft:
    """A wordnet as it is read. A synset gets its lemmas from its members, in the order of any that
    it lists, and from the first of them its name, unless it has one.
    """

    title: str
    language: str
    synsets: dict[str, SynsetRecord] = field(default_factory=dict)  #: by id
    members: list[Member] = field(default_factory=list)  #: each word's first sense first
    edges: list[EdgeRecord] = field(default_factory=list)
    exceptions: Mapping[tuple[str, str], list[str]] = field(default_factory=dict)

    def lexicon(self, source: str) -> Lexicon:
        senses: dict[tuple[str, str], SenseRecord] = {}
        forms = defaultdict[str, dict[str, None]](dict)
        numbers = Counter[tuple[str, str]]()
        merged: dict[str | None, str] = {}  # `A` and `a` in one synset are one sense, with one key
        for member in self.members:
            lemma, id = member.form.lower(), member.synset
            forms[id][member.form] = None
            if (lemma, id) not in senses:
                numbers[word := (lemma, self.synsets[id].pos)] += 1
                key = member.key or made_key(lemma, id)
                senses[lemma, id] = SenseRecord(key, lemma, id, numbers[word], member.tag_count)
            else:
                merged[member.key] = senses[lemma, id].key
        names = synset_names(senses.values(), {id: s.pos for id, s in self.synsets.items()})
        synsets = []
        for id, synset in self.synsets.items():
            lemmas = list({form: None for form in synset.lemmas if form in forms[id]} | forms[id])
            name = synset.name or (names[senses[lemmas[0].lower(), id].key] if lemmas else id)
            synsets.append(SynsetRecord(id, synset.pos, name, lemmas, *synset[4:]))
        edges = dict.fromkeys(
            edge._replace(
                source_key=merged.get(edge.source_key, edge.source_key),
                target_key=merged.get(edge.target_key, edge.target_key),
            )
            if edge.source_key in merged or edge.target_key in merged
            else edge
            for edge in self.edges
        )
        meta = {"title": self.title, "language": self.language, "source": source}
        return build_lexicon(meta, synsets, senses.values(), edges, self.exceptions)

    def translation(self, source: str, princeton: Lexicon) -> Lexicon:
        """These words on WordNet 3.0's synsets and relations, which the draft's ids refer to.

        Such sources list senses in no order, so a word's first sense is its commonest synset.
        """
        counts = np.bincount(princeton.sense_synset, princeton.sense_count, len(princeton))
        count = dict(zip(princeton.synset_ids, counts.tolist(), strict=True))
        synsets = {}
        for english in synset_records(princeton):
            own = self.synsets.get(english.id)
            gloss = own[4:6] if own and own.definition else english[4:6]
            examples = own.examples if own and own.examples else gloss[1]
            synsets[english.id] = SynsetRecord(
                *english[:3], (), gloss[0], examples, english.lexfile
            )
        members = [member for member in self.members if member.synset in synsets]
        members.sort(key=lambda member: (-member.tag_count, -count[member.synset], member.synset))
        exceptions = princeton.exceptions if self.language == "en" else self.exceptions
        words = replace(self, synsets=synsets, members=members, exceptions=exceptions)
        # Edge for edge the same network, so that its signatures are not computed again.
        edges = princeton.edges.only(WORDNET)
        none = np.full(len(edges), NO_SENSE, np.int32)
        return words.lexicon(source).with_edges(
            replace(edges, source_sense=none, target_sense=none)
        )
