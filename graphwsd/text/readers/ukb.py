"""UKB's context files: a line with a context's name, then one of `lemma#pos#id#control` words."""

from collections.abc import Iterator

from graphwsd.base.errors import InputError
from graphwsd.base.files import read_lines
from graphwsd.base.progress import note
from graphwsd.lexicon import normal_lemma
from graphwsd.text.document import Document, Token
from graphwsd.text.readers import tagged

_CONTEXT, _TARGET, _CONCEPT, _LISTED_TARGET, _GROUP = _CONTROLS = tuple("01234")


def read(path: str) -> Iterator[Document]:
    name, concepts, fresh = None, 0, True
    for number, line in read_lines(path):
        if not (words := line.split()) or words[0].startswith("!!"):
            continue
        if (
            not any(word.count("#") > 1 for word in words)
            and (fresh or len(words) == 1)
            and "#" not in words[0]
        ):
            name, fresh = words[0], False  # as in UKB, the rest of the line is a remark
            continue
        fresh = True
        tagged.check_size(path, number, len(words), max(map(len, words)))
        tokens, at = [], 0
        for word in words:
            lemma, pos, id, control = _fields(path, number, word)
            concepts += control == _CONCEPT
            if control not in (_CONCEPT, _GROUP):
                id = "" if control == _CONTEXT else id
                tag = tagged.universal_tag(pos)
                tokens.append(Token(lemma, at, at + len(lemma), tag, normal_lemma(lemma), id))
                at += len(lemma) + 1
        if tokens:
            yield Document(name or f"{path}:{number}", [tagged.with_targets(0, tokens)])
    if concepts:
        note(f"{path}: {concepts:,} concepts (control 2) were skipped; see --pin.")


def _fields(path: str, line: int, word: str) -> list[str]:
    fields = word.split("#")
    if len(fields) not in (4, 5) or not (fields[0] and fields[2]) or fields[3] not in _CONTROLS:
        problem = f"{word[:40]!r} is not lemma#pos#id#control, such as bank#n#w1#1."
        raise InputError(path, line, problem)
    return fields[:4]
