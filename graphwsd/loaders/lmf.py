"""WN-LMF, the Global WordNet Association's XML, in any of its versions."""

import heapq
import math
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from graphwsd.base.errors import InputError
from graphwsd.base.progress import note
from graphwsd.base.xml import Element, read_elements
from graphwsd.lexicon import Lexicon
from graphwsd.lexicon.build import EdgeRecord, SynsetRecord
from graphwsd.lexicon.princeton import are_its_ids
from graphwsd.lexicon.relations import named_relation
from graphwsd.loaders.drafts import (
    OTHER,
    Draft,
    Member,
    made_key,
    spelling,
    standard_ids,
    standard_language,
)

ROOT = "<LexicalResource"
MAX_ELEMENTS = 5_000_000  #: entries and synsets: eighteen times the Open English WordNet

_ESCAPED_KEY = re.compile(r"__([1-5]\.\d\d\.\d\d)\.(.*)\.(\d*)$")
_POS = {"n": "n", "v": "v", "a": "a", "s": "a", "r": "r"}
_BACKWARDS = {"is_caused_by": "cause", "is_entailed_by": "entailment"}
_REQUIRED = {
    "Lexicon": ("id", "language"),
    "LexicalEntry": ("id",),
    "Lemma": ("writtenForm", "partOfSpeech"),
    "Sense": ("id", "synset"),
    "Synset": ("id",),
    **dict.fromkeys(("SenseRelation", "SynsetRelation"), ("relType", "target")),
    **dict.fromkeys(("Form", "Count", "Definition", "Example"), ()),
}
_UNREAD = re.compile(
    r"LexicalResource|LexiconExtension|Requires|Extends|External\w+|Pronunciation|Tag"
    r"|ILIDefinition|SyntacticBehaviour"
)


@dataclass
class _Wordnet:
    """A `Lexicon` or `LexiconExtension` element, with what stands in it."""

    tag: Element
    entries: list[Element] = field(default_factory=list)
    synsets: list[Element] = field(default_factory=list)

    @property
    def language(self) -> str:
        return standard_language(self.tag.get("language"))


class _Listed(NamedTuple):
    """A sense as its entry lists it."""

    member: Member
    number: float  #: its `n`, or infinity


def read_lmf(path: Path, language: str | None, princeton: Lexicon) -> Lexicon:
    """Read the lexicon of a file, or its one in `language` if it has several."""
    wordnets = _parse(path)
    wordnet = _chosen(path, wordnets, language)
    title = f"{wordnet.tag.get('label') or wordnet.tag.get('id')} {wordnet.tag.get('version')}"
    draft = Draft(title.strip(), wordnet.language)
    try:
        _fill(draft, wordnet.entries, _synsets_of(wordnet, wordnets), princeton)
    except KeyError as error:
        raise InputError(path, None, f"it refers to {error}, which it lacks.") from None
    except ValueError as error:
        raise InputError(path, None, str(error)) from None
    # The Open Multilingual Wordnet's files have only words, and leave the relations to English.
    if not draft.edges and are_its_ids(draft.synsets):
        return draft.translation(str(path), princeton)
    return draft.lexicon(str(path))


def _parse(path: Path) -> list[_Wordnet]:
    wordnets: list[_Wordnet] = []
    for count, element in enumerate(read_elements(path, ("LexicalEntry", "Synset"))):
        if count > MAX_ELEMENTS:
            problem = f"it is over the limit of {MAX_ELEMENTS:,} entries and synsets."
            raise InputError(path, element.line, problem)
        _check(path, element)
        if element.name in ("Lexicon", "LexiconExtension"):
            wordnets.append(_Wordnet(element))
        elif wordnets and element.name == "LexicalEntry":
            wordnets[-1].entries.append(element)
        elif wordnets and element.name == "Synset":
            wordnets[-1].synsets.append(element)
    return wordnets


def _check(path: Path, element: Element) -> None:
    if element.name not in _REQUIRED and not _UNREAD.fullmatch(element.name):
        raise InputError(path, element.line, f"WN-LMF has no element {element.name}.")
    lacking = [name for name in _REQUIRED.get(element.name, ()) if name not in element.attributes]
    if element.name == "LexicalEntry" and not element.all("Lemma"):
        lacking.append("Lemma")
    if lacking:
        problem = f"this is not valid WN-LMF: the {element.name} has no {lacking[0]}."
        raise InputError(path, element.line, problem)
    for child in element.children:
        _check(path, child)


