"""What every classifier comes to: weights from features to labels, added up or tried in turn."""

from typing import NamedTuple

import numpy as np

from graphwsd.base.arrays import Bools, Floats, Ints, owners, ranges, row_sums, softmax, take_rows
from graphwsd.learning.dataset import LABEL_BITS
from graphwsd.learning.features import ExampleFeatures

_WORD_SHIFT = 32 + LABEL_BITS

NAIVE_BAYES, DECISION_LIST, CORPUS_LESK = METHODS = ("naive-bayes", "decision-list", "corpus-lesk")


def pack(word: Ints, feature: Ints | int, label: Ints | int) -> Ints:
    """One number for a word, a feature and a label's position, which sorts in that order."""
    keys: Ints = word.astype(np.int64) << _WORD_SHIFT | feature << LABEL_BITS | label
    return keys


def word_of(keys: Ints) -> Ints:
    return keys >> _WORD_SHIFT


def feature_of(keys: Ints) -> Ints:
    return keys >> LABEL_BITS & 0xFFFFFFFF


def label_of(keys: Ints) -> Ints:
    return keys & (1 << LABEL_BITS) - 1


class Prediction(NamedTuple):
    """Example `e` has the choices `start[e]` up to `start[e + 1]`, one for each of its labels."""

    start: Ints
    label: Ints  #: each choice's number in the inventory
    score: Floats
    probability: Floats | None
    informed: Bools  #: the examples that the context had a say in
    rule: Ints  #: the rules that apply
    choice: Ints  #: and what each of them speaks for

    def ranking(self) -> Ints:
        """Each example's choices, best first."""
        return np.lexsort((-self.score, owners(self.start)))

    def best(self) -> Ints:
        """Each example's label, as a number in the inventory."""
        return self.label[self.ranking()[self.start[:-1]]]


class Rules(NamedTuple):
    method: str
    start: Ints  #: the inventory's
    bias: Floats  #: each label's score before any rule
    keys: Ints  #: from `pack`, in order
    weight: Floats

    def apply(self, word: Ints, features: ExampleFeatures, *, prior: bool = True) -> Prediction:
        start, label = take_rows(self.start, word)
        query = pack(word[features.example], features.feature, 0)
        found, rule = ranges(*np.searchsorted(self.keys, [query, query + (1 << LABEL_BITS)]))
        example = features.example[owners(found)]
        choice = start[example] + label_of(self.keys[rule])
        bias = self.bias[label].astype(float) * prior
        if self.method == DECISION_LIST:
            score = bias.copy()
            np.maximum.at(score, choice, self.weight[rule].astype(float))
            informed = np.maximum.reduceat(score, start[:-1]) > np.maximum.reduceat(
                bias, start[:-1]
            )
            decided = Prediction(start, label, score, None, informed, rule, choice)
            return decided._replace(probability=_by_first_rule(decided))
        score = bias + np.bincount(choice, self.weight[rule], len(label))
        probability = softmax(start, score) if self.method == NAIVE_BAYES else None
        informed = np.bincount(example, minlength=len(word)) > 0
        return Prediction(start, label, score, probability, informed, rule, choice)


def _by_first_rule(prediction: Prediction) -> Floats:
    """The winner is as likely as its rule is precise. The others share the rest by their own."""
    start = prediction.start
    precision = 1 / (1 + np.exp(-prediction.score))
    winner = prediction.ranking()[start[:-1]]
    others = precision.copy()
    others[winner] = 0
    rest = np.repeat(1 - precision[winner], np.diff(start))
    chance: Floats = others * np.minimum(rest / np.maximum(row_sums(start, others), 1e-300), 1)
    chance[winner] = precision[winner]
    return chance / row_sums(start, chance)
