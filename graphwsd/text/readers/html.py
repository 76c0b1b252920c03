"""HTML: a page is one document, of the prose that its reader sees."""

import re
from collections.abc import Iterator
from html import unescape
from html.parser import HTMLParser

from graphwsd.text.document import Document, Sentence
from graphwsd.text.readers.prose import Prose, read_whole

_CHARSET = re.compile(
    rb"(?i)<meta[^>]{0,200}charset=[\"']?(?!utf-?16|iso-8859-1\b|us-ascii)([\w-]+)"
)
_ENTITY = re.compile(r"(&#?\w{1,32};?)")
_CHUNK = 1 << 16


def _names(text: str) -> frozenset[str]:
    return frozenset(text.split())


#: Elements whose content is no prose.
_SKIPPED = _names("""script style template noscript iframe object svg math canvas pre xmp textarea
    select datalist rt rp""")
#: Elements that stand in a sentence as a word does, but get no sense.
_CODE = _names("code kbd samp tt var sup sub")
#: Elements within a line. Every other one ends the sentence.
_INLINE = _CODE | _names("""a abbr acronym b bdi bdo big c cite data del dfn em font i img ins
    lang mark math nobr q rp rt ruby s small span strike strong svg time u v wbr""")
_VOID = _names("area base br col embed hr img input link meta source track wbr")
#: Elements that need no end tag. One ends where the next begins, or where its parent ends.
_SELF_ENDING = _names("dd dt li option p tbody td tfoot th thead tr")
#: A script shows these once the page has loaded.
_NEVER_HIDDEN = _VOID | _names("body head html")
_SIBLINGS = {"dd": "dd dt", "dt": "dd dt", "td": "td th tr", "th": "td th tr", "thead": "tbody"}
_MOST_OPEN = 200
_HIDING_STYLE = re.compile(r"(?i)display\s*:\s*none")


def _ends(element: str, start_tag: str) -> bool:
    """Tell whether a start tag ends an element that needs no end tag."""
    if element == "p":
        return start_tag not in _INLINE and start_tag != "br"
    return start_tag in _SIBLINGS.get(element, element).split()


class HtmlProse(HTMLParser):
    """Adds the prose of HTML, which may come in separate pieces of a file, to a `Prose`."""

    def __init__(self, source: str, prose: Prose) -> None:
        super().__init__()
        self._source, self._prose = source, prose
        self._skipped, self._code_depth = "", 0
        self._inside: list[str] = []  # the elements that are open within the skipped one
        self._line, self._line_start = 1, 0

    def parse(self, start: int, end: int) -> Iterator[None]:
        """Parse a piece of the source, and pause now and then for `Prose.take`."""
        self.reset()
        self._line, self._line_start = 1, start
        for first in range(start, end, _CHUNK):
            # The parser would expand entities and lose their length, so it is shown none.
            self.feed(self._source[first : min(first + _CHUNK, end)].replace("&", "_"))
            yield
        if not self.rawdata.startswith("<"):  # a tag or comment that is left open is no prose
            self.close()

    def text(self, text: str, start: int, end: int, *, code: bool = False) -> None:
        """Add text as `Prose.add` does, unless it lies in an element that is skipped."""
        if not self._skipped:
            self._prose.add(text, start, end, code=code or self._code_depth > 0)

    def end_paragraph(self) -> None:
        self._code_depth = 0
        self._prose.end_paragraph()

    def _offset(self) -> int:
        line, column = self.getpos()
        while self._line < line:
            self._line, self._line_start = (
                self._line + 1,
                self._source.index("\n", self._line_start) + 1,
            )
        return self._line_start + column

    def handle_data(self, data: str) -> None:
        at = self._offset()
        for place, piece in enumerate(_ENTITY.split(self._source[at : at + len(data)])):
            self.text(unescape(piece) if place % 2 else piece, at, at + len(piece))
            at += len(piece)

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if self._skipped in _SELF_ENDING and not self._inside and _ends(self._skipped, tag):
            self._skipped = ""
        if self._skipped:
            is_kept = tag not in _VOID | _SELF_ENDING or tag == self._skipped
            self._inside += [tag] * (is_kept and len(self._inside) < _MOST_OPEN)
            return
        if tag == "br":
            self._prose.line_break(self._offset())
        elif tag == "img":
            self._prose.add(" ", self._offset(), self._offset() + 1)
        elif tag.partition(".")[0] not in _INLINE:  # captions write <c.yellow>
            self.end_paragraph()
        self._code_depth += tag in _CODE
        attributes = dict(attrs)
        hidden = "hidden" in attributes or _HIDING_STYLE.search(attributes.get("style") or "")
        if tag in _SKIPPED or (hidden and tag not in _NEVER_HIDDEN):
            self._skipped, self._inside = tag, []

    def handle_endtag(self, tag: str) -> None:
        if self._skipped and tag in self._inside:
            while self._inside.pop() != tag:
                pass
        elif self._skipped:
            is_parent = tag not in _INLINE | _VOID | _SELF_ENDING or tag == "tr"
            ends_parent = self._skipped in _SELF_ENDING and is_parent
            self._skipped = "" if tag == self._skipped or ends_parent else self._skipped
        elif tag not in _INLINE and tag != "br":
            self.end_paragraph()
        if tag in _CODE and not self._skipped:
            self._code_depth = max(self._code_depth - 1, 0)

    def parse_marked_section(self, i: int, report: object = 1) -> int:
        """Browsers take `<![...>` for a comment. Before Python 3.13, an unknown one is an error."""
        return self.parse_bogus_comment(i)


def _sentences(source: str) -> Iterator[Sentence]:
    prose = Prose()
    for _ in HtmlProse(source, prose).parse(0, len(source)):
        yield from prose.take()
    prose.end_paragraph()
    yield from prose.take()


def read(path: str) -> Iterator[Document]:
    yield Document(path, _sentences(read_whole(path, _CHARSET)))