def _chosen(path: Path, wordnets: list[_Wordnet], language: str | None) -> _Wordnet:
    whole = [each for each in wordnets if each.tag.name == "Lexicon"]
    if not whole:
        raise InputError(path, None, "it has no Lexicon; an extension by itself cannot be read.")
    fitting = [each for each in whole if language in (None, each.language)]
    if len(fitting) != 1:
        found = ", ".join(f"{each.tag.get('id')} ({each.tag.get('language')})" for each in whole)
        problem = f"it holds {found}. Choose one with --language, or give it a file of its own."
        raise InputError(path, None, problem)
    if extensions := [each.tag.get("id") for each in wordnets if each.tag.name != "Lexicon"]:
        note(f"Left out the extension {', '.join(extensions)}")
    return fitting[0]


def _synsets_of(wordnet: _Wordnet, wordnets: list[_Wordnet]) -> list[Element]:
    """Return a wordnet's synsets, with all those of any other in the file that it draws on."""
    synsets = list(wordnet.synsets)
    if others := [each for each in wordnets if each is not wordnet]:
        senses = [sense for entry in wordnet.entries for sense in entry.all("Sense")]
        used = {sense.get("synset") for sense in senses}
        used |= {relation.get("target") for each in synsets for relation in each.children}
        used -= {synset.get("id") for synset in synsets}
        for other in others:
            if any(synset.get("id") in used for synset in other.synsets):
                synsets += other.synsets
    return synsets


def _fill(draft: Draft, entries: list[Element], synsets: list[Element], princeton: Lexicon) -> None:
    ids, kinds = standard_ids(synset.get("id") for synset in synsets), {}
    for synset in synsets:
        if (id := ids[synset.get("id")]) in kinds:
            raise ValueError(f"it defines the synset {synset.get('id')!r} twice.")
        kinds[id] = synset.get("partOfSpeech")
    members: dict[str, Member] = {}  # by the sense's id
    forms: dict[str, str] = {}  # a synset lists its members by entry or by sense
    words = defaultdict[tuple[str, str], list[list[_Listed]]](list)
    for entry, form, pos in _entries(entries):
        words[form.lower(), pos].append(senses := [])
        for sense in entry.all("Sense"):
            id = ids[sense.get("synset")]
            kinds[id] = kinds[id] or pos
            if kinds[id] in _POS:
                key = _key(sense, form) or made_key(form, id)
                members[sense.get("id")] = member = Member(form, id, key, _count(sense))
                forms[entry.get("id")] = forms[sense.get("id")] = form
                senses.append(_Listed(member, _whole_number(sense, sense.get("n")) or math.inf))
    for synset in synsets:
        if (kind := kinds[id := ids[synset.get("id")]]) in _POS:
            draft.synsets[id] = _synset(synset, id, _POS[kind], forms)
    if lost := len(ids) - len(draft.synsets):
        note(f"Synsets left out, as not of nouns, verbs, adjectives or adverbs: {lost:,}")
    draft.members = list(_in_order(words.values(), princeton))
    draft.exceptions = _inflections(entries)
    senses_listed = [sense for entry in entries for sense in entry.all("Sense")]
    draft.edges = list(_edges(synsets, senses_listed, ids, members, draft.synsets))


def _entries(entries: Iterable[Element]) -> Iterator[tuple[Element, str, str]]:
    """Yield the entries of content words, with their forms and parts of speech."""
    for entry in entries:
        lemma = entry.all("Lemma")[0]
        form, kind = spelling(lemma.get("writtenForm")), lemma.get("partOfSpeech")
        if form and kind in _POS:
            yield entry, form, _POS[kind]


