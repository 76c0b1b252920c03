"""Markdown, as GitHub shows it: a file is one document, without its code and link targets."""

import re
from collections.abc import Iterator
from typing import Any

from pyromark import Options, events_with_range

from graphwsd.text.document import Document, Sentence
from graphwsd.text.readers.html import HtmlProse
from graphwsd.text.readers.prose import Prose, read_whole

_OPTIONS = (
    Options.ENABLE_TABLES
    | Options.ENABLE_FOOTNOTES
    | Options.ENABLE_STRIKETHROUGH
    | Options.ENABLE_TASKLISTS
    | Options.ENABLE_HEADING_ATTRIBUTES
    | Options.ENABLE_YAML_STYLE_METADATA_BLOCKS
    | Options.ENABLE_PLUSES_DELIMITED_METADATA_BLOCKS
    | Options.ENABLE_MATH
    | Options.ENABLE_GFM
)
_INLINE = ("Emphasis", "Strong", "Strikethrough", "Link", "Image")
_SKIPPED = ("CodeBlock", "MetadataBlock", "Image", "HtmlBlock")


def _events(source: str) -> Iterator[tuple[str, Any, int, int]]:
    """Yield each event's kind and value, with its offsets in characters, not in bytes."""
    data = source.encode()
    byte = character = 0

    def offset(wanted: int) -> int:
        nonlocal byte, character
        passed = len(data[min(byte, wanted) : max(byte, wanted)].decode())
        byte, character = wanted, character + (passed if wanted > byte else -passed)
        return character

    for event, place in events_with_range(source, options=_OPTIONS):
        yield *_named(event), offset(place["start"]), offset(place["end"])


def _named(value: Any) -> tuple[str, Any]:
    """The parser gives a bare name, or a mapping from one name to its details."""
    return (value, None) if isinstance(value, str) else next(iter(value.items()))


def _sentences(source: str) -> Iterator[Sentence]:
    source = re.sub(r"\r(?!\n)", "\n", source)  # the parser ends no heading at a bare return
    html = HtmlProse(source, prose := Prose())
    skipped_up_to, address = 0, ""
    for kind, value, start, end in _events(source):
        if start < skipped_up_to:
            continue
        if kind in ("Start", "End"):
            name, details = _named(value)
            if name not in _INLINE:
                html.end_paragraph()
            if name == "HtmlBlock":
                list(html.parse(start, end))
                html.end_paragraph()
            skipped_up_to = end if name in _SKIPPED else 0
            address = details["dest_url"] if name == "Link" and details else ""
            yield from prose.take()
        elif kind == "Text":
            shows_address = value == address and ("/" in value or "." in value)
            html.text(value, start, end, code=shows_address)
        elif kind in ("Code", "InlineMath", "DisplayMath"):
            html.text(source[start:end], start, end, code=True)
        elif kind == "InlineHtml":
            list(html.parse(start, end))
        elif kind == "HardBreak":
            prose.line_break(start)
        else:  # a soft break, a footnote's mark or a task's box
            html.text(" ", start, start + 1)
    html.end_paragraph()
    yield from prose.take()


def read(path: str) -> Iterator[Document]:
    yield Document(path, _sentences(read_whole(path)))
