"""Cutting a stream of raw text into sentences."""

import re
from collections.abc import Iterable, Iterator

from graphwsd.text.document import Sentence
from graphwsd.text.stopwords import STOP_WORDS

MAX_SENTENCE = 2000  #: characters; a longer one is cut, at a line end or a space if it has one
_LOOKAHEAD = 200

#: These stand before a name or a number, and so never end a sentence.
_TITLES = """mr mrs ms messrs dr prof rev hon gov sen rep gen col lt sgt capt cmdr adm maj pvt pres
    supt mt ft vs v cf e.g i.e viz approx"""
#: These end a sentence if a word such as "The" follows.
_ABBREVIATIONS = """etc inc ltd co corp bros jr sr st ave blvd rd dept univ assn jan feb apr aug sep
    sept oct nov dec tue tues thu thur thurs fri oz lb lbs hr hrs yr yrs vol pp al ph.d esq calif
    fla"""
TITLES = frozenset(_TITLES.split())
ABBREVIATIONS = TITLES | frozenset(_ABBREVIATIONS.split())
_BEFORE_NUMBERS = frozenset(["no", "nos", "fig", "art", "sec", "ch", "p", "mar", "jun", "jul"])
_OPENERS = STOP_WORDS - {"i", "may", "will"} | {"however", "please", "thanks", "let", "meanwhile"}

_LINE_END = r"(?:\r\n?+|[\n\x85\u2028])"
_BLANK = r"[^\S\r\n\x85\u2028\u2029\f]"
_PARAGRAPH = re.compile(rf"[\u2029\f]|{_LINE_END}{_BLANK}*+{_LINE_END}")
_CANDIDATE = re.compile(
    r"""(?=[.!?…。\r\n\x85\u2028\u2029\f])(?:"""
    r"""(?P<stop>[.!?…]++)(?P<closers>["'”’»)\]*_]*+)(?=\s|(?<=[a-z]{2}[.!?])[A-Z][a-z]+\s)"""
    rf"|[.!?…]++|(?P<hard>。|{_PARAGRAPH.pattern})|(?P<line>{_LINE_END}))"
)
_NEXT = re.compile(r"""\s*+(?P<bullet>(?:[-*•‣◦#]+|\d{1,2}[.)])\s)?["'“‘«(\[`]*(?P<word>\w*)""")
_LAST_WORD = re.compile(r"[\w.]*")
_BLANKS = re.compile(f"{_BLANK}+")
_SPACE = re.compile(r"[\s\ufeff]*")


def split_sentences(chunks: Iterable[str]) -> Iterator[Sentence]:
    """The sentences of a text that comes in pieces. Where the pieces end makes no difference."""
    chunks, text, offset, at = iter(chunks), "", 0, 0
    index, paragraph, gap, more = 0, 0, "", True
    while more or at < len(text):
        if more and len(text) - at < MAX_SENTENCE + _LOOKAHEAD:
            chunk = next(chunks, None)
            more = chunk is not None
            text, offset, at = text[at:] + (chunk or ""), offset + at, 0
        elif space := _matched(_SPACE, text, at)[0]:
            gap += space.replace("\ufeff", "")
            # Only what can still make it a paragraph's end is kept.
            gap = "\f" if _PARAGRAPH.search(gap) else _BLANKS.sub(" ", gap)
            at += len(space)
        else:
            paragraph += bool(index) and gap == "\f"
            sentence = text[at : _end(text, at)].rstrip()
            yield Sentence(index, offset + at, sentence, paragraph)
            index, gap, at = index + 1, "", at + len(sentence)


def _matched(pattern: re.Pattern[str], text: str, at: int, size: int = 1 << 60) -> re.Match[str]:
    """The match of a pattern that always matches."""
    found = pattern.match(text, at, at + size)
    assert found
    return found


def _end(text: str, start: int) -> int:
    """Where the sentence that begins at `start` ends."""
    limit = start + MAX_SENTENCE
    line_start = start
    for found in _CANDIDATE.finditer(text, start, limit):
        if found["hard"]:
            return found.end()
        following = _matched(_NEXT, text, found.end(), _LOOKAHEAD)
        if found["line"]:
            if following["bullet"] or _line_ends(text[line_start : found.start()], following):
                return found.end()
            line_start = found.end()
        elif found["stop"] and _stop_ends(
            text, start, found, following["bullet"] or following["word"]
        ):
            return found.end()
    if len(text) <= limit:
        return len(text)
    cuts = (text.rfind(mark, start + MAX_SENTENCE // 2, limit) for mark in ("\n", "; ", ", ", " "))
    return next((cut + 1 for cut in cuts if cut >= 0), limit)


def _opens(word: str) -> bool:
    return word[:1].isupper() and word.lower() in _OPENERS


def _stop_ends(text: str, start: int, found: re.Match[str], following: str) -> bool:
    if found["stop"] != "." or found["closers"]:
        plain = found["stop"][-1] in "!?" and not found["closers"]
        return plain or not following[:1].islower()
    before = text[max(start, found.start() - 12) : found.start()]
    word = _matched(_LAST_WORD, before[::-1], 0)[0][::-1]
    low = word.lower()
    if low in TITLES or (low in _BEFORE_NUMBERS and following[:1].isdigit()):
        return False
    if word.isdigit():  # it may number an item of a list
        return len(word) > 2 or word != before
    initials = (len(word) == 1 and word.isupper()) or (low[-2:-1] == "." and low[-1].isalpha())
    return _opens(following) if initials or low in ABBREVIATIONS else True


def _line_ends(line: str, following: re.Match[str]) -> bool:
    """Whether a line without a full stop is a heading or an item, and not just wrapped."""
    words = line.split()
    if not words or not following["word"][:1].isupper():
        return False
    last = words[-1]
    if last.lower() in STOP_WORDS or not (last[-1].isalnum() or last[-1] in ")\"”':"):
        return False
    if line.isupper():
        return not following["word"].isupper() or len(line) < 40
    heading = len(words) > 2 and all(word in STOP_WORDS or not word.islower() for word in words)
    short = len(line) < 50 and (last.islower() or line[0] == "#")
    return heading or short or len(line) > 120 or _opens(following["word"])
