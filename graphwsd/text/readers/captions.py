"""Captions in WebVTT or SubRip: a file is one document, whose sentences run on from cue to cue."""

import re
from collections.abc import Iterator

from graphwsd.text.document import Document, Sentence
from graphwsd.text.readers.html import HtmlProse
from graphwsd.text.readers.prose import Prose, read_whole

#: Time stamps within a cue, and SubRip's positions. All else in a cue is written as in HTML.
_NOT_HTML = re.compile(r"(<\d[\d:.]*>|\{\\an\d\})")


def _sentences(source: str) -> Iterator[Sentence]:
    html = HtmlProse(source, prose := Prose())
    at, in_cue = 0, False
    for line in source.splitlines(keepends=True):
        for place, piece in enumerate(_NOT_HTML.split(line)):
            if in_cue and not place % 2:
                list(html.parse(at, at + len(piece)))
            at += len(piece)
        in_cue = "-->" in line or (in_cue and bool(line.strip("\r\n")))
    prose.end_paragraph()
    yield from prose.take()


def read(path: str) -> Iterator[Document]:
    yield Document(path, _sentences(read_whole(path)))
