"""Word, sense and synset nodes as a lexicon's records, with defaults for what users leave out."""

import math
import re
from collections import defaultdict
from collections.abc import Container, Hashable, Iterable, Mapping
from contextlib import suppress
from itertools import count
from typing import Any, NamedTuple

from graphwsd.base.errors import GraphwsdError
from graphwsd.base.process import many_records
from graphwsd.database.connection import Database, Run
from graphwsd.lexicon import Lexicon, normal_lemma
from graphwsd.lexicon.build import SenseRecord, SynsetRecord
from graphwsd.lexicon.own import NONE, OwnNote, OwnUsage
from graphwsd.lexicon.records import sense_records, synset_records
from graphwsd.lexicon.references import known_part_of_speech

#: A sense as the queries give it: node, key, lemma, pos, synset, number and count.
SenseRow = list[Any]


class UnusableError(GraphwsdError):
    """A node or a relationship that cannot be part of a lexicon as it is."""


class Additions(NamedTuple):
    """The nodes that users have made in one lexicon."""

    synsets: dict[str, list[Any]]  #: by node, the fields of a `SynsetRecord`; any may be `None`
    senses: list[SenseRow]


class Entries(NamedTuple):
    """Records by element id, or by their own id or key where they come from the mirror."""

    synsets: dict[Hashable, SynsetRecord]
    senses: dict[Hashable, SenseRecord]


def read_additions(database: Database, name: str) -> Additions:
    rows = database.read("added_synsets", lexicon=name)
    members = _members(rows, name)
    synsets = {
        node: [properties.get(field) for field in SynsetRecord._fields]
        for node, properties, _, _ in rows
        if node in members
    }
    [[senses]] = database.read("added_senses", lexicon=name)
    return Additions(synsets, [row for *row, loaded in senses if loaded or row[4] in synsets])


def read_entries(database: Database, name: str, additions: Additions) -> Entries:
    """All of a lexicon's synsets and senses as they are in Neo4j."""
    [[rows]] = database.read("pull/synsets", lexicon=name)
    synsets = {row[0]: row[1:] for row in rows} | additions.synsets
    [[senses]] = database.read("pull/senses", lexicon=name)
    nodes = {row[1]: row[0] for row in rows if isinstance(row[1], str)}
    added = [[*row[:4], nodes.get(row[4], row[4]), *row[5:]] for row in additions.senses]
    return _completed(synsets, senses, added)


def extended_entries(lexicon: Lexicon, additions: Additions) -> Entries:
    """Those of the index that was loaded, with the users' own."""
    synsets: dict[Any, Any] = {synset.id: synset for synset in synset_records(lexicon)}
    senses = [[s.key, s.key, s.lemma, None, *s[2:]] for s in sense_records(lexicon)]
    return _completed(synsets | additions.synsets, senses, additions.senses)


def sense_order(number: Any, added: bool) -> float:
    """A user's sense goes before the one that has its number, and last if it has none."""
    return math.inf if number is None else float(number) - added / 2


def unusable(label: str, node: Hashable, name: object, problem: str) -> UnusableError:
    called = "" if name is None else f" {name!r}"
    is_element = re.fullmatch(r"\d+:[\w-]{36}:\d+", str(node))  # and not the index's own id or key
    where = f"where elementId(n) = {node!r}" if is_element else "that it clashes with"
    return UnusableError(
        f"Cannot use the {label} node{called} in Neo4j: {problem}. "
        f"Change or delete the node n {where}, with `graphwsd cypher --write`."
    )


def texts(value: Any) -> list[str]:
    """A property that should be a list of strings, and may be one string or missing."""
    if isinstance(value, list):
        return list(map(str, value))
    return [] if value is None else [str(value)]


def _members(rows: Iterable[Any], name: str) -> set[str]:
    """The added synsets of a lexicon. One that names none belongs where it is attached, directly
    or through others like it. If that is nowhere, it counts once a word leads to it."""
    nameless = {row["node"]: row for row in rows if "lexicon" not in row["properties"]}
    members = {row["node"] for row in rows} - nameless.keys()
    while nameless:
        group, lexicons = [nameless.popitem()[1]], set()
        for row in group:
            lexicons |= {str(lexicon) for _, lexicon in row["beside"] if lexicon is not None}
            group += [nameless.pop(node) for node, _ in row["beside"] if node in nameless]
        if name in lexicons or (not lexicons and any(row["worded"] for row in group)):
            members |= {row["node"] for row in group}
    return members


class _Sense(NamedTuple):
    order: float
    node: Any
    key: Any
    spelling: str
    lemma: str
    pos: Any
    tag_count: int


