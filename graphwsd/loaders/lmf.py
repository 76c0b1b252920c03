"""WN-LMF, the Global WordNet Association's XML, as the `wn` library reads it."""

import heapq
import math
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, TextIO

from graphwsd.base.errors import InputError
from graphwsd.base.files import open_text
from graphwsd.base.progress import note
from graphwsd.lexicon import Lexicon
from graphwsd.lexicon.build import EdgeRecord, SynsetRecord
from graphwsd.lexicon.princeton import are_its_ids
from graphwsd.loaders.drafts import (
    OTHER,
    Draft,
    Member,
    made_key,
    spelling,
    standard_ids,
    standard_language,
)

Element = Mapping[str, Any]

ROOT = "<LexicalResource"
MAX_CHARACTERS = 1_000_000_000  #: eleven times the Open English WordNet

_CHUNK = 1 << 20
_HEADER = """<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE LexicalResource SYSTEM "https://globalwordnet.github.io/schemas/WN-LMF-{}.dtd">
"""
_ENTITY = re.compile(r"&(?!(?:amp|lt|gt|apos|quot);)[^\W\d][\w.-]*;")
_ESCAPED_KEY = re.compile(r"__([1-5]\.\d\d\.\d\d)\.(.*)\.(\d*)$")
_POS = {"n": "n", "v": "v", "a": "a", "s": "a", "r": "r"}
_RELATIONS = {
    "holo_member": "member_holonym", "mero_member": "member_meronym",
    "holo_part": "part_holonym", "mero_part": "part_meronym",
    "holo_substance": "substance_holonym", "mero_substance": "substance_meronym",
    "domain_topic": "topic_domain", "has_domain_topic": "topic_member",
    "domain_region": "region_domain", "has_domain_region": "region_member",
    "exemplifies": "usage_domain", "is_exemplified_by": "usage_member",
    "also": "also_see", "causes": "cause", "entails": "entailment", "similar": "similar_to",
    **{name: name for name in (
        "hypernym", "hyponym", "instance_hypernym", "instance_hyponym",
        "antonym", "attribute", "derivation", "participle", "pertainym",
    )},
}  # fmt: skip
_BACKWARDS = {"is_caused_by": "cause", "is_entailed_by": "entailment"}


def read_lmf(path: Path, language: str | None, princeton: Lexicon) -> Lexicon:
    """The lexicon of a file, or its one in `language` if it has several."""
    wordnet = _chosen(path, _parse(path), language)
    draft = Draft(
        f"{wordnet['label']} {wordnet['version']}", standard_language(wordnet["language"])
    )
    try:
        _fill(draft, wordnet, princeton)
    except KeyError as error:
        raise InputError(path, None, f"it refers to {error}, which it lacks.") from None
    except ValueError as error:
        raise InputError(path, None, str(error)) from None
    # The Open Multilingual Wordnet's files have only words, and leave the relations to English.
    if not draft.edges and are_its_ids(draft.synsets):
        return draft.translation(str(path), princeton)
    return draft.lexicon(str(path))


def _parse(path: Path) -> list[Element]:
    from wn import lmf

    with TemporaryDirectory() as scratch:
        copy = Path(scratch, "wordnet.xml")
        with copy.open("w", encoding="utf-8", newline="") as file:
            shift = _copy(path, file)
        try:
            return list(lmf.load(copy, progress_handler=None)["lexicons"])
        except lmf.LMFError as error:
            cause = str(error.__cause__ or error)
            line = re.search(r"(?::| at) line (\d+)(?:, column \d+)?", cause)
            problem = f"this is not valid WN-LMF ({cause.replace(line[0], '') if line else cause})."
            raise InputError(path, int(line[1]) + shift if line else None, problem) from error
        except (AssertionError, LookupError, TypeError, ValueError) as error:  # how wn validates
            cause = str(error) or "an element lacks a required attribute"
            raise InputError(path, None, f"this is not valid WN-LMF ({cause}).") from error


