"""The Open Multilingual Wordnet's tab files: one language's words for WordNet 3.0's synsets.

A line is `02084071-n  spa:lemma  perro`, or has `def` or `exe`, a number and a text. The first
is `# title  language  address  licence`.
"""

import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from graphwsd.base.errors import InputError
from graphwsd.base.progress import note
from graphwsd.base.tables import Cells, NumberedRow, read_rows, split_table
from graphwsd.lexicon import Lexicon
from graphwsd.lexicon.build import SynsetRecord
from graphwsd.lexicon.princeton import are_its_ids
from graphwsd.loaders.drafts import Draft, Member, spelling, standard_id, standard_language

#: The start of a line of data, whatever parts its cells.
ENTRY = re.compile(r"(?im)^\W*\d{8}-[nvars]\W+(?:[\w-]+:)?(?:lemma|def|exe)\b")

_TYPE = re.compile(r"(?:(?!lemma:)([\w-]+):)?(\w+(?::\w+)?)")
_ID = re.compile(r"\d{8}-[nvars]")
_LANGUAGE = re.compile(r"(?i)[a-z]{2,3}(?:[-_]\w+)?")
_GAPS = ("GAP!", "PSEUDOGAP!")  # MultiWordNet's marks for a synset that has no word


def read_omw(path: Path, language: str | None, princeton: Lexicon) -> Lexicon:
    header, found = _read(path)
    # Only words tell the language: the Japanese file has English glosses beside its own.
    stated = [code for code, rows in found.items() if code and any(r[1] == "lemma" for r in rows)]
    if len(stated) > 1:
        if language not in stated:
            problem = f"it mixes {', '.join(sorted(stated))}. Choose one with --language."
            raise InputError(path, None, problem)
        stated = [language]
    own = stated[0] if stated else standard_language(header[1] if header else language or "")
    if not (language := language or own):
        raise InputError(path, None, "it does not name its language; give that with --language.")

    draft = Draft(f"{header[0] if header else path.name} ({language})", language)
    texts = defaultdict[tuple[str, str], list[str]](list)
    for id, kind, text in (*found[own], *found[""]):
        if kind == "lemma" and text not in _GAPS:
            draft.members.append(Member(spelling(text), id))
        elif kind != "lemma":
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

    def entries() -> Iterator[NumberedRow]:
        for line, cells in read_rows(path, comments=False):
            if not cells[0].startswith("#"):
                yield line, cells
            elif not (header or found) and cells[1:] and _LANGUAGE.fullmatch(cells[1]):
                header.extend([cells[0].lstrip("# "), cells[1]])

    def is_shaped(cells: Cells) -> bool:
        return any(_ID.search(cell.lower()) for cell in cells) or ":lemma" in "".join(cells[1:2])

    for line, cells in split_table(path, entries(), lambda cells: False, is_shaped).rows:
        id = cells[0].lower()
        if not (_ID.fullmatch(id) and cells[1:] and (type := _TYPE.fullmatch(cells[1].lower()))):
            problem = "a line is an id, a type and a text, as in `02084071-n  spa:lemma  perro`."
            raise InputError(path, line, problem)
        kind, texts = type[2], cells[2:]
        if kind != "lemma" and texts and texts[0].isdigit():
            del texts[0]
        if kind in ("lemma", "def", "exe") and texts:
            if not all("=" in extra for extra in texts[1:]):  # notes such as `count=3`
                raise InputError(path, line, "this line has too many cells; only tabs part them.")
            found[standard_language(type[1] or "")].append((standard_id(id), kind, texts[0]))
    return header, found
