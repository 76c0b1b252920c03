"""From plain records to a lexicon. Every loader ends here.

The result does not depend on the order of the records, so equal wordnets have equal digests.
"""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np

from graphwsd.base.arrays import Array, starts
from graphwsd.base.errors import GraphwsdError
from graphwsd.lexicon.edges import COLUMNS, NO_SENSE, Edges
from graphwsd.lexicon.lexicon import Lexicon
from graphwsd.lexicon.references import POS
from graphwsd.lexicon.relations import STORED_INVERSE
from graphwsd.lexicon.strings import Strings


class SynsetRecord(NamedTuple):
    id: str
    pos: str  #: one of `POS`; satellites are `a`
    name: str
    lemmas: Sequence[str]
    definition: str = ""
    examples: Sequence[str] = ()
    lexfile: str = ""


class SenseRecord(NamedTuple):
    key: str
    lemma: str  #: in normal form
    synset: str  #: an id; the word takes its part of speech from the synset
    number: int  #: orders the senses of a word
    tag_count: int = 0


class EdgeRecord(NamedTuple):
    source: str  #: an id
    target: str
    relation: str
    source_key: str | None = None
    target_key: str | None = None
    weight: float = 1.0
    origin: str = "wordnet"


def build_lexicon(
    meta: Mapping[str, Any],
    synsets: Iterable[SynsetRecord],
    senses: Iterable[SenseRecord],
    edges: Iterable[EdgeRecord],
    exceptions: Mapping[tuple[str, str], Sequence[str]],
) -> Lexicon:
    """`meta` has `title`, `language` and `source`. `exceptions` is as the lexicon gives it."""
    synsets = sorted(synsets, key=lambda synset: (POS.index(synset.pos), synset.id))
    synset_number = _numbering("synset", [synset.id for synset in synsets])
    try:
        named = sorted(
            (f"{sense.lemma}.{synsets[synset_number[sense.synset]].pos}", sense.number, sense)
            for sense in senses
        )
        senses = [sense for _, _, sense in named]
        table = _edge_table(edges, synset_number, _numbering("sense", [s.key for s in senses]))
    except KeyError as error:
        raise GraphwsdError(f"{meta['source']} refers to {error}, which it lacks.") from None
    polysemy = Counter(word for word, _, _ in named)
    sense_synset = np.array([synset_number[sense.synset] for sense in senses], np.int32)
    strings = {
        "words": polysemy,
        "sense_keys": (sense.key for sense in senses),
        "synset_ids": synset_number,
        "synset_names": (synset.name for synset in synsets),
        "synset_lemmas": ("\n".join(synset.lemmas) for synset in synsets),
        "definitions": (synset.definition for synset in synsets),
        "examples": ("\n".join(synset.examples) for synset in synsets),
        "lexfiles": (synset.lexfile for synset in synsets),
        "exceptions": (" ".join([*form, *exceptions[form]]) for form in sorted(exceptions)),
    }
    arrays: dict[str, Array] = {
        "sense_start": starts(list(polysemy.values())).astype(np.int32),
        "sense_word": np.repeat(np.arange(len(polysemy), dtype=np.int32), list(polysemy.values())),
        "sense_synset": sense_synset,
        "sense_count": np.array([sense.tag_count for sense in senses], np.int32),
        "synset_pos": np.array([ord(synset.pos) for synset in synsets], np.uint8),
        "member_start": starts(np.bincount(sense_synset, minlength=len(synsets))).astype(np.int32),
        "members": np.argsort(sense_synset, kind="stable").astype(np.int32),
    }
    for name, column in strings.items():
        arrays |= Strings.pack(name, column)
    return Lexicon.assemble(meta, arrays, [table])


def _numbering(kind: str, names: Sequence[str]) -> dict[str, int]:
    numbers = dict(zip(names, range(len(names)), strict=True))
    if len(numbers) < len(names):
        [(name, times)] = Counter(names).most_common(1)
        raise GraphwsdError(f"The {kind} {name!r} is defined {times} times; it must be unique.")
    return numbers


def _stored(edges: Iterable[EdgeRecord]) -> list[EdgeRecord]:
    """Turn each inverse relation round, unless the stored relation already joins its synsets."""
    edges = list(edges)
    kept = [edge for edge in edges if edge.relation not in STORED_INVERSE]
    joined = {edge[:3] for edge in kept}
    for edge in edges:
        relation = STORED_INVERSE.get(edge.relation)
        source, target = edge.target, edge.source
        if relation and not {(source, target, relation), (target, source, relation)} & joined:
            kept.append(
                EdgeRecord(source, target, relation, edge.target_key, edge.source_key, *edge[5:])
            )
    return kept


def _edge_table(
    records: Iterable[EdgeRecord], synsets: Mapping[str, int], senses: Mapping[str, int]
) -> Edges:
    edges = _stored(records)
    relations = {name: code for code, name in enumerate({edge.relation for edge in edges})}
    origins = {name: code for code, name in enumerate({edge.origin for edge in edges})}
    values = {
        "source": [synsets[edge.source] for edge in edges],
        "target": [synsets[edge.target] for edge in edges],
        "relation": [relations[edge.relation] for edge in edges],
        "origin": [origins[edge.origin] for edge in edges],
        "source_sense": [senses[e.source_key] if e.source_key else NO_SENSE for e in edges],
        "target_sense": [senses[e.target_key] if e.target_key else NO_SENSE for e in edges],
        "weight": [edge.weight for edge in edges],
    }
    columns: dict[str, Array] = {name: np.array(values[name], COLUMNS[name]) for name in COLUMNS}
    return Edges(**columns, relations=tuple(relations), origins=tuple(origins))
