"""The part-of-speech tagger: a small convolutional network, run in numpy.

A token is the sum of its features' vectors, and each layer mixes it with its two neighbours.
`scripts/build_tagger.py` trains it.
"""

import re
from collections.abc import Mapping, Sequence
from functools import cache
from itertools import repeat
from struct import Struct
from typing import Any

import numpy as np

from graphwsd.base.arrays import Array, Floats, product
from graphwsd.base.storage import SHIPPED, ArrayFormat
from graphwsd.lexicon.lexicon import Lexicon
from graphwsd.lexicon.references import POS
from graphwsd.lexicon.strings import Strings
from graphwsd.text.document import TAG_POS
from graphwsd.text.morphology import Morphology

FORMAT = ArrayFormat("tagger", 1, "Install graphwsd again.")
PATH = SHIPPED / "tagger.arrays"

#: What the tagger tells apart: Universal Dependencies' tags, with `+` for an inflected form, and
#: with personal names and verbs' particles by themselves.
KINDS = (
    *("NOUN", "NOUN+", "PROPN", "PROPN+", "PERSON", "VERB", "VERB+", "ADJ", "ADJ+", "ADV", "ADV+"),
    *("PARTICLE", "ADP", "AUX", "CCONJ", "DET", "INTJ", "NUM", "PART", "PRON", "PUNCT", "SCONJ"),
    *("SYM", "X"),
)
TAG = {kind: kind.rstrip("+") for kind in KINDS} | {"PERSON": "PROPN", "PARTICLE": "ADP"}

#: A token has this many features: first those of its spelling, then those from the lexicon.
SPELLING_FEATURES, FEATURES = 7, 14
#: The feature of a form that the lexicon has no word for.
UNKNOWN = "r "
#: What stands between sentences. No layer sees across it.
BOUNDARY = bytes(2 * FEATURES)

_pack = Struct(f"{FEATURES}H").pack
#: BLAS gets this many tokens at a time, whatever their number. So its rounding of one token does
#: not depend on how many others there are.
_TILE = 48
_SHAPES = str.maketrans("abcdefghijklmnopqrstuvwxyz0123456789", "x" * 26 + "d" * 10)
_RUNS = re.compile(r"(?<=(.))\1+")


def spelt(lexicon: Lexicon, word: int) -> str:
    """A word's lemma with the capitals that it has in its first sense."""
    lemma = lexicon.lemma(word)
    lemmas = lexicon.synset_lemmas[lexicon.sense_synset[lexicon.sense_start[word]]].split("\n")
    if lemma in lemmas:
        return lemma
    return next((each for each in lemmas if each.lower() == lemma), lemma)


def letter_case(text: str) -> str:
    """`x`, `X` for a capital, or `XX` for capitals."""
    return "x" if text.islower() else "XX" if text.isupper() and len(text) > 1 else "X"


def features(morphology: Morphology, text: str, form: str) -> list[str]:
    """What the tagger knows of a token by itself. `form` is its normal form."""
    case = letter_case(text)
    shape = case if form.isalpha() else case + _RUNS.sub("", form[:20].translate(_SHAPES))[:5]
    found = [
        f"w {form}", f"c {case} {form}" if case != "x" else "", f"shape {shape} {len(text) < 4}",
        f"p {form[:3]}", f"s {form[-1:]}", f"s {form[-2:]} ", f"s {form[-3:]}  ",
    ]  # fmt: skip
    lexicon, counts = morphology.lexicon, morphology.counts
    weights, readings, noun = [], "", None
    spelt_so, inflected = morphology.inflections(form)
    for pos in POS:
        own, bases, weight = spelt_so[pos], inflected[pos], 0
        if own is not None:
            weight, readings = 1 + counts[own], readings + pos
        if bases:
            weight, readings = (weight or 1) + counts[bases[0]], readings + pos.upper()
        if pos == "n" and weight:
            noun = bases[0] if own is None else own
        weights.append(weight)
    total = sum(weights)
    found.append(f"r {readings}")
    found += [
        f"{pos} {5 * weight // total} {min(weight.bit_length() // 2, 3)}" if weight else ""
        for pos, weight in zip(POS, weights, strict=True)
    ]
    if noun is None:
        return [*found, "", f"case {case} {bool(total)}"]
    lexfile = lexicon.lexfiles[lexicon.sense_synset[lexicon.sense_start[noun]]]
    return [*found, f"f {lexfile}", f"case {case} {letter_case(spelt(lexicon, noun))}"]


def windows(rows: Floats) -> Floats:
    """Each row but the first and last, between its neighbours."""
    return np.concatenate([rows[:-2], rows[1:-1], rows[2:]], axis=1)


class Tagger:
    def __init__(self, meta: Mapping[str, Any], arrays: Mapping[str, Array]) -> None:
        #: The lemmas of some plurals that are lemmas themselves.
        self.plurals: Mapping[str, str] = meta.get("plurals", {})
        self.numbers = Strings(arrays, "features").positions
        self._vectors = arrays["vectors"]  # whole numbers, so that they need no unpacking
        self._scale = np.float32(meta["scale"])
        self._layers = list(zip(arrays["weights"], arrays["biases"], strict=True))
        self._output = arrays["output"], arrays["output_bias"]
        self._kinds = np.array([[k == kind for k in KINDS] for kind in meta["kinds"]], np.float32)
        groups = [TAG_POS.get(TAG[kind], TAG[kind]) for kind in KINDS]
        self._votes = np.equal.outer(groups, groups) + np.eye(len(KINDS), dtype=np.float32) / 100
        self._votes[KINDS.index("PERSON"), KINDS.index("PERSON")] -= 0.007  # it costs a sense

    def encode(self, found: Sequence[str]) -> bytes:
        """A token's `features`, ready for `probabilities`."""
        return _pack(*map(self.numbers.get, found, repeat(0)))

    def probabilities(self, encoded: Sequence[bytes]) -> Floats:
        """For each token, that of each of `KINDS`. `BOUNDARY` goes between sentences."""
        tokens = b"".join(encoded)
        size = len(tokens) // len(BOUNDARY)
        padded = BOUNDARY + tokens + BOUNDARY * (1 + -size % _TILE)
        ids = np.frombuffer(padded, np.uint16).reshape(-1, FEATURES)
        outside = np.flatnonzero(~ids[1:-1].any(axis=1))
        rows = self._vectors.take(ids.T, axis=0).sum(axis=0, dtype=np.int16) * self._scale
        for weights, bias in self._layers:
            hidden = _tiled(windows(rows), weights)
            hidden += bias
            np.maximum(hidden, 0, out=hidden)
            hidden[outside] = 0
            rows[1:-1] += hidden
        scores = (_tiled(rows[1:-1], self._output[0]) + self._output[1]).T.copy()
        odds = product(np.exp(scores - scores.max(axis=0)).T[:size], self._kinds)
        probabilities: Floats = odds / np.einsum("ij->i", odds)[:, None]
        return probabilities

    def choose(self, probabilities: Floats) -> list[str]:
        """The likeliest kind of the likeliest part of speech."""
        best = product(probabilities, self._votes).argmax(axis=1)
        return list(map(KINDS.__getitem__, best.tolist()))


def _tiled(rows: Floats, weights: Floats) -> Floats:
    tiles: Floats = rows.reshape(-1, _TILE, len(weights)) @ weights
    return tiles.reshape(len(rows), weights.shape[1])


@cache
def shipped_tagger() -> Tagger:
    return Tagger(*FORMAT.read(PATH))
