"""CoNLL-U, with or without lemmas and tags. `# newdoc` begins a document.

Offsets count in the document's sentences, joined by one space each. A sentence's text is its
`# text` where that has all its tokens, else its tokens spaced as `SpaceAfter` says. CoNLL-U Plus,
which names its own columns, is rewritten with the usual ten as it is read.
"""

import re
from collections.abc import Iterator
from itertools import accumulate, pairwise

from graphwsd.base.errors import InputError
from graphwsd.base.files import read_lines
from graphwsd.lexicon import normal_lemma
from graphwsd.text.document import Document, Sentence, Token
from graphwsd.text.readers import tagged

_NAMES = ("ID", "FORM", "LEMMA", "UPOS", "XPOS", "FEATS", "HEAD", "DEPREL", "DEPS", "MISC")
COLUMNS = len(_NAMES)
_OWN_COLUMNS = re.compile(r"#\s*global\.columns\s*=(.*)")
_ID = re.compile(r"[0-9]{1,9}(?:([-.])([0-9]{1,9}))?")
_COMMENT = re.compile(r"#\s*(newdoc|newpar|text)\b(?:\s+id)?\s*(?:=\s*(.*))?$")
_MAX_LINES = 3 * tagged.MAX_TOKENS


def word_columns(line: str) -> list[str] | None:
    """Return the columns of a word, but not of a comment, a range, an empty node or a space."""
    columns = line.rstrip("\r\n").split("\t")
    return columns if columns[0].strip().isdigit() and columns[1].strip() else None


def _lines(path: str) -> Iterator[tuple[int, str]]:
    """Yield the file's lines, with the usual columns. A column of its own goes into MISC."""
    names: list[str] = []
    for number, line in read_lines(path):
        line = line.lstrip("\ufeff")
        if line[:1] == "#" and (declared := _OWN_COLUMNS.match(line)):
            names = declared[1].upper().split()
            if not {"ID", "FORM"} <= set(names):
                raise InputError(path, number, "the columns must include ID and FORM.")
            continue
        if names and line[:1] != "#" and line.strip():
            values = line.rstrip().split("\t")
            if len(values) != len(names):
                problem = f"global.columns names {len(names)} columns; this has {len(values)}."
                raise InputError(path, number, problem)
            row = dict(zip(names, values, strict=True))
            *usual, misc = (row.pop(name, "_") for name in _NAMES)
            own = [misc] * (misc != "_") + [f"{n}={v}" for n, v in row.items() if v != "_"]
            line = "\t".join([*usual, "|".join(own) or "_"]) + "\n"
        yield number, line


def _groups(path: str) -> Iterator[list[tuple[int, str]]]:
    """Each sentence's numbered lines, with the blank ones after it."""
    group: list[tuple[int, str]] = []
    has_words = closed = False
    for number, line in _lines(path):
        blank = not line.strip()
        if closed and not blank:
            yield group
            group, has_words = [], False
        has_words = has_words or not (blank or line[0] == "#")
        closed = blank and has_words
        if len(group) < _MAX_LINES:
            group.append((number, line))
        elif not blank:
            tagged.check_size(path, number, len(group), 0)
    if has_words:
        yield group


def _rows(path: str, group: list[tuple[int, str]]) -> Iterator[tuple[list[str], int]]:
    """The columns of each word and range, with the number of words that a range covers."""
    words = 0
    for number, line in group:
        if line[:1] == "#" or not line.strip():
            continue
        columns = [column.strip() for column in line.split("\t")]
        if len(columns) < COLUMNS or any(columns[COLUMNS:]):
            problem = f"CoNLL-U needs {COLUMNS} columns separated by tabs; this has {len(columns)}."
            raise InputError(path, number, problem)
        if not (id := _ID.fullmatch(columns[0])) or "\t\t" in line[: len(columns[0]) + 2]:
            raise InputError(path, number, "a word's line begins with its number and its form.")
        if id[1] == "-":
            yield columns, int(id[2]) - words
        elif not id[1]:
            words += 1
            if int(id[0]) != words:
                problem = f"expected word {words}, not {id[0]}; a blank line ends each sentence."
                raise InputError(path, number, problem)
            tagged.check_size(path, number, words, len(columns[1]))
            yield columns, 0


def _surface(rows: list[tuple[list[str], int]]) -> Iterator[tuple[list[str], list[list[str]]]]:
    """Yield each token as it is written, with its words: `du` has `de` and `le`."""
    place = 0
    while place < len(rows):
        columns, covers = rows[place]
        words = (
            [row for row, _ in rows[place + 1 : place + 1 + covers]] if covers > 0 else [columns]
        )
        place += 1 + max(covers, 0)
        words = [word for word in words if word[1] and "-" not in word[0]]  # spaCy writes spaces
        if words:
            yield columns if columns[1] else words[0], words


def _spans(columns: list[str], words: list[list[str]], start: int) -> list[tuple[int, int]]:
    """Return where a token's words lie. Those that do not spell it each span the whole of it."""
    if "".join(word[1] for word in words) != columns[1]:
        return [(start, start + len(columns[1]))] * len(words)
    return list(pairwise(accumulate((len(word[1]) for word in words), initial=start)))


def _starts(text: str, forms: list[str]) -> list[int]:
    """Where each form stands, if they are all that the text has."""
    starts, at = [], 0
    for form in forms:
        start = text.find(form, at)
        if start < 0 or text[at:start].strip():
            return []
        starts.append(start)
        at = start + len(form)
    return starts


def _sentences(path: str) -> Iterator[tuple[tuple[int, str], Sentence]]:
    document, index, paragraph, at = (0, path), 0, 0, 0
    for group in _groups(path):
        comments = {
            found[1]: (found[2] or "").strip()
            for _, line in group
            if line[:1] == "#" and (found := _COMMENT.match(line.strip()))
        }
        if "newdoc" in comments:
            number = document[0] + 1
            document = (number, comments["newdoc"] or f"{path}:{number}")
            index = paragraph = at = 0
        paragraph += bool(index) and "newpar" in comments
        written = list(_surface(list(_rows(path, group))))
        if not written:
            if any(line.split("\t")[0].isdigit() for _, line in group):  # nothing but a space
                continue
            raise InputError(path, group[0][0], "this sentence has no words.")
        forms = [columns[1] for columns, _ in written]
        if not (starts := _starts(text := comments.get("text", ""), forms)):
            spaced = (c[1] + " " * ("SpaceAfter=No" not in c[9]) for c, _ in written)
            starts = _starts(text := "".join(spaced).rstrip(), forms)
        tokens = [
            Token(
                form,
                *span,
                tagged.universal_tag(penn if tag in ("_", "") else tag),
                "" if lemma == "_" else normal_lemma(lemma),
            )
            for (columns, words), start in zip(written, starts, strict=True)
            for (_, form, lemma, tag, penn, *_), span in zip(
                words, _spans(columns, words, at + start), strict=True
            )
        ]
        lines = [line for _, line in group]
        yield document, Sentence(index, at, text, paragraph, tokens, lines=lines)
        index, at = index + 1, at + len(text) + 1


def read(path: str) -> Iterator[Document]:
    return tagged.documents(_sentences(path))
