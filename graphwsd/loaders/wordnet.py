"""WordNet's database files (`data.noun`, `index.sense`, ...), in a folder or a zip file."""

import re
import zipfile
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from pathlib import Path
from typing import NamedTuple, TypeVar

from graphwsd.base.errors import InputError
from graphwsd.lexicon import Lexicon
from graphwsd.lexicon.build import EdgeRecord, SenseRecord, SynsetRecord, build_lexicon
from graphwsd.lexicon.princeton import TITLE

T = TypeVar("T")
Folder = Path | zipfile.Path

FILE_POS = {"noun": "n", "verb": "v", "adj": "a", "adv": "r"}
FILES = ["index.sense", *(f"data.{p}" for p in FILE_POS), *(f"{p}.exc" for p in FILE_POS)]

_KEY_POS = dict(zip("12345", "nvara", strict=True))
_POINTERS = {
    "@": "hypernym", "~": "hyponym", "@i": "instance_hypernym", "~i": "instance_hyponym",
    "#m": "member_holonym", "%m": "member_meronym", "#p": "part_holonym", "%p": "part_meronym",
    "#s": "substance_holonym", "%s": "substance_meronym",
    ";c": "topic_domain", "-c": "topic_member", ";r": "region_domain", "-r": "region_member",
    ";u": "usage_domain", "-u": "usage_member",
    "^": "also_see", "!": "antonym", "=": "attribute", ">": "cause", "+": "derivation",
    "*": "entailment", "<": "participle", "\\": "pertainym", "&": "similar_to", "$": "verb_group",
}  # fmt: skip
_NOUN_FILES = """Tops act animal artifact attribute body cognition communication event feeling food
    group location motive object person phenomenon plant possession process quantity relation shape
    state substance time"""
_VERB_FILES = """body change cognition communication competition consumption contact creation
    emotion motion perception possession social stative weather"""
#: By number. Debian's copy has no `lexnames` file, and the numbers never change.
LEXFILES = [
    *("adj.all", "adj.pert", "adv.all"),
    *(f"noun.{name}" for name in _NOUN_FILES.split()),
    *(f"verb.{name}" for name in _VERB_FILES.split()),
    "adj.ppl",
]

#: Debian's 3.0 adds a space to one gloss and moves one pointer, which shifts the offsets between:
#: the first and last offsets that moved, and how far.
_DEBIAN_SHIFTS = {"a": (1681478, 99999999, 1), "v": (613036, 2422681, 18)}

# A quotation that opens a clause, and is not inside the definition's brackets.
_FIRST_EXAMPLE = re.compile(r"""(?:[;:,]|(?<=[a-z)])(?=\s+"[^"]*"(?:;|$)))\s*(?=")(?![^(;]*"\))""")
_NEXT_EXAMPLE = re.compile(r';\s*(?=")|(?<=")[:,]?\s+(?=")')


class _DataLine(NamedTuple):
    id: str
    type: str  #: the part of speech, or `s` for a satellite
    lexfile: str
    lemmas: list[str]
    pointers: list[tuple[str, str, int, int]]  #: relation, target, source word, target word
    gloss: str


def database_folder(path: Path) -> Folder | None:
    """Where the database files lie: at `path` or just below it, zipped or not."""
    root: Folder = zipfile.Path(path) if path.is_file() and zipfile.is_zipfile(path) else path
    if not root.is_dir():
        return None
    places = [root, root / "dict", root / "wordnet"]
    if len(inside := [each for each in root.iterdir() if each.is_dir()]) == 1:  # as archives have
        places += [inside[0], inside[0] / "dict"]
    places.append(root / path.stem)
    return next((each for each in places if (each / "data.noun").is_file()), None)


def missing_files(folder: Folder) -> list[str]:
    return [name for name in FILES if not (folder / name).is_file()]


def title(folder: Folder) -> str:
    """The name in the licence at the head of the data, such as `WordNet 3.0`."""
    with (folder / "data.noun").open("rb") as file:
        head = file.read(4096).decode(errors="replace")
    # A wordnet that grew out of Princeton's names itself first, and then that one.
    found = re.search(r"(?m)^ +\d+ (.+?) Copyright \d{4}|(WordNet \d[\d.]*)", head)
    return (found[1] or found[2]).strip() if found else "WordNet"


