"""Naive Bayes, decision lists and corpus Lesk, for all of a dataset's words at once.

Each is a formula over one table: how many examples of each word and label have each feature.
"""

from typing import NamedTuple

import numpy as np

from graphwsd.base.arrays import Array, Floats, Ints, distinct, owners, row_sums, softmax
from graphwsd.base.errors import unknown
from graphwsd.learning.dataset import LABEL_BITS, OWN, Dataset
from graphwsd.learning.features import BAG, KINDS, NEAR, PAIRS, TAGS, WORDS
from graphwsd.learning.rules import (
    CORPUS_LESK,
    DECISION_LIST,
    METHODS,
    NAIVE_BAYES,
    Rules,
    feature_of,
    label_of,
    pack,
    word_of,
)
from graphwsd.lexicon import Lexicon
from graphwsd.text.glosses import Glosses

#: Smoothing: this many examples, shared among the labels by their prior, join each feature's own.
BAYES_SMOOTHING, LIST_SMOOTHING = 2.0, 1.0

#: Features are not independent, so Naive Bayes counts each group of them for less than one.
#: The last weight is the prior's. Those for WordNet's senses were fitted on held-out SemCor and
#: semeval2007. Users' labels are coarser, and theirs were fitted on small samples of pseudo-words.
GROUPS = np.searchsorted([BAG, NEAR, WORDS, TAGS, PAIRS], np.arange(len(KINDS)), "right") - 1
SENSE_WEIGHTS = np.array([0.09, 0.31, 0.22, 0.09, 0.15, 0.5])
LABEL_WEIGHTS = np.array([0.5, 0.8, 0.4, 0.18, 0.05, 0.5])
#: For decision lists. The first suited pseudo-words best, and 0 suited SemCor.
BALANCES = (0.75, 0.95, 0.5, 0.0)
#: With this many examples a word, weights and balance are fitted again on the user's own.
ENOUGH_TO_CALIBRATE = 100


class FeatureCounts(NamedTuple):
    keys: Ints
    examples: Ints
    prior: Floats  #: of each key's label


def fit(method: str, data: Dataset, lexicon: Lexicon) -> Rules:
    own = data.inventory.own.any()
    if method == NAIVE_BAYES:
        weights, split = LABEL_WEIGHTS if own else SENSE_WEIGHTS, _split(data)
        return naive_bayes(data, _calibrated(*split, weights) if split else weights)
    if method == DECISION_LIST:
        split = _split(data)
        return decision_list(data, _best_balance(*split) if split else BALANCES[0] * own)
    if method == CORPUS_LESK:
        return corpus_lesk(data, lexicon)
    raise unknown("method to train", method, METHODS)


def _split(data: Dataset) -> tuple[Dataset, Dataset] | None:
    """Four fifths to learn from and one to fit settings on, if there are examples enough."""
    if len(data.word) < ENOUGH_TO_CALIBRATE * len(data.inventory.words):
        return None
    held_out = data.folds(5) == 0
    return None if held_out.all() else (data.only(~held_out), data.only(held_out))


def _counts(data: Dataset) -> FeatureCounts:
    start, (example, feature) = data.inventory.start, data.features
    keys = pack(data.word, np.zeros_like(data.word), data.label)[example] | feature << LABEL_BITS
    keys, count = np.unique(keys[(np.diff(start)[data.word] > 1)[example]], return_counts=True)
    return FeatureCounts(keys, count, data.prior[start[word_of(keys)] + label_of(keys)])


def naive_bayes(data: Dataset, weights: Floats) -> Rules:
    """log P(label) + the sum of log P(feature | label), each group at its weight.

    With m smoothing examples, P(feature | label) is (count + m P(label)) / ((n + m) P(label)).
    Dividing by its value at a count of 0, which all labels share, leaves a sparse table.
    """
    keys, count, prior = _counts(data)
    weight = np.log1p(count / (BAYES_SMOOTHING * prior))
    weight *= weights[GROUPS][feature_of(keys) % len(KINDS)]
    return Rules(NAIVE_BAYES, data.inventory.start, weights[-1] * np.log(data.prior), keys, weight)


