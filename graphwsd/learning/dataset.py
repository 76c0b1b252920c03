"""Examples as arrays: each one's word, label and features."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

import numpy as np

from graphwsd.base.arrays import Bools, Floats, Ints, owners, row_sums, starts
from graphwsd.base.errors import GraphwsdError
from graphwsd.learning.features import Example, ExampleFeatures, extract, new_vocabulary
from graphwsd.lexicon import Lexicon

LABEL_BITS = 12
OWN = -1  #: the sense of a label that is the user's own
GONE = -2  #: that of a label whose sense was deleted from the lexicon after training


@dataclass(frozen=True)
class Inventory:
    """Words and their labels. Word `w` has the labels `start[w]` up to `start[w + 1]`."""

    words: Sequence[str]  #: as `plant.n`
    start: Ints
    labels: Sequence[str]
    sense: Ints  #: each label's number in the lexicon, or `OWN` for all labels of its word

    @classmethod
    def of(cls, labels: Mapping[str, Iterable[str]], lexicon: Lexicon, *, complete: bool) -> Self:
        """A word's labels are senses if each is a key of that word. A `complete` inventory then
        has the word's other senses too."""
        keys, start = lexicon.sense_keys.positions, lexicon.sense_start
        rows: list[list[tuple[str, int]]] = []
        for word, names in labels.items():
            number = lexicon.words.positions.get(word)
            senses = range(0) if number is None else range(start[number], start[number + 1])
            row = [(name, keys.get(name, OWN)) for name in names]
            if len(row) > 1 << LABEL_BITS:
                raise GraphwsdError(
                    f"{word[:-2]!r} has {len(row):,} labels, and the limit is "
                    f"{1 << LABEL_BITS:,}. Is the right column called `label`?"
                )
            if not all(sense in senses for _, sense in row):
                row = [(name, OWN) for name, _ in row]
            elif complete:
                row = [(lexicon.sense_keys[sense], sense) for sense in senses]
            rows.append(row)
        return cls(
            list(labels),
            starts([len(row) for row in rows]),
            [name for row in rows for name, _ in row],
            np.array([sense for row in rows for _, sense in row], np.int32),
        )

    @cached_property
    def positions(self) -> dict[str, int]:
        return {word: number for number, word in enumerate(self.words)}

    @cached_property
    def own(self) -> Bools:
        """The words whose labels are the user's."""
        own: Bools = self.sense[self.start[:-1]] == OWN
        return own

    def labels_of(self, word: int) -> Sequence[str]:
        return self.labels[self.start[word] : self.start[word + 1]]


@dataclass(frozen=True)
class Dataset:
    inventory: Inventory
    vocabulary: Mapping[str, int]
    features: ExampleFeatures

    # One entry for each example.
    word: Ints
    label: Ints  #: a position among its word's labels
    document: Ints

    @classmethod
    def of(cls, examples: Sequence[Example], lexicon: Lexicon, window: int) -> Self:
        answers = [(example.word, example.labels[0]) for example in examples]
        seen: dict[str, list[str]] = {}
        for word, label in sorted(set(answers)):
            seen.setdefault(word, []).append(label)
        inventory = Inventory.of(seen, lexicon, complete=True)
        numbers = {
            (word, label): number << LABEL_BITS | place
            for number, word in enumerate(inventory.words)
            for place, label in enumerate(inventory.labels_of(number))
        }
        both = np.fromiter(map(numbers.__getitem__, answers), np.int64)
        vocabulary, documents = new_vocabulary(), new_vocabulary()
        return cls(
            inventory,
            vocabulary,
            extract(examples, window, vocabulary),
            *np.divmod(both, 1 << LABEL_BITS),
            np.array([documents[each.doc or _wording(each)] for each in examples]),
        )

    def only(self, chosen: Bools) -> Self:
        example, feature = self.features
        kept = chosen[example]
        return replace(
            self,
            features=ExampleFeatures(starts(chosen)[example[kept]], feature[kept]),
            word=self.word[chosen],
            label=self.label[chosen],
            document=self.document[chosen],
        )

    @cached_property
    def prior(self) -> Floats:
        """Each label's share of its word's examples. A sense has 1/rank of an example more than
        was seen, and a user's label one."""
        inventory, start = self.inventory, self.inventory.start
        rank = np.arange(start[-1]) - start[owners(start)] + 1
        weight: Floats = np.where(inventory.sense == OWN, 1, 1 / rank)
        weight += np.bincount(start[self.word] + self.label, minlength=len(weight))
        return weight / row_sums(start, weight)

    def folds(self, count: int, seed: int = 0) -> Ints:
        """Each example's fold. A document stays in one, since its examples are much alike, and so
        do copies of an example. As far as that allows, folds have equal shares of each label."""
        _, first, document = np.unique(self.document, return_index=True, return_inverse=True)
        draw = np.random.RandomState(seed % 2**32).permutation(len(first))
        fold = np.empty(len(first), np.int64)
        fold[np.lexsort((draw, self.label[first], self.word[first]))] = range(len(first))
        return fold[document] % count


def _wording(example: Example) -> str:
    return "\0" + " ".join(token.text for token in example.context).lower()
