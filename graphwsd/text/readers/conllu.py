"""CoNLL-U, with or without lemmas and tags. `# newdoc` begins a document.

Offsets count in the document's sentences, joined by one space each. A sentence's text is its
`# text` where that has all its words, else its words spaced as `SpaceAfter` says.
"""

import re
from collections.abc import Iterator

from graphwsd.base.errors import InputError
from graphwsd.base.files import read_lines
from graphwsd.lexicon import normal_lemma
from graphwsd.text.document import Document, Sentence, Token
from graphwsd.text.readers import tagged

COLUMNS = 10
_ID = re.compile(r"[0-9]{1,9}(?:([-.])([0-9]{1,9}))?")
_COMMENT = re.compile(r"#\s*(newdoc|newpar|text)\b(?:\s+id)?\s*(?:=\s*(.*))?$")
_MAX_LINES = 3 * tagged.MAX_TOKENS


def word_columns(line: str) -> list[str] | None:
    """The columns of a line that is a word, and not a comment, a range or an empty node."""
    columns = line.rstrip("\r\n").split("\t")
    return columns if columns[0].strip().isdigit() else None


def _groups(path: str) -> Iterator[list[tuple[int, str]]]:
    """Each sentence's numbered lines, with the blank ones after it."""
    group: list[tuple[int, str]] = []
    has_words = closed = False
    for number, line in read_lines(path):
        line = line.lstrip("\ufeff")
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
            problem = f"CoNLL-U needs {COLUMNS} columns parted by tabs; this has {len(columns)}."
            raise InputError(path, number, problem)
        if not (id := _ID.fullmatch(columns[0])) or not columns[1]:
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


def _spaced(rows: list[tuple[list[str], int]]) -> str:
    """The words as text. Those of a range are joined if they spell it, as `do` and `n't` do."""
    pieces: list[str] = []
    spaces: list[str] = []
    for place, (columns, covers) in enumerate(rows):
        space = "" if "SpaceAfter=No" in columns[9] else " "
        if covers > 0:
            parts = [row[0][1] for row in rows[place + 1 : place + 1 + covers]]
            spaces = [space, *["" if "".join(parts) == columns[1] else " "] * (len(parts) - 1)]
        elif "-" not in columns[0]:
            pieces += [columns[1], spaces.pop() if spaces else space]
    return "".join(pieces[:-1])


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
        rows = list(_rows(path, group))
        words = [columns for columns, _ in rows if "-" not in columns[0]]
        if not words:
            raise InputError(path, group[0][0], "this sentence has no words.")
        forms = [columns[1] for columns in words]
        if not (starts := _starts(text := comments.get("text", ""), forms)):
            starts = _starts(text := _spaced(rows), forms)
        tokens = [
            Token(
                form,
                at + start,
                at + start + len(form),
                tagged.universal_tag(penn if tag in ("_", "") else tag),
                "" if lemma == "_" else normal_lemma(lemma),
            )
            for (_, form, lemma, tag, penn, *_), start in zip(words, starts, strict=True)
        ]
        lines = [line for _, line in group]
        yield document, Sentence(index, at, text, paragraph, tokens, lines=lines)
        index, at = index + 1, at + len(text) + 1


def read(path: str) -> Iterator[Document]:
    return tagged.documents(_sentences(path))