def _copy(path: Path, copy: TextIO) -> int:
    """Write the file as `wn` wants it: unpacked, in UTF-8, and under a header that is exact to
    the byte, and so declares no entity. Gives the number of lines that the header lost."""
    with open_text(path) as file:
        chunk = file.read(_CHUNK) + file.readline(_CHUNK)
        prolog = chunk.partition(ROOT)[0]
        # Each version allows the elements of the earlier ones; 1.0 has another namespace.
        copy.write(_HEADER.format("1.0" if "purl.org/dc/" in chunk[: len(prolog) + 200] else "1.4"))
        skip, lines, size = len(prolog), 1, 0
        while chunk:
            if entity := re.search("<!ENTITY", chunk[:skip]) or _ENTITY.search(chunk):
                problem = f"entities ({entity[0]}) are not read; write out what they stand for."
                raise InputError(path, lines + chunk.count("\n", 0, entity.start()), problem)
            if (size := size + len(chunk)) > MAX_CHARACTERS:
                raise InputError(
                    path, None, f"it is over the limit of {MAX_CHARACTERS:,} characters."
                )
            copy.write(chunk[skip:])
            skip, lines = 0, lines + chunk.count("\n")
            chunk = file.read(_CHUNK) + file.readline(_CHUNK)
    return prolog.count("\n") - _HEADER.count("\n")


def _chosen(path: Path, wordnets: list[Element], language: str | None) -> Element:
    whole = [each for each in wordnets if "extends" not in each]
    if not whole:
        raise InputError(path, None, "it has no Lexicon; an extension by itself cannot be read.")
    fitting = [each for each in whole if language in (None, standard_language(each["language"]))]
    if len(fitting) != 1:
        found = ", ".join(f"{each['id']} ({each['language']})" for each in whole)
        problem = f"it holds {found}. Choose one with --language, or give it a file of its own."
        raise InputError(path, None, problem)
    if extensions := [each["id"] for each in wordnets if "extends" in each]:
        note(f"Left out the extension {', '.join(extensions)}")
    return fitting[0]


def _fill(draft: Draft, wordnet: Element, princeton: Lexicon) -> None:
    entries, synsets = wordnet.get("entries", []), wordnet.get("synsets", [])
    ids = standard_ids(synset["id"] for synset in synsets)
    if len(ids) < len(synsets):
        [(twin, _)] = Counter(synset["id"] for synset in synsets).most_common(1)
        raise ValueError(f"it defines the synset {twin!r} twice.")
    kinds = {ids[synset["id"]]: synset.get("partOfSpeech") for synset in synsets}
    members: dict[str, Member] = {}  # by the sense's id
    forms: dict[str, str] = {}  # a synset lists its members by entry or by sense
    words = defaultdict[tuple[str, str], list[list[Member]]](list)
    for entry, form, pos in _entries(entries):
        words[form.lower(), pos].append(senses := [])
        for sense in sorted(entry.get("senses", ()), key=lambda each: each.get("n") or math.inf):
            id = ids[sense["synset"]]
            kinds[id] = kinds[id] or pos
            if kinds[id] in _POS:
                key = _key(sense, form) or made_key(form, id)
                members[sense["id"]] = member = Member(form, id, key, _count(sense))
                forms[entry["id"]] = forms[sense["id"]] = form
                senses.append(member)
    for synset in synsets:
        if (kind := kinds[id := ids[synset["id"]]]) in _POS:
            draft.synsets[id] = _synset(synset, id, _POS[kind], forms)
    if lost := len(ids) - len(draft.synsets):
        note(f"Synsets left out, as not of nouns, verbs, adjectives or adverbs: {lost:,}")
    draft.members = list(_in_order(words.values(), princeton))
    draft.exceptions = _inflections(entries)
    draft.edges = list(_edges(wordnet, ids, members, draft.synsets))


def _entries(entries: Iterable[Element]) -> Iterator[tuple[Element, str, str]]:
    """The entries of content words, with their forms and parts of speech."""
    for entry in entries:
        form, kind = spelling(entry["lemma"]["writtenForm"]), entry["lemma"]["partOfSpeech"]
        if form and kind in _POS:
            yield entry, form, _POS[kind]


