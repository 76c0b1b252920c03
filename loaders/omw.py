"""The Open Multilingual Wordnet's tab files: one language's words for WordNet 3.0's synsets.

A line is `02084071-n  spa:lemma  perro`, or has `def` or `exe`, a number and a text. The first
is `# title  language  address  licence`.
"""

import re
from collections import defaultdict
from pathlib import Path

from graphwsd.errors import InputError
from graphwsd.files import read_rows
from graphwsd.lexicon import Lexicon
from graphwsd.lexicon.build import SynsetRecord
from graphwsd.lexicon.princeton import are_its_ids
from graphwsd.loaders.drafts import Draft, Member, spelling, standard_id, standard_language
from graphwsd.progress import note

#: The start of a line of data, whatever parts its cells.
ENTRY = re.compile(r"(?im)^\W*\d{8}-[nvars]\W+(?:[\w-]+:)?(?:lemma|def|exe)\b")

_TYPE = re.compile(r"(?:(?!lemma:)([\w-]+):)?(\w+(?::\w+)?)")
_ID = re.compile(r"\d{8}-[nvars]")
_GAPS = ("GAP!", "PSEUDOGAP!")  # MultiWordNet's marks for a synset that has no word


def read_omw(path: Path, language: str | None, princeton: Lexicon) -> Lexicon:
    header, found = _read(path)
    stated = [*found.keys() - {""}] or header[1:2]
    if len(stated) > 1:
        if language not in stated:
            problem = f"it mixes {', '.join(sorted(stated))}. Choose one with --language."
            raise InputError(path, None, problem)
        found = {language: found[language]}
    if not (language := language or (stated and standard_language(stated[0])) or None):
        raise InputError(path, None, "it does not name its language; give that with --language.")

    draft = Draft(f"{header[0] if header else path.name} ({language})", language)
    texts = defaultdict[tuple[str, str], list[str]](list)
    for id, kind, text in (row for rows in found.values() for row in rows):
        if kind == "lemma" and text not in _GAPS:
            draft.members.append(Member(spelling(text), id))
        elif kind in ("def", "exe"):
            texts[id, kind].append(" ".join(text.split()))
    for id in {id for id, _ in texts}:
        gloss = "; ".join(texts[id, "def"]), texts[id, "exe"]
        draft.synsets[id] = SynsetRecord(id, id[-1], "", (), *gloss)

    ids = {member.synset for member in draft.members}
    if not ids:
        raise InputError(path, None, "it has no line of the type `lemma`.")
    if unknown := sorted(ids - princeton.synset_ids.positions.keys()):
        lacks = f"{len(unknown):,} of its {len(ids):,} synsets, such as {unknown[0]}"
        if not are_its_ids(ids):
            raise InputError(path, None, f"its ids must be WordNet 3.0's, which lacks {lacks}.")
        note(f"Left out {lacks}, which WordNet 3.0 lacks")
    return draft.translation(str(path), princeton)


def _read(path: Path) -> tuple[list[str], dict[str, list[tuple[str, str, str]]]]:
    """The header's cells, and by language each line's id, type and text."""
    header: list[str] = []
    found = defaultdict[str, list[tuple[str, str, str]]](list)
    for line, cells in read_rows(path, _is_header_or_entry, comments=False):
        if cells[0].startswith("#"):
            if not (header or found) and _is_header_or_entry(cells):
                header = [cells[0].lstrip("# "), cells[1]]
            continue
        id = cells[0].lower()
        if not (_ID.fullmatch(id) and cells[1:] and (type := _TYPE.fullmatch(cells[1].lower()))):
            problem = "a line is an id, a type and a text, as in `02084071-n  spa:lemma  perro`."
            raise InputError(path, line, problem)
        numbered = type[2] != "lemma" and len(cells) > 2 and cells[2].isdigit()
        if text := " ".join(cells[2 + numbered :] if type[2] != "lemma" else cells[2:3]):
            found[standard_language(type[1] or "")].append((standard_id(id), type[2], text))
    return header, found


def _is_header_or_entry(cells: list[str]) -> bool:
    if cells[0].startswith("#"):
        return len(cells) > 1 and re.fullmatch(r"(?i)[a-z]{2,3}(?:[-_]\w+)?", cells[1]) is not None
    return _ID.fullmatch(cells[0].lower()) is not None
