"""Lexical samples, as Senseval and NLTK distribute them.

Most of these files are not well-formed XML, so they are read by pattern.
"""

import re
from collections.abc import Iterator
from html import unescape
from pathlib import Path

from graphwsd.base.errors import InputError
from graphwsd.base.files import MAX_LINE, open_text, read_lines
from graphwsd.learning.features import Example
from graphwsd.learning.words import analysed, sentence_of, span, with_pos
from graphwsd.lexicon import Lexicon
from graphwsd.text.document import Sentence
from graphwsd.text.readers.tagged import check_size, universal_tag

_VALUE = r"""\s*=\s*(?P<quote>["'])(?P<value>.*?)(?P=quote)"""
_OPENING = re.compile(r"<(lexelt|instance)\b[^<>]*>")
_ITEM, _ID, _SENSE_ID = (re.compile(rf"\b{name}{_VALUE}") for name in ("item", "id", "senseid"))
_CONTEXT = re.compile(  # atomic, or tags that are left open would take cubic time
    r"(?>.*?<context\b[^<>]*>)(?>(.*?)<head\b[^<>]*>)(?>(.*?)</head>)(.*?)</context>", re.DOTALL
)
_TAGGED = re.compile(r"""<wf\s+pos=["'](\w*)[^<]*?["']>([^<]+)</wf>""")
_MARKUP = re.compile(r"</?[A-Za-z!][^<>]*>")


def is_lexical_sample(path: Path) -> bool:
    with open_text(path) as file:
        head = file.read(1 << 14)
    return head.lstrip().startswith("<") and "<lexelt" in head


def read_sample(
    path: Path, lexicon: Lexicon, gold: Path | None = None, jobs: int = 1
) -> list[Example]:
    """The answers are in the file, or in `gold`: a word, an id and its senses on each line."""
    rows = (line.split("!!")[0].split() for _, line in (read_lines(gold) if gold else ()))
    keys = {row[1]: [key.split("/")[0] for key in row[2:]] for row in rows if len(row) > 2}
    instances, read = [], []
    for line, item, body in _instances(path):
        name = unescape(found["value"]) if (found := _ID.search(body)) else str(line)
        labels = keys.get(name, []) if gold else [m["value"] for m in _SENSE_ID.finditer(body)]
        if not labels:
            problem = f"instance {name} has no answer; name a key file that has it with --gold."
            raise InputError(path, line, problem)
        context = _CONTEXT.match(body)
        if not (context and _MARKUP.sub("", context[2]).strip()):
            raise InputError(path, line, f"instance {name} has no <head> in its <context>.")
        sentence, head = _tagged(context.groups()) or _plain(context.groups())
        check_size(str(path), line, sentence.size(), 0)
        instances.append((item, head, tuple(map(unescape, labels))))
        read.append(sentence)
    words = {item: with_pos(re.sub(r"-([nvar])$", r".\1", item), lexicon) for item, *_ in instances}
    sentences = analysed(read, lexicon, jobs)
    return [
        Example(words[item], sentence.tokens, *span(sentence, *head)[:2], labels)
        for (item, head, labels), sentence in zip(instances, sentences, strict=True)
    ]


def _instances(path: Path) -> Iterator[tuple[int, str, str]]:
    """The line, the word and the markup of each."""
    with open_text(path) as file:
        chunks: list[str] = []
        while chunk := file.read(MAX_LINE):
            if len(chunk) == MAX_LINE and not _OPENING.search(chunk):
                problem = f"an instance is over the limit of {MAX_LINE:,} characters."
                raise InputError(path, None, problem)
            chunks.append(chunk)
    text = "".join(chunks)
    openings = list(_OPENING.finditer(text))
    line, at, item = 1, 0, None
    for opening, following in zip(openings, [*openings[1:], None], strict=False):
        line, at = line + text.count("\n", at, opening.start()), opening.start()
        if opening[1] == "lexelt":
            item = _ITEM.search(opening[0])
        elif item and re.search(r"\w", item["value"]):
            yield line, item["value"], text[at : following.start() if following else None]
        else:
            raise InputError(path, line, 'this instance is in no <lexelt item="WORD">.')


def _tagged(parts: tuple[str, ...]) -> tuple[Sentence, tuple[int, int]] | None:
    """The text before, in and after the head as a sentence, and where the head lies in it."""
    before, head, after = map(_TAGGED.findall, parts)
    if not head:
        return None
    tags, words = zip(*before, *head, *after, strict=True)
    sentence = sentence_of([*map(unescape, words)], [universal_tag(tag or ".") for tag in tags])
    tokens = sentence.tokens[len(before) :]
    return sentence, (tokens[0].start, tokens[len(head) - 1].end)


def _plain(parts: tuple[str, ...]) -> tuple[Sentence, tuple[int, int]]:
    before, head, after = (unescape(_MARKUP.sub(" ", part)) for part in parts)
    return Sentence(0, 0, before + head + after), (len(before), len(before + head))