def _in_order(words: Iterable[list[list[_Listed]]], princeton: Lexicon) -> Iterator[Member]:
    """Order each word's senses. `Earth` and `earth` are two entries and one word.

    Numbers that run across the entries decide. Without them, the entries' senses are interleaved
    as in WordNet 3.0.
    """
    order = princeton.sense_keys.positions

    def place(listed: _Listed) -> tuple[int, float, bool]:
        member = listed.member
        return -member.tag_count, order.get(member.key, math.inf), member.form[0].isupper()

    for entries in words:
        numbers = [listed.number for entry in entries for listed in entry]
        if len(set(numbers)) == len(numbers) and math.inf not in numbers:
            entries = [[listed for entry in entries for listed in entry]]
        entries = [sorted(entry, key=lambda listed: listed.number) for entry in entries]
        merged = heapq.merge(*entries, key=place) if entries[1:] else entries[0]
        yield from (listed.member for listed in merged)


def _inflections(entries: Iterable[Element]) -> dict[tuple[str, str], list[str]]:
    lemmas = defaultdict[tuple[str, str], set[str]](set)
    for entry, lemma, pos in _entries(each for each in entries if each.all("Form")):
        for form in {spelling(each.get("writtenForm")).lower() for each in entry.all("Form")}:
            if form not in ("", lemma.lower()):
                lemmas[form, pos].add(lemma.lower())
    return {form: sorted(found) for form, found in lemmas.items()}


def _synset(synset: Element, id: str, pos: str, forms: Mapping[str, str]) -> SynsetRecord:
    lemmas = [forms[member] for member in synset.get("members").split() if member in forms]
    definition = "; ".join(_texts(synset.all("Definition")))
    lexfile = synset.get("lexfile") or synset.get("dc:subject")
    return SynsetRecord(id, pos, "", lemmas, definition, _texts(synset.all("Example")), lexfile)


def _texts(elements: Iterable[Element]) -> list[str]:
    return [text for each in elements if (text := " ".join(each.text.split()))]


def _whole_number(sense: Element, text: str) -> int:
    text = text.strip() or "0"
    if not (text.isdecimal() and len(text) < 10):
        raise ValueError(
            f"the sense {sense.get('id')!r} has the impossible count or number {text}."
        )
    return int(text)


def _count(sense: Element) -> int:
    return min(sum(_whole_number(sense, each.text) for each in sense.all("Count")), 2**31 - 1)


def _key(sense: Element, form: str) -> str:
    """Return Princeton's sense key, if the sense has one in its metadata or its id spells one."""
    if "%" in (identifier := sense.get("dc:identifier")):
        return identifier.lower()
    if not (found := _ESCAPED_KEY.search(sense.get("id"))):
        return ""
    # Editions escape the lemma in different ways, but the entry has it as it is written.
    head = found[2].replace("-sp-", "_").replace("-ap-", "'").replace("-apos-", "'")
    return f"{form}%{found[1].replace('.', ':')}:{head}:{found[3]}".lower()


def _edges(
    synset_elements: list[Element],
    senses: list[Element],
    ids: Mapping[str, str],
    members: Mapping[str, Member],
    synsets: Mapping[str, SynsetRecord],
) -> Iterator[EdgeRecord]:
    # An end is a synset, or nothing if that was left out, and a sense's key.
    ends: dict[str, tuple[str | None, str | None]] = {
        own: (id if id in synsets else None, None) for own, id in ids.items()
    }
    for sense in senses:
        member = members.get(sense.get("id"))
        ends[sense.get("id")] = (member.synset, member.key) if member else (None, None)
    for element in (*synset_elements, *senses):
        here, key = ends[element.get("id")]
        for relation in element.all(f"{element.name}Relation"):
            kind, (there, other_key) = relation.get("relType"), ends[relation.get("target")]
            if not (here and there):
                continue
            keys = (key, other_key) if key and other_key else (None, None)
            if kind == "similar" and synsets[here].pos == "v":
                yield EdgeRecord(here, there, "verb_group", *keys)
            elif (known := named_relation(kind)) and known != OTHER:
                yield EdgeRecord(here, there, known, *keys)
            elif kind in _BACKWARDS:
                yield EdgeRecord(there, here, _BACKWARDS[kind], keys[1], keys[0])
            else:
                origin = relation.get("dc:type") or kind
                yield EdgeRecord(here, there, OTHER, keys[0], keys[1], origin=origin)
