"""The rounds of bootstrapping: learn rules from the labels, then label everything anew.

Three things keep early mistakes from feeding on themselves, which on a small corpus they do. A
document is judged only by what other documents say. All reliable rules vote. And an example counts
toward the rules only as far as it is certain.
"""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from graphwsd.base.arrays import Array, Floats, Ints
from graphwsd.learning.classifiers import log_odds
from graphwsd.learning.features import ExampleFeatures

UNLABELLED = -1
THRESHOLD = 0.65
MOST_ROUNDS = 30
#: The vote of a seed, in the units of a rule's strength. Enough rules can overrule it.
SEED_VOTE = 20.0

_SMOOTHING = 0.5
_AGREEMENT = 0.6  #: the share of a document's votes that gives all of it one sense
_LEAST_CERTAINTY = 0.2
_SETTLED = 0.002  #: a few examples may swing to and fro for ever


class Round(NamedTuple):
    label: Ints  #: of each example
    rules: int
    added: int  #: the examples that had no label before
    changed: int  #: those whose label was taken back, or replaced
    converged: bool


def rounds(
    features: ExampleFeatures, seeds: Floats, document: Ints, threshold: float = THRESHOLD
) -> Iterator[Round]:
    """First the seeds alone, then each round. `seeds` has their votes, examples by labels."""
    from scipy.sparse import csr_array

    size, kinds = seeds.shape
    # A mention is a feature in a document. One that no other document has can tell nothing.
    mentions, mention = np.unique(
        features.feature << 32 | document[features.example], return_inverse=True
    )
    _, feature, documents = np.unique(mentions >> 32, return_inverse=True, return_counts=True)
    shared = documents[feature][mention] > 1
    example, mention = features.example[shared], mention[shared]
    has = csr_array((np.ones(len(example)), (example, mention)), (size, len(mentions)))
    least = np.log(threshold / (1 - threshold))

    label, certainty = _decided(seeds)[0], np.ones(size)
    yield Round(label, 0, int((label != UNLABELLED).sum()), 0, False)
    before, label = label, _by_discourse(seeds, document)[0]
    for _ in range(MOST_ROUNDS):
        own, known = np.zeros((len(mentions), kinds)), label[example] != UNLABELLED
        at = mention[known] * kinds + label[example[known]]
        np.maximum.at(own.reshape(-1), at, certainty[example[known]])
        totals = own.sum(axis=0) + 1
        own *= totals.mean() / totals  # or the commoner sense would win every common feature
        counts = np.stack([np.bincount(feature, column) for column in own.T], axis=1)
        strength = _strength(np.maximum(counts[feature] - own, 0))
        label, margin = _by_discourse(seeds + has @ (strength * (strength > least)), document)
        certainty = np.maximum(np.tanh(margin / max(2 * margin.mean(), 1e-9)), _LEAST_CERTAINTY)

        rules = int((_strength(counts[documents > 1]) > least).sum())
        added, changed = (
            int(((label != before) & ((before == UNLABELLED) == new)).sum())
            for new in (True, False)
        )
        yield (done := Round(label, rules, added, changed, added + changed <= _SETTLED * size))
        if done.converged:
            return
        before = label


def _strength(counts: Array) -> Floats:
    return log_odds(counts, counts.sum(axis=1, keepdims=True), 1 / counts.shape[1], _SMOOTHING)


def _decided(votes: Floats) -> tuple[Ints, Floats]:
    """Each row's label, and its lead over the next."""
    second, first = np.sort(votes, axis=1)[:, -2:].T
    return np.where(first - second > 1e-9, votes.argmax(axis=1), UNLABELLED), first - second


def _by_discourse(votes: Floats, document: Ints) -> tuple[Ints, Floats]:
    """One sense per discourse, where a document's examples mostly agree."""
    label, margin = _decided(votes)
    pooled = np.zeros((document.max() + 1, votes.shape[1]))
    np.add.at(pooled, (document, label), margin)
    common, lead = _decided(pooled)
    agreed = (pooled.max(axis=1) > _AGREEMENT * pooled.sum(axis=1)) & (common != UNLABELLED)
    lead /= np.sqrt(np.maximum(np.bincount(document), 1))
    return np.where(agreed[document], common[document], label), lead[document]