def _in_order(words: Iterable[list[list[Member]]], princeton: Lexicon) -> Iterator[Member]:
    """`Earth` and `earth` are two entries and one word: interleave them as WordNet 3.0 does."""
    order = princeton.sense_keys.positions

    def place(member: Member) -> tuple[int, float, bool]:
        return -member.tag_count, order.get(member.key, math.inf), member.form[0].isupper()

    for entries in words:
        yield from heapq.merge(*entries, key=place) if entries[1:] else entries[0]


def _inflections(entries: Iterable[Element]) -> dict[tuple[str, str], list[str]]:
    lemmas = defaultdict[tuple[str, str], set[str]](set)
    for entry, lemma, pos in _entries(each for each in entries if "forms" in each):
        for form in {spelling(each["writtenForm"]).lower() for each in entry["forms"]}:
            if form not in ("", lemma.lower()):
                lemmas[form, pos].add(lemma.lower())
    return {form: sorted(found) for form, found in lemmas.items()}


def _synset(synset: Element, id: str, pos: str, forms: Mapping[str, str]) -> SynsetRecord:
    lemmas = [forms[member] for member in synset.get("members", ()) if member in forms]
    definition = "; ".join(_texts(synset.get("definitions", ())))
    lexfile = synset.get("lexfile") or (synset["meta"] or {}).get("subject", "")
    return SynsetRecord(
        id, pos, "", lemmas, definition, _texts(synset.get("examples", ())), lexfile
    )


def _texts(elements: Iterable[Element]) -> list[str]:
    return [text for each in elements if (text := " ".join(each["text"].split()))]


def _count(sense: Element) -> int:
    count = sum(each["value"] for each in sense["counts"]) if "counts" in sense else 0
    if not 0 <= count < 2**31:
        raise ValueError(f"the sense {sense['id']!r} has the impossible count {count}.")
    return int(count)


def _key(sense: Element, form: str) -> str:
    """Princeton's sense key, where the sense has one in its metadata or spells one in its id."""
    if "%" in (identifier := (sense["meta"] or {}).get("identifier", "")):
        return str(identifier).lower()
    if not (found := _ESCAPED_KEY.search(sense["id"])):
        return ""
    # Editions escape the lemma in different ways, but the entry has it as it is written.
    head = found[2].replace("-sp-", "_").replace("-ap-", "'").replace("-apos-", "'")
    return f"{form}%{found[1].replace('.', ':')}:{head}:{found[3]}".lower()


def _edges(
    wordnet: Element,
    ids: Mapping[str, str],
    members: Mapping[str, Member],
    synsets: Mapping[str, SynsetRecord],
) -> Iterator[EdgeRecord]:
    senses = [sense for entry in wordnet.get("entries", ()) for sense in entry.get("senses", ())]
    # An end is a synset, or nothing if that was left out, and a sense's key.
    ends: dict[str, tuple[str | None, str | None]] = {
        own: (id if id in synsets else None, None) for own, id in ids.items()
    }
    for sense in senses:
        member = members.get(sense["id"])
        ends[sense["id"]] = (member.synset, member.key) if member else (None, None)
    for element in (*wordnet.get("synsets", ()), *senses):
        here, key = ends[element["id"]]
        for relation in element.get("relations", ()):
            kind, (there, other_key) = relation["relType"], ends[relation["target"]]
            if not (here and there):
                continue
            keys = (key, other_key) if key and other_key else (None, None)
            if kind == "similar" and synsets[here].pos == "v":
                yield EdgeRecord(here, there, "verb_group", *keys)
            elif kind in _RELATIONS:
                yield EdgeRecord(here, there, _RELATIONS[kind], *keys)
            elif kind in _BACKWARDS:
                yield EdgeRecord(there, here, _BACKWARDS[kind], keys[1], keys[0])
            else:
                origin = (relation["meta"] or {}).get("type", kind)
                yield EdgeRecord(here, there, OTHER, keys[0], keys[1], origin=origin)
