"""What a lexicon's strings say about its words and senses, as arrays."""

from collections.abc import Mapping
from functools import partial
from typing import NamedTuple, Self
from zlib import crc32

import numpy as np

from graphwsd.base.arrays import Array, Bools, Ints, take_rows
from graphwsd.base.storage import cached
from graphwsd.lexicon import POS, Lexicon
from graphwsd.lexicon.lineage import by_word
from graphwsd.text.stopwords import STOP_WORDS


class Traits(NamedTuple):
    lemma: Ints  #: for each word, a hash that the words of one lemma share
    stop: Bools  #: for each word
    pos: Ints  #: for each word, its place in `POS`
    sense_capital: Array  #: 1 if it is spelt with a capital, -1 without, 0 if both ways
    sense_capitals: Bools  #: whether it is spelt all in capitals, and in no other way

    @classmethod
    def of(cls, lexicon: Lexicon) -> Self:
        return cls(**by_word(lexicon, _whole, partial(_rows, lexicon)))


def _whole(lexicon: Lexicon) -> Mapping[str, Array]:
    key, words = f"{lexicon.digest} {lexicon.meta['language']}", len(lexicon.words)
    return cached("traits", key, lambda: _rows(lexicon, np.arange(words)), "text/stopwords.py")


def _rows(lexicon: Lexicon, words: Ints) -> dict[str, Array]:
    stop = STOP_WORDS if lexicon.meta["language"] == "en" else frozenset()
    names = [lexicon.words[word] for word in words.tolist()]
    start, senses = take_rows(lexicon.sense_start, words)
    lemmas = np.array([name[:-2] for name in names], object)
    spellings = [
        [each for each in lexicon.synset_lemmas[synset].split("\n") if each.lower() == lemma]
        for lemma, synset in zip(
            lemmas.repeat(np.diff(start)), lexicon.sense_synset[senses].tolist(), strict=True
        )
    ]
    capital = [sum(1 if each[:1].isupper() else -1 for each in own) for own in spellings]
    capitals = [len(own) == 1 and len(own[0]) > 1 and own[0].isupper() for own in spellings]
    return {
        "lemma": np.array([crc32(lemma.encode()) for lemma in lemmas], np.uint32),
        "stop": np.array([lemma in stop for lemma in lemmas], bool),
        "pos": np.array([POS.index(name[-1]) for name in names], np.int8),
        "sense_capital": np.sign(capital).astype(np.int8),
        "sense_capitals": np.array(capitals, bool),
    }
