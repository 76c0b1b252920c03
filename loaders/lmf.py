"""WN-LMF, the Global WordNet Association's XML, as the `wn` library reads it."""

import heapq
import math
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, TextIO

from graphwsd.errors import InputError
from graphwsd.files import open_text
from graphwsd.lexicon import Lexicon
from graphwsd.lexicon.build import EdgeRecord, SynsetRecord
from graphwsd.lexicon.princeton import are_its_ids
from graphwsd.loaders.drafts import OTHER, Draft, Member, spelling, standard_ids, standard_language
from graphwsd.progress import note

Element = Mapping[str, Any]

ROOT = "<LexicalResource"
MAX_CHARACTERS = 1_000_000_000  #: eleven times the Open English WordNet

_CHUNK = 1 << 20
_HEADER = """<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE LexicalResource SYSTEM "https://globalwordnet.github.io/schemas/WN-LMF-{}.dtd">
"""
_ENTITY = re.compile(r"<!ENTITY|&(?!(?:amp|lt|gt|apos|quot);)[^\W\d][\w.-]*;")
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
            if entity := _ENTITY.search(chunk):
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
    stated = {ids[synset["id"]]: synset.get("partOfSpeech") for synset in synsets}
    members: dict[str, Member] = {}
    words = defaultdict[tuple[str, str], list[list[Member]]](list)
    forms = defaultdict[tuple[str, str], list[str]](list)
    named: dict[tuple[str, str], str] = {}  # a synset lists its members by entry or by sense
    for entry in entries:
        form, kind = spelling(entry["lemma"]["writtenForm"]), entry["lemma"]["partOfSpeech"]
        if not form or kind not in _POS:
            continue
        senses = []
        for sense in sorted(entry.get("senses", ()), key=lambda each: each.get("n") or math.inf):
            id = ids[sense["synset"]]
            if (kind_of_synset := stated[id] or kind) in _POS:
                count = min(max(sum(c["value"] for c in sense.get("counts", ())), 0), 2**31 - 1)
                member = Member(form, id, _key(sense, form), count)
                members[sense["id"]] = member._replace(key=member.sense_key)
                senses.append(members[sense["id"]])
                named[id, entry["id"]] = named[id, sense["id"]] = form
                stated[id] = kind_of_synset
        words[form.lower(), _POS[kind]].append(senses)
        for other in entry.get("forms", ()):
            if (inflected := spelling(other["writtenForm"]).lower()) not in ("", form.lower()):
                lemmas = forms[inflected, _POS[kind]]
                lemmas += [form.lower()] * (form.lower() not in lemmas)
    for synset in synsets:
        if pos := _POS.get(stated[id := ids[synset["id"]]] or ""):
            lemmas = [named[id, each] for each in synset.get("members", ()) if (id, each) in named]
            definition = "; ".join(_texts(synset.get("definitions", ())))
            examples = _texts(synset.get("examples", ()))
            lexfile = synset.get("lexfile") or (synset["meta"] or {}).get("subject", "")
            draft.synsets[id] = SynsetRecord(id, pos, "", lemmas, definition, examples, lexfile)
    if lost := len(ids) - len(draft.synsets):
        note(f"Left out {lost:,} synsets that are not nouns, verbs, adjectives or adverbs")

    # `Earth` and `earth` are two entries and one word: interleave them as WordNet 3.0 does.
    order = princeton.sense_keys.positions

    def place(member: Member) -> tuple[int, float, bool]:
        return -member.tag_count, order.get(member.key, math.inf), member.form[0].isupper()

    for lists in words.values():
        draft.members += heapq.merge(*lists, key=place) if lists[1:] else lists[0]
    draft.exceptions = forms
    draft.edges = list(_edges(wordnet, ids, members, draft.synsets))


def _texts(elements: Iterable[Element]) -> list[str]:
    return [text for each in elements if (text := " ".join(each["text"].split()))]


def _key(sense: Element, form: str) -> str:
    """Princeton's sense key, where the sense has one in its metadata or spells one in its id."""
    if "%" in (identifier := (sense["meta"] or {}).get("identifier", "")):
        return str(identifier).lower()
    if not (found := re.search(r"__([1-5]\.\d\d\.\d\d)\.(.*)\.(\d*)$", sense["id"])):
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
    ends: dict[str, tuple[str, str | None]] = {own: (id, None) for own, id in ids.items()}
    for sense in senses:
        member = members.get(sense["id"])
        ends[sense["id"]] = (member.synset, member.key) if member else ("", None)
    for element in (*wordnet.get("synsets", ()), *senses):
        for relation in element.get("relations", ()):
            kind, pair = relation["relType"], (ends[element["id"]], ends[relation["target"]])
            (source, source_key), (target, target_key) = pair[:: -1 if kind in _BACKWARDS else 1]
            if source not in synsets or target not in synsets:
                continue
            keys = (source_key, target_key) if source_key and target_key else (None, None)
            name = _RELATIONS.get(kind) or _BACKWARDS.get(kind)
            if name == "similar_to" and synsets[source].pos == "v":
                name = "verb_group"
            origin = "wordnet" if name else (relation["meta"] or {}).get("type", kind)
            yield EdgeRecord(source, target, name or OTHER, *keys, origin=origin)
