"""From plain records to a lexicon. Every loader ends here.

The result does not depend on the order of the records, so equal wordnets have equal digests.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np

from graphwsd.base.arrays import Array, Ints, owners, starts
from graphwsd.base.errors import GraphwsdError
from graphwsd.lexicon.edges import COLUMNS, NO_SENSE, Edges
from graphwsd.lexicon.lexicon import Lexicon
from graphwsd.lexicon.own import OwnUsage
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
    own: OwnUsage | None = None,
) -> Lexicon:
    """`meta` has `title`, `language` and `source`. `exceptions` is as the lexicon gives it."""
    synsets = sorted(synsets, key=synset_order)
    synset_number = _numbering("synset", [synset.id for synset in synsets])
    try:
        named = sorted(
            (f"{sense.lemma}.{synsets[synset_number[sense.synset]].pos}", sense.number, sense)
            for sense in senses
        )
        senses = [sense for _, _, sense in named]
        keys = _numbering("sense", [sense.key for sense in senses])
        table = edge_table(_stored(edges), synset_number.__getitem__, keys.__getitem__)
    except KeyError as error:
        raise GraphwsdError(f"{meta['source']} refers to {error}, which it lacks.") from None
    polysemy = Counter(word for word, _, _ in named)
    sense_synset = np.array([synset_number[sense.synset] for sense in senses], np.int32)
    strings = {
        "words": polysemy,
        "sense_keys": (sense.key for sense in senses),
        **synset_strings(synsets),
        "exceptions": exception_rows(exceptions),
    }
    arrays = number_columns(
        starts(list(polysemy.values())),
        sense_synset,
        np.array([sense.tag_count for sense in senses]),
        np.array([ord(synset.pos) for synset in synsets]),
    )
    for name, column in strings.items():
        arrays |= Strings.pack(name, column)
    return Lexicon.assemble(meta, arrays | (own or OwnUsage()).arrays(), [table])


def synset_order(synset: SynsetRecord) -> tuple[int, str]:
    return POS.index(synset.pos), synset.id


def synset_strings(synsets: Sequence[SynsetRecord]) -> dict[str, Iterable[str]]:
    """Return the lexicon's columns of strings that have a row for each synset."""
    return {
        "synset_ids": (synset.id for synset in synsets),
        "synset_names": (synset.name for synset in synsets),
        "synset_lemmas": ("\n".join(synset.lemmas) for synset in synsets),
        "definitions": (synset.definition for synset in synsets),
        "examples": ("\n".join(synset.examples) for synset in synsets),
        "lexfiles": (synset.lexfile for synset in synsets),
    }


def exception_rows(exceptions: Mapping[tuple[str, str], Sequence[str]]) -> Iterable[str]:
    return (" ".join([*form, *exceptions[form]]) for form in sorted(exceptions))


def number_columns(start: Ints, synset: Ints, count: Ints, pos: Ints) -> dict[str, Array]:
    """Return the lexicon's columns of numbers, given where each word's senses start, each sense's
    synset and count, and the code of each synset's part of speech."""
    columns = {
        "sense_start": start,
        "sense_word": owners(start),
        "sense_synset": synset,
        "sense_count": count,
        "member_start": starts(np.bincount(synset, minlength=len(pos))),
        "members": np.argsort(synset, kind="stable"),
    }
    whole: dict[str, Array] = {name: each.astype(np.int32) for name, each in columns.items()}
    return whole | {"synset_pos": pos.astype(np.uint8)}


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


def edge_table(
    edges: Sequence[EdgeRecord], synset: Callable[[str], int], sense: Callable[[str], int]
) -> Edges:
    """Return records as a table, given what numbers a synset's id and a sense's key."""
    relations = {name: code for code, name in enumerate({edge.relation for edge in edges})}
    origins = {name: code for code, name in enumerate({edge.origin for edge in edges})}
    values = {
        "source": [synset(edge.source) for edge in edges],
        "target": [synset(edge.target) for edge in edges],
        "relation": [relations[edge.relation] for edge in edges],
        "origin": [origins[edge.origin] for edge in edges],
        "source_sense": [sense(e.source_key) if e.source_key else NO_SENSE for e in edges],
        "target_sense": [sense(e.target_key) if e.target_key else NO_SENSE for e in edges],
        "weight": [edge.weight for edge in edges],
    }
    columns: dict[str, Array] = {name: np.array(values[name], COLUMNS[name]) for name in COLUMNS}
    return Edges(**columns, relations=tuple(relations), origins=tuple(origins))
