"""Sentences as HTML, with some of their words marked."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from graphwsd.output.markup import Content, Markup, join, tag
from graphwsd.text.document import Sentence


class Mark(NamedTuple):
    start: int  #: in the document, as an annotation's
    end: int
    wrap: Callable[[str], Content]  #: from the marked text to its markup


def marked(sentence: Sentence, marks: Iterable[Mark]) -> Markup:
    """A sentence with its marks. Of two that overlap, the earlier stands."""
    pieces: list[Content] = []
    done = 0
    for mark in sorted(marks, key=lambda mark: mark.start):
        start, end = sentence.in_text(mark.start), sentence.in_text(mark.end)
        if done <= start < len(sentence.text):
            pieces += [sentence.text[done:start], mark.wrap(sentence.text[start:end])]
            done = end
    return join([pieces, sentence.text[done:]])


def paragraphs(sentences: Iterable[tuple[Sentence, Content]]) -> list[Markup]:
    """Each sentence's markup, gathered into `<p>` elements as the text had them."""
    found: dict[int, list[Content]] = {}
    for sentence, content in sentences:
        found.setdefault(sentence.paragraph, []).append((content, "\n"))
    return [tag("p", content) for content in found.values()]