def _completed(
    synsets: Mapping[Any, Any], loaded: Iterable[SenseRow], added: Iterable[SenseRow]
) -> Entries:
    members = defaultdict[Any, list[_Sense]](list)
    for rows, is_added in ((loaded, False), (added, True)):
        for row in rows:
            members[row[4]].append(_sense(row, is_added))
    entries = Entries({}, {})
    words = defaultdict[tuple[str, str], list[tuple[Any, ...]]](list)
    for node, fields in synsets.items():
        synset = entries.synsets[node] = _synset(node, fields, members[node])
        for sense in members[node]:
            # Among senses without a number, the order must not hang on element ids.
            place = (sense.order, synset.id, synset.name, synset.definition, str(sense.node))
            words[sense.lemma, synset.pos].append((place, node, sense))

    taken = {text for synset in entries.synsets.values() for text in (synset.id, synset.name)}
    for (lemma, pos), senses in words.items():
        senses.sort(key=lambda sense: sense[0])
        for number, (_, node, _) in enumerate(senses, 1):
            synset = entries.synsets[node]
            if not (synset.id and synset.name) and lemma == normal_lemma(synset.lemmas[0]):
                names = (f"{lemma}.{pos}.{each:02}" for each in count(number))
                taken.add(name := synset.name or next(n for n in names if n not in taken))
                entries.synsets[node] = synset._replace(id=synset.id or name, name=name)
    for (lemma, _), senses in words.items():
        for number, (_, node, sense) in enumerate(senses, 1):
            id = entries.synsets[node].id
            key = f"{lemma}%{normal_lemma(id)}" if sense.key is None else str(sense.key)
            record = SenseRecord(key, lemma, id, number, sense.tag_count)
            if entries.senses.setdefault(sense.node, record)[1:3] != (lemma, id):
                problem = "it has several words or synsets, and a sense is one word in one synset"
                raise unusable("Sense", sense.node, sense.key, problem)

    _refuse_twins("Synset", "id", {node: s.id for node, s in entries.synsets.items()})
    _refuse_twins("Synset", "name", {node: s.name for node, s in entries.synsets.items()})
    _refuse_twins("Sense", "key", {node: s.key for node, s in entries.senses.items()})
    return entries


def _sense(row: SenseRow, added: bool) -> _Sense:
    node, key, spelling, pos, _, number, uses = row
    lemma = normal_lemma(spelling) if isinstance(spelling, str) else ""
    if not lemma:
        raise unusable("Sense", node, key, "its Word has no `lemma`")
    try:
        order, uses = sense_order(number, added), int(uses or 0)
        if not (0 <= uses < 2**31 and order == order):
            raise ValueError
    except (TypeError, ValueError, OverflowError):
        problem = "its `number` and `count` must be whole numbers, 0 or more"
        raise unusable("Sense", node, key or spelling, problem) from None
    return _Sense(order, node, key, spelling, lemma, pos, uses)


def _synset(node: Any, fields: Any, senses: list[_Sense]) -> SynsetRecord:
    """Its `id` and `name` are left empty if they are to be made from its first word."""
    id, pos, name, listed, definition, examples, lexfile = fields
    id, name, lemmas = str(id or ""), str(name or ""), texts(listed)
    if senses:  # the Sense nodes are the truth; the list gives order and letter case
        spellings = {sense.lemma: sense.spelling for sense in senses}
        if lemmas != list(spellings):
            lemmas = [lemma for lemma in lemmas if normal_lemma(lemma) in spellings]
            unlisted = sorted(spellings.keys() - set(map(normal_lemma, lemmas)))
            lemmas += ["_".join(spellings[lemma].split()) for lemma in unlisted]
    elif not (id or name):
        raise unusable("Synset", node, definition, "it has no `id`, no `name` and no word")
    else:
        id, name = id or name, name or id

    stated = {str(each) for each in (pos, *[s.pos for s in senses]) if each is not None}
    found = set(
        map(known_part_of_speech, stated or name.split(".")[-2:-1] or id.split("-")[1:][-1:])
    )
    if len(found) != 1 or None in found:
        problem = "it and its words need one `pos`, of n, v, a or r"
        raise unusable("Synset", node, name or id or lemmas[0], problem)
    return SynsetRecord(
        id or name,
        str(found.pop()),
        name,
        lemmas,
        str(definition or ""),
        texts(examples),
        str(lexfile or ""),
    )


def _refuse_twins(label: str, field: str, values: Mapping[Hashable, str]) -> None:
    """Users' nodes come last, so the one that is named is theirs."""
    seen = set()
    for node, value in values.items():
        if value in seen:
            raise unusable(label, node, value, f"another has the same `{field}`")
        seen.add(value)


def read_own_usage(database: Database, name: str, keys: Container[str]) -> OwnUsage:
    """The `UsageNote` and `NoSense` nodes. A note counts only if its sense is among `keys`."""
    [[rows, spellings]] = database.read("pull/usage", lexicon=name)
    notes = {}
    for node, key, frequency, phrases, topics in rows:
        if frequency not in (None, *range(101)):
            raise unusable("UsageNote", node, key, "its `frequency` must be from 0 to 100")
        share = None if frequency is None else int(frequency)
        note = OwnNote.of(share, ";".join(texts(phrases)), " ".join(texts(topics)))
        if note != OwnNote() and (str(key) in keys or str(key).startswith(NONE)):
            notes[str(key)] = note
    return OwnUsage(notes, frozenset(filter(None, (" ".join(s.split()) for s in spellings))))


def write_own_usage(
    run: Run, name: str, notes: Mapping[str, OwnNote | None], spellings: Iterable[str]
) -> None:
    rows = [[key, n.frequency, [*n.phrases], [*n.topics]] for key, n in notes.items() if n]
    run("edits/usage", lexicon=name, keys=[*notes], notes=rows, spellings=[*spellings])


def write_names(run: Run, additions: Additions, entries: Entries, lexicon: str | None) -> None:
    """Store the names and keys that users' nodes go by; with `lexicon`, that too."""
    synsets = [[node, *entries.synsets[node][:3]] for node in additions.synsets]
    senses = [[node, entries.senses[node].key] for node, *_ in additions.senses]
    run("edits/name", synsets=synsets, senses=senses, lexicon=lexicon)


def name_new_nodes(database: Database, name: str) -> None:
    """Give nameless synsets and senses their names, unless one of them is not yet usable."""
    if database.read("nameless")[0][0] and any(additions := read_additions(database, name)):
        with suppress(UnusableError), many_records():
            write_names(database.write, additions, read_entries(database, name, additions), None)
