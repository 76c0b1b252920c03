"""Raw text to numbered word forms, without the tagger.

The forms are the tokens of `graphwsd.text.tokens` in lower case, without punctuation and a final
`'s`. Tokens that a hyphen, an underscore or an apostrophe joins stay one form: *well-known*,
*don't*. A sentence ends at `.`, `!` or `?`, unless that belongs to an initial or an abbreviation,
and a paragraph at an empty line.
"""

import re
from array import array
from collections.abc import Iterable, Iterator

import numpy as np

from graphwsd.base.arrays import Ints
from graphwsd.distributional.vocabulary import BREAKS, PARAGRAPH, SENTENCE, Vocabulary
from graphwsd.text.tokens import normal_form, spans

CHUNK = 1 << 18  #: characters at a time

_REMEMBERED = 400_000
_EMPTY_LINE = re.compile(r"\n[ \t]*\n|\u2029")
_BREAK = re.compile(f"([{''.join(BREAKS)}])")
_JOINED = re.compile(r"[-_]\w|'(?!s$)\w|n't")


def units_of(run: str) -> Iterator[str]:
    """Yield the forms and sentence breaks in a run of characters between two spaces."""
    if run.isalpha():
        yield normal_form(run)
        return
    run = " ".join(map(normal_form, run.split()))  # it may hold spaces that are not ASCII
    form, form_end = "", -1
    for token, start, end in zip(*spans(run), strict=True):
        is_word = any(map(str.isalnum, token)) and token != "'s"
        if form and start == form_end and (form[-1] in "-_" or _JOINED.match(run, start)):
            form, form_end = form + token, end
            continue
        initial = token == "." and len(form) == 1 and form not in "ai" and form.isalpha()
        if form:
            yield form.removesuffix(".")
        form, form_end = token * is_word, end
        if token[0] in ".!?…。" and not initial and not run[end : end + 1].isalnum():
            yield BREAKS[SENTENCE]
    if form:
        yield form.removesuffix(".")


class Forms(dict[bytes, bytes]):
    """Numbers the forms of a text in a vocabulary.

    Most runs between two spaces recur, so each is tokenised once and its numbers are remembered.
    """

    def __init__(self, vocabulary: Vocabulary) -> None:
        self._vocabulary = vocabulary

    def __missing__(self, run: bytes) -> bytes:
        if len(self) > _REMEMBERED:
            self.clear()
        pieces = filter(None, _BREAK.split(run.decode()))
        units = (u for piece in pieces for u in ([piece] if piece in BREAKS else units_of(piece)))
        self[run] = numbers = array("i", map(self._vocabulary.__getitem__, units)).tobytes()
        return numbers

    def read(self, pieces: Iterable[str]) -> Iterator[Ints]:
        """Yield the numbers of a text that comes in pieces, cut anywhere. It may hold `BREAKS`."""
        held: list[str] = []
        size = 0
        for piece in pieces:
            held.append(piece)
            size += len(piece)
            if size >= CHUNK:
                text = "".join(held)
                # The last word may go on in the next piece, and so may the space after it.
                cut = max(map(text.rstrip().rfind, " \t\r\n")) + 1 or len(text)
                yield self.numbers(text[:cut])
                held, size = [text[cut:]], 0
        yield self.numbers("".join(held))

    def numbers(self, text: str) -> Ints:
        if "\r" in text:
            text = text.replace("\r\n", "\n").replace("\r", "\n")
        runs = _EMPTY_LINE.sub(f" {BREAKS[PARAGRAPH]} ", text).encode(errors="replace").split()
        return np.frombuffer(bytearray().join(map(self.__getitem__, runs)), np.int32)
