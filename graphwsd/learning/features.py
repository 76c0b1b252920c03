"""What a classifier sees of a word: words and tags at fixed places, and a bag of words."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache
from itertools import count, repeat
from typing import NamedTuple

import numpy as np

from graphwsd.base.arrays import Ints, distinct, owners, ranges, starts
from graphwsd.text.document import Token
from graphwsd.text.stopwords import STOP_WORDS
from graphwsd.text.tokens import normal_form

#: How each kind of feature reads, with `{w}` for the word. A feature's number is
#: `value * len(KINDS) + kind`, where the value is a string's number in the vocabulary.
KINDS = (
    *("{0} (within {window} words)", "{0} (within {near} words)"),
    *("written {0}", "{0} _ {w}", "{0} {w}", "{w} {0}", "{w} _ {0}"),
    *("tagged {0}", "{0} _ {w}", "{0} {w}", "{w} {0}", "{w} _ {0}"),
    *("{0} {1} {w}", "{0} {w} {1}", "{w} {0} {1}"),
)
BAG, NEAR, WORDS, TAGS, PAIRS = 0, 1, 2, 7, 12  # where each group of kinds starts
WINDOW, NEAR_WINDOW = 50, 4

_EDGE = Token("<edge>", 0, 0, "<EDGE>")
_CONTENT = frozenset({"NOUN", "PROPN", "VERB", "ADJ", "ADV"})


class Example(NamedTuple):
    """An occurrence of a word: `context[first:stop]`. Examples may share one context."""

    word: str  #: as `plant.n`
    context: Sequence[Token]
    first: int
    stop: int
    labels: tuple[str, ...] = ()  #: the right answers; the first is the one that is learnt
    doc: str = ""


class ExampleFeatures(NamedTuple):
    """Each example's distinct features, as pairs sorted by example."""

    example: Ints
    feature: Ints


def new_vocabulary() -> dict[str, int]:
    """A vocabulary that `extract` adds to."""
    return defaultdict(count().__next__)


def is_content(token: Token) -> bool:
    return token.tag in _CONTENT and token.lemma not in STOP_WORDS


def extract(
    examples: Sequence[Example], window: int, vocabulary: Mapping[str, int]
) -> ExampleFeatures:
    """The features of examples, with a bag of `window` tokens on each side.

    Strings are looked up once for each token of each context, and the rest is array work.
    """

    def numbers(strings: Iterable[str]) -> Ints:
        if isinstance(vocabulary, defaultdict):
            return np.fromiter(map(vocabulary.__getitem__, strings), np.int64)
        return np.fromiter(map(vocabulary.get, strings, repeat(-1)), np.int64)

    tokens: list[Token] = [_EDGE] * 2
    offsets: dict[int, int] = {}
    for example in examples:
        if id(example.context) not in offsets:
            offsets[id(example.context)] = len(tokens)
            tokens += [*example.context, _EDGE, _EDGE]
    spans = [(offsets[id(e.context)], e.first, e.stop, len(e.context)) for e in examples]
    low, first, stop, high = np.array(spans, np.int64).reshape(-1, 4).T
    first, stop, high = low + first, low + stop, low + high

    words = list(map(cache(normal_form), [token.text for token in tokens]))
    places = np.array([first, first - 2, first - 1, stop, stop + 1])
    values = [numbers(words)[places], numbers([token.tag for token in tokens])[places]]
    for left, right in zip(places[1:].tolist(), places[2:].tolist(), strict=False):
        pairs = [f"{words[a]}\t{words[b]}" for a, b in zip(left, right, strict=True)]
        values.append(numbers(pairs)[None])
    fixed = np.concatenate(values) * len(KINDS) + np.arange(WORDS, len(KINDS))[:, None]
    rows: list[Ints] = [np.tile(np.arange(len(examples)), len(fixed))]
    features = [fixed.ravel()]

    content = np.fromiter(map(is_content, tokens), bool)
    lemmas = numbers(tokens[place].lemma for place in np.flatnonzero(content).tolist())
    before = starts(content)  # how many content words stand before each token
    for kind, size in ((BAG, window), (NEAR, NEAR_WINDOW if window > NEAR_WINDOW else 0)):
        for a, b in ((np.maximum(first - size, low), first), (stop, np.minimum(stop + size, high))):
            start, members = ranges(before[a], before[b])
            rows.append(owners(start))
            features.append(lemmas[members] * len(KINDS) + kind)

    row, feature = np.concatenate(rows), np.concatenate(features)
    keys = distinct((row << 32 | feature)[feature >= 0])
    return ExampleFeatures(keys >> 32, keys & 0xFFFFFFFF)


def describe(feature: int, value: Callable[[int], str], word: str, window: int) -> str:
    """A feature as people read it: `manufacturing [plant]`, `animal (within 25 words)`."""
    number, kind = divmod(feature, len(KINDS))
    parts = value(number).split("\t")
    return KINDS[kind].format(*parts, w=f"[{word}]", window=window, near=NEAR_WINDOW)