def read_wordnet(path: Path, language: str = "en") -> Lexicon:
    """The lexicon of a copy of WordNet, with Princeton's offsets as ids."""
    folder = database_folder(path)
    if folder is None:
        raise InputError(path, None, "no WordNet here; give the folder or zip that has data.noun.")
    if missing := missing_files(folder):
        raise InputError(folder, None, f"this copy of WordNet lacks {', '.join(missing)}.")
    name = title(folder)
    lines = [line for pos in FILE_POS for line in _parsed(folder / f"data.{pos}", _data_line)]
    senses = list(_parsed(folder / "index.sense", _sense_line))
    # `A` and `a` in one synset are one sense, even where they have two keys.
    by_member = {(sense.synset, sense.lemma): sense for sense in reversed(senses)}
    try:
        members = {
            line.id: [by_member[line.id, lemma.lower()] for lemma in line.lemmas] for line in lines
        }
        ids = {line.id: line.id for line in lines}
        if name == TITLE:
            ids |= _princeton_ids(ids)
        senses = list(by_member.values())
        names = synset_names(senses, {id: id[-1] for id in ids})
        synsets = [_synset(line, ids[line.id], names[members[line.id][0].key]) for line in lines]
        senses = [sense._replace(synset=ids[sense.synset]) for sense in senses]
        edges = [
            EdgeRecord(
                ids[line.id],
                ids[target],
                relation,
                members[line.id][here - 1].key if here else None,
                members[target][there - 1].key if there else None,
            )
            for line in lines
            for relation, target, here, there in line.pointers
        ]
    except LookupError as error:
        problem = f"a file is truncated or from another version: {error} has no entry."
        raise InputError(folder, None, problem) from None
    exceptions = defaultdict[tuple[str, str], list[str]](list)
    for file, pos in FILE_POS.items():
        for form, *lemmas in _parsed(folder / f"{file}.exc", str.split):
            exceptions[form, pos] += [each for each in lemmas if each not in exceptions[form, pos]]
    meta = {"title": name, "language": language, "source": str(path), "pointers": len(edges)}
    return build_lexicon(meta, synsets, senses, edges, exceptions)


def synset_names(senses: Iterable[SenseRecord], pos: Mapping[str, str]) -> dict[str, str]:
    """By key, the name that each sense would give its synset. As in NLTK 3.10, an adjective is
    numbered among all of its word's senses, and a satellite among the satellites alone."""
    satellites = Counter[str]()
    names = {}
    for sense in sorted(senses, key=lambda sense: sense.number):
        if "%5:" in sense.key:
            satellites[sense.lemma] += 1
            names[sense.key] = f"{sense.lemma}.s.{satellites[sense.lemma]:02}"
        else:
            names[sense.key] = f"{sense.lemma}.{pos[sense.synset]}.{sense.number:02}"
    return names


def split_gloss(gloss: str) -> tuple[str, list[str]]:
    """A gloss's definition and its examples. An example keeps the author named after it."""
    definition, *rest = _FIRST_EXAMPLE.split(gloss.strip(), maxsplit=1)
    examples = _NEXT_EXAMPLE.split(rest[0]) if rest else []
    examples = [example.replace('"', "").strip(" ;") for example in examples]
    return definition.strip(" ;"), [example for example in examples if example]


def _parsed(file: Folder, parse: Callable[[str], T]) -> Iterator[T]:
    number = None
    try:
        text = file.read_text(encoding="utf-8-sig")
        for number, line in enumerate(text.splitlines(), 1):  # noqa: B007 (named in the error)
            if line.strip() and not line.startswith("  "):  # the licence is indented
                yield parse(line)
    except (ValueError, LookupError, zipfile.BadZipFile) as error:
        problem = "this is not in WordNet's database format; get a fresh copy."
        raise InputError(file, number, problem) from error


def _data_line(line: str) -> _DataLine:
    head, gloss = line.split("|", 1)
    offset, lexfile, kind, size, *fields = head.split()
    end = 2 * int(size, 16)
    lemmas = [word.partition("(")[0] if word[-1] == ")" else word for word in fields[:end:2]]
    pointers = []
    for at in range(end + 1, end + 1 + 4 * int(fields[end]), 4):
        symbol, target, pos, words = fields[at : at + 4]
        pointers.append((_POINTERS[symbol], _id(target, pos), *divmod(int(words, 16), 256)))
    return _DataLine(_id(offset, kind), kind, LEXFILES[int(lexfile)], lemmas, pointers, gloss)


def _sense_line(line: str) -> SenseRecord:
    key, offset, number, count = line.split()
    lemma, _, rest = key.partition("%")
    return SenseRecord(key, lemma, _id(offset, _KEY_POS[rest[0]]), int(number), int(count))


def _id(offset: str, kind: str) -> str:
    return f"{offset}-{'a' if kind == 's' else kind}"


def _synset(line: _DataLine, id: str, name: str) -> SynsetRecord:
    return SynsetRecord(id, id[-1], name, line.lemmas, *split_gloss(line.gloss), line.lexfile)


def _princeton_ids(ids: dict[str, str]) -> dict[str, str]:
    """Princeton's id for each one that Debian's copy has moved; nothing for Princeton's copy."""
    return {
        id: f"{int(id[:8]) - shift:08}-{pos}"
        for pos, (first, last, shift) in _DEBIAN_SHIFTS.items()
        if f"{first:08}-{pos}" in ids
        for id in ids
        if id[-1] == pos and first <= int(id[:8]) <= last
    }
