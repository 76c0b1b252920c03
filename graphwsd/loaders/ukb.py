"""A graph and a dictionary in UKB's formats, as a lexicon of the user's own.

The graph has lines of `u:CONCEPT v:CONCEPT [w:WEIGHT] [t:TYPE] [s:SOURCE]`, and the dictionary of
`lemma CONCEPT[:WEIGHT] ...`. A concept's last letter, after a hyphen, is its part of speech.
"""

import re
from collections.abc import Container, Iterator
from pathlib import Path

from graphwsd.base.errors import InputError
from graphwsd.base.files import read_lines
from graphwsd.base.progress import note
from graphwsd.lexicon import Lexicon
from graphwsd.lexicon.build import EdgeRecord, SynsetRecord
from graphwsd.lexicon.princeton import are_its_ids
from graphwsd.lexicon.records import sense_records, synset_records
from graphwsd.lexicon.relations import named_relation
from graphwsd.loaders.drafts import OTHER, Draft, Member, spelling, standard_ids
from graphwsd.loaders.edge_lists import MAX_EDGES, read_weight

#: A line of a graph.
EDGE = re.compile(r"(?m)^(?=(?:.*\s)?u:\S)(?=(?:.*\s)?v:\S)")
MAX_WEIGHT = 1e9

_MAX_ORIGINS = 1000
_POS = re.compile(r"-([nvars])$")

Entry = tuple[str, str, float]  # a form, a concept and a weight


def read_ukb(graph: Path, dictionary: Path, language: str, princeton: Lexicon) -> Lexicon:
    edges = list(_edges(graph))
    joined = dict.fromkeys(concept for edge in edges for concept in edge[:2])
    entries = sorted(_entries(dictionary, joined), key=lambda entry: -entry[2])
    if not entries:
        raise InputError(dictionary, None, "this dictionary has no words.")
    listed = dict.fromkeys(concept for _, concept, _ in entries)
    if alone := [concept for concept in listed if concept not in joined]:
        if len(alone) == len(listed):
            problem = f"none of its concepts, such as {alone[0]!r}, is in {graph}."
            raise InputError(dictionary, None, problem)
        note(f"Concepts of the dictionary without an edge: {len(alone):,}, such as {alone[0]!r}")
    ids = standard_ids(joined | listed)
    draft = Draft(f"{graph.name} with {dictionary.name}", language)
    draft.edges = [EdgeRecord(ids[edge[0]], ids[edge[1]], *edge[2:]) for edge in edges]
    for id in ids.values():
        pos = found[1].replace("s", "a") if (found := _POS.search(id)) else "n"
        draft.synsets[id] = SynsetRecord(id, pos, "", ())

    keys = {}
    if are_its_ids(draft.synsets):
        for synset in synset_records(princeton):
            if synset.id in draft.synsets:
                draft.synsets[synset.id] = synset
        if language == "en":
            keys = {(sense.lemma, sense.synset): sense.key for sense in sense_records(princeton)}
    # Counts are whole, and probabilities would all round to 0 or 1.
    weights = {weight for _, _, weight in entries}
    scale = 100 if max(weights) <= 1 and weights - {0, 1} else 1
    for form, concept, weight in entries:
        key = keys.get((form.lower(), ids[concept]), "")
        draft.members.append(Member(form, ids[concept], key, round(weight * scale)))
    if language == "en":
        draft.exceptions = princeton.exceptions
    return draft.lexicon(f"{graph} with {dictionary}")


def _lines(path: Path) -> Iterator[tuple[int, list[str]]]:
    for number, line in read_lines(path):
        if (fields := line.split()) and not fields[0].startswith("#"):
            yield number, fields


def _edges(path: Path) -> Iterator[EdgeRecord]:
    origins = set()
    for count, (line, parts) in enumerate(_lines(path)):
        fields = dict(part.partition(":")[::2] for part in parts)
        if not (fields.get("u") and fields.get("v")):
            raise InputError(path, line, "an edge is `u:CONCEPT v:CONCEPT`, and maybe `w:WEIGHT`.")
        if count == MAX_EDGES:
            raise InputError(path, line, f"this is over the limit of {MAX_EDGES:,} edges.")
        # UKB's own scripts write the type as `s`, and may give the source as a second one.
        kinds = [part[2:] for key in ("t:", "s:") for part in parts if part.startswith(key)]
        known = next(filter(None, map(named_relation, kinds)), None)
        relation, origin = (known, "ukb") if known else (OTHER, next(iter(kinds), "") or "ukb")
        origins.add(origin)
        if len(origins) > _MAX_ORIGINS:
            problem = f"this is over the limit of {_MAX_ORIGINS:,} types of edge."
            raise InputError(path, line, problem)
        weight = read_weight(path, line, fields["w"], MAX_WEIGHT) if "w" in fields else 1.0
        yield EdgeRecord(fields["u"], fields["v"], relation, None, None, weight, origin)


def _entries(path: Path, concepts: Container[str]) -> Iterator[Entry]:
    for line, (form, *senses) in _lines(path):
        if not senses:
            raise InputError(
                path, line, "an entry is a lemma and its concepts, separated by spaces."
            )
        for sense in senses:
            concept, colon, weight = sense.rpartition(":")
            if not colon or sense in concepts:  # such as GO:0008150
                concept, weight = sense, "0"
            yield spelling(form), concept, read_weight(path, line, weight, MAX_WEIGHT)
