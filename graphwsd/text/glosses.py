"""Each synset's gloss as lemmas without stop words, computed once for each lexicon."""

import re
from collections.abc import Iterable, Mapping
from functools import cache, cached_property
from typing import NamedTuple, Self

import numpy as np

from graphwsd.base.arrays import Array, Bools, Floats, Ints, distinct, owners, starts, take_rows
from graphwsd.base.storage import cached
from graphwsd.lexicon import Lexicon
from graphwsd.lexicon.strings import Strings
from graphwsd.text.stopwords import STOP_WORDS

LONGEST_PHRASE = 4

_END = "\0"
_TOKEN = re.compile(r"[^\W_]+(?:['’][^\W_]+)?|[\0\n,;:()]")
# What stands for a token that gives no lemma.
_PHRASE_END, _TEXT_END, _NOTHING = -1, -2, -3


class Bags(NamedTuple):
    """Ragged rows of distinct numbers, each row ascending."""

    start: Ints
    items: Ints

    @classmethod
    def of(cls, rows: Ints, items: Ints, size: int) -> Self:
        """Negative items are left out."""
        pairs = distinct((rows.astype(np.int64) << 32 | items)[items >= 0])
        start = starts(np.bincount(pairs >> 32, minlength=size))
        return cls(start.astype(np.int32), pairs.astype(np.int32))

    @classmethod
    def unpack(cls, arrays: Mapping[str, Array], name: str) -> Self:
        return cls(arrays[f"{name}.start"], arrays[f"{name}.items"])

    def pack(self, name: str) -> dict[str, Array]:
        return {f"{name}.start": self.start, f"{name}.items": self.items}

    def take(self, rows: Ints) -> tuple[Ints, Ints]:
        """The items of these rows, as pairs: a position in `rows`, and an item."""
        start, at = take_rows(self.start, rows)
        return owners(start), self.items[at]


class GlossPhrases(NamedTuple):
    """The lemmas, and after them each run of lemmas that several glosses have."""

    of_synset: Bags  #: from its definition, examples and synonyms
    lemmas: Ints  #: of each phrase, in a row that -1 fills up
    idf: Floats


class Glosses:
    """A lemma has no part of speech here, and is a position in `vocabulary`."""

    def __init__(self, lexicon: Lexicon) -> None:
        self._size = len(lexicon)
        self._key = f"{lexicon.digest} {sorted(STOP_WORDS)}"
        self._arrays = arrays = cached(
            "glosses", self._key, lambda: _read(lexicon), "text/morphology.py"
        )
        self.vocabulary = Strings(arrays, "vocabulary")
        #: Each synset's lemmas: those of its definition, and with those of its examples.
        self.definitions = Bags.unpack(arrays, "definitions")
        self.signatures = Bags.unpack(arrays, "signatures")
        #: Each word's lemmas: none for a stop word, several for a multiword.
        self.words = Bags.unpack(arrays, "words")
        self.frequency: Ints = arrays["frequency"]  #: how many signatures have each lemma
        self.idf = _idf(self.frequency, len(lexicon))

    def has_content(self, words: Ints) -> Bools:
        """Whether each word is more than stop words."""
        return self.words.start[words + 1] > self.words.start[words]

    @cached_property
    def phrases(self) -> GlossPhrases:
        arrays = cached("gloss-phrases", self._key, self._find_phrases, "text/morphology.py")
        return GlossPhrases(Bags.unpack(arrays, "phrases"), arrays["lemmas"], arrays["idf"])

    def _find_phrases(self) -> dict[str, Array]:
        synset, text = self._arrays["synset"], self._arrays["text"]
        size = len(self.vocabulary)
        lemmas = np.full((size, LONGEST_PHRASE), -1, np.int32)
        lemmas[:, 0] = np.arange(size)
        at = np.flatnonzero(text >= 0)
        phrase = text[at].astype(np.int64)
        places, phrases = [at], [phrase]
        for length in range(1, LONGEST_PHRASE):  # each phrase is a shorter one and a lemma
            goes_on = text[at + length] >= 0
            at = at[goes_on]
            longer = phrase[goes_on] * size + text[at + length]
            found, which, times = np.unique(longer, return_inverse=True, return_counts=True)
            shorter, last = np.divmod(found[times > 1], size)
            recurs = times[which] > 1
            at, phrase = at[recurs], len(lemmas) + np.cumsum(times > 1)[which[recurs]] - 1
            more = lemmas[shorter]
            more[:, length] = last
            lemmas = np.concatenate([lemmas, more])
            places.append(at)
            phrases.append(phrase)
        bags = Bags.of(synset[np.concatenate(places)], np.concatenate(phrases), self._size)
        idf = _idf(np.bincount(bags.items, minlength=len(lemmas)), self._size)
        return {**bags.pack("phrases"), "lemmas": lemmas, "idf": idf}


def _idf(frequency: Ints, glosses: int) -> Floats:
    idf: Floats = np.log(glosses / np.maximum(frequency, 1))
    return idf


def _read(lexicon: Lexicon) -> dict[str, Array]:
    """Each form takes its commonest lemma, which needs no tagger."""
    from graphwsd.text.morphology import Morphology

    lemma_of, vocabulary = Morphology(lexicon).lemma, dict[str, int]()

    @cache
    def number(token: str) -> int:
        if not token[0].isalnum():
            return _TEXT_END if token == _END else _PHRASE_END
        form, _, clitic = token.replace("’", "'").partition("'")
        # Twice, so that `buildings` and the noun `building` agree.
        lemma = lemma_of(lemma_of(form if form in STOP_WORDS or clitic == "s" else token))
        if clitic == "t" or form in STOP_WORDS or lemma in STOP_WORDS or len(lemma) < 2:
            return _NOTHING
        return vocabulary.setdefault(lemma, len(vocabulary))

    def read(texts: Iterable[str]) -> Ints:
        """Two rows: each token's text, and its lemma."""
        tokens = _TOKEN.findall("".join(text + _END for text in texts).lower())
        lemmas = np.fromiter(map(number, tokens), np.int32, len(tokens))
        lemmas = lemmas[lemmas != _NOTHING]
        return np.array([np.cumsum(lemmas == _TEXT_END), lemmas], np.int32)

    parts = [
        read(texts) for texts in (lexicon.definitions, lexicon.examples, lexicon.synset_lemmas)
    ]
    words = read(word[:-2] for word in lexicon.words)
    signature, (synset, text) = np.hstack(parts[:2]), np.hstack(parts)
    signatures = Bags.of(signature[0], signature[1], len(lexicon))
    return {
        **Strings.pack("vocabulary", vocabulary),
        **Bags.of(parts[0][0], parts[0][1], len(lexicon)).pack("definitions"),
        **signatures.pack("signatures"),
        **Bags.of(words[0], words[1], len(lexicon.words)).pack("words"),
        "frequency": np.bincount(signatures.items, minlength=len(vocabulary)).astype(np.int32),
        "synset": synset,
        "text": text,
    }