def _calibrated(rest: Dataset, test: Dataset, usual: Floats) -> Floats:
    """The weights under which `test` is likeliest, with a pull toward the `usual` ones."""
    from scipy.optimize import minimize

    rules = naive_bayes(rest, np.ones(len(usual)))
    found = rules.apply(test.word, test.features)
    evidence = np.zeros((len(found.label), len(usual)))
    group = GROUPS[feature_of(rules.keys[found.rule]) % len(KINDS)]
    np.add.at(evidence, (found.choice, group), rules.weight[found.rule])
    evidence[:, -1] = rules.bias[found.label]
    right = found.start[:-1] + test.label

    def loss(weights: Floats) -> tuple[float, Floats]:
        chance, pull = softmax(found.start, evidence @ weights), 20 * (weights - usual)
        surprise = -np.log(chance[right] + 1e-300).sum() + pull @ (weights - usual) / 2
        return surprise, chance @ evidence - evidence[right].sum(0) + pull

    fitted: Floats = minimize(loss, usual, jac=True, bounds=[(0.01, 2)] * len(usual)).x
    return fitted.round(3)


def log_odds(count: Array, total: Array, prior: Floats | float, smoothing: float) -> Floats:
    """A rule's strength: the smoothed log-odds of its label against all others."""
    odds: Floats = (count + smoothing * prior) / (total - count + smoothing * (1 - prior))
    return np.log(odds)


def decision_list(data: Dataset, balance: float) -> Rules:
    """The strongest rule that applies decides (Yarowsky 1994).

    With a `balance` of 0, a rule's strength is its label's odds given the feature. With 1 it is
    the feature's likelihood ratio, as if all labels were equally common. The default is a rule
    like any other, so no weaker one is kept.
    """
    keys, count, prior = _counts(data)
    same_feature = np.flatnonzero(np.diff(keys >> LABEL_BITS, prepend=-1, append=-1))
    total = row_sums(same_feature, count) if len(keys) else count
    start = data.inventory.start
    odds = np.log(data.prior / np.maximum(1 - data.prior, 1e-9))
    handicap = balance * (odds + np.log(np.maximum(np.diff(start) - 1, 1))[owners(start)])
    weight = log_odds(count, total, prior, LIST_SMOOTHING)
    weight -= handicap[start[word_of(keys)] + label_of(keys)]
    kept = weight > np.maximum.reduceat(odds - handicap, start[:-1])[word_of(keys)] + 1e-5
    return Rules(DECISION_LIST, start, odds - handicap, keys[kept], weight[kept])


def _best_balance(rest: Dataset, test: Dataset) -> float:
    def right(balance: float) -> int:
        answers = decision_list(rest, balance).apply(test.word, test.features).best()
        return int((answers == test.inventory.start[test.word] + test.label).sum())

    return max(BALANCES, key=right)


def corpus_lesk(data: Dataset, lexicon: Lexicon) -> Rules:
    """A label's signature is the words of its examples, and of its gloss if it is a sense. Each
    word that the context shares with it counts by its IDF over all glosses."""
    inventory, glosses = data.inventory, Glosses(lexicon)
    keys = _counts(data).keys
    keys = keys[feature_of(keys) % len(KINDS) == BAG]
    labels = np.flatnonzero(inventory.sense != OWN)
    row, lemma = glosses.signatures.take(lexicon.sense_synset[inventory.sense[labels]])
    number = np.array([data.vocabulary[each] for each in glosses.vocabulary], np.int64)
    word = owners(inventory.start)[labels[row]]
    defined = pack(word, number[lemma] * len(KINDS) + BAG, labels[row] - inventory.start[word])
    keys = distinct(keys, defined)
    idf = np.full(len(data.vocabulary), np.log(len(lexicon)))
    idf[number] = glosses.idf
    # The bias only settles ties, for the commoner label.
    weight = idf[feature_of(keys) // len(KINDS)]
    return Rules(CORPUS_LESK, inventory.start, 1e-3 * data.prior, keys, weight)
