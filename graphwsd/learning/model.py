"""A trained model, and its file."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import chain, pairwise
from pathlib import Path
from typing import Any, Self

import numpy as np

from graphwsd.base.arrays import Array
from graphwsd.base.errors import GraphwsdError, InputError, UsageError
from graphwsd.base.storage import ArrayFormat, digest
from graphwsd.learning.dataset import GONE, OWN, Inventory
from graphwsd.learning.features import KINDS, Example, describe, extract
from graphwsd.learning.rules import (
    DECISION_LIST,
    NAIVE_BAYES,
    Prediction,
    Rules,
    feature_of,
    label_of,
    pack,
    word_of,
)
from graphwsd.learning.words import inflections
from graphwsd.lexicon import Lexicon, normal_lemma
from graphwsd.lexicon.lexicon import senses_digest
from graphwsd.lexicon.strings import Strings
from graphwsd.text.lookup import split_word

FORMAT = ArrayFormat("model", 1, "Make one with `graphwsd train` or `graphwsd bootstrap`.")

_DEFAULT = "otherwise"
_REASONS = 6  #: for each label


def _wordnet(lexicon: Lexicon) -> dict[str, str]:
    """Only the senses matter, so a lexicon with other edges can use the same model."""
    return {"title": lexicon.meta["title"], "senses": senses_digest(lexicon)}


class Model:
    """A classifier for one word or for many, as `train` and `bootstrap` make it.

    Give it, or its file, to `Disambiguator(model=...)`.

    Args:
        meta: How it was trained, as its file has it.
        arrays: Its rules.
    """

    def __init__(self, meta: Mapping[str, Any], arrays: Mapping[str, Array]) -> None:
        self.meta, self.arrays = meta, arrays
        self._wordnet = {name: meta["wordnet"][name] for name in ("title", "senses")}
        self.method: str = meta["method"]
        self.window: int = meta["window"]
        #: The spellings of each word that has the user's own labels.
        self.forms: Mapping[str, Sequence[str]] = meta["forms"]
        words, labels = (list(Strings(arrays, name)) for name in ("words", "labels"))
        self.inventory = Inventory(words, arrays["start"], labels, arrays["sense"])
        self.vocabulary = Strings(arrays, "vocabulary")
        self.rules = Rules(self.method, *(arrays[name] for name in Rules._fields[1:]))

    @classmethod
    def of(
        cls,
        rules: Rules,
        inventory: Inventory,
        vocabulary: Iterable[str],
        window: int,
        examples: Sequence[Example],
        lexicon: Lexicon,
    ) -> Self:
        """Make a model of rules that have just been learnt.

        Args:
            rules: The rules.
            inventory: The words and their labels.
            vocabulary: The strings that the rules' features refer to.
            window: The tokens on each side that made the bag of words.
            examples: Those that the rules were learnt from.
            lexicon: The wordnet of the labels.

        Returns:
            The model.
        """
        own = [word for word, is_own in zip(inventory.words, inventory.own, strict=True) if is_own]
        forms = {word: inflections(word, lexicon) for word in own}
        for word, context, first, stop, *_ in examples if own else ():
            if word in forms and stop == first + 1:
                forms[word].add(normal_lemma(context[first].text) or word[:-2])
        meta = {"method": rules.method, "window": window, "wordnet": _wordnet(lexicon)}
        meta |= {"examples": len(examples), "forms": {w: sorted(f) for w, f in forms.items()}}

        # Keep only the strings that a rule uses: the rest is the user's text, and of no use.
        value, kind = np.divmod(feature_of(rules.keys), len(KINDS))
        strings = list(vocabulary)
        used = np.bincount(value, minlength=len(strings)) > 0
        feature = (np.cumsum(used) - 1)[value] * len(KINDS) + kind
        arrays: dict[str, Array] = {
            **Strings.pack("words", inventory.words),
            **Strings.pack("labels", inventory.labels),
            **Strings.pack("vocabulary", map(strings.__getitem__, np.flatnonzero(used).tolist())),
            "start": inventory.start,
            "sense": inventory.sense,
            "bias": rules.bias.astype(np.float32),
            "keys": pack(word_of(rules.keys), feature, label_of(rules.keys)),
            "weight": rules.weight.astype(np.float32),
        }
        return cls(meta, arrays)

    @classmethod
    def open(cls, path: str | Path) -> Self:
        """Open a model that `save` has written.

        Args:
            path: The file.

        Returns:
            The model.
        """
        if not Path(path).is_file():
            problem = "this is a folder" if Path(path).is_dir() else "there is no such file"
            raise InputError(path, None, f"{problem}. {FORMAT.remedy}")
        try:
            return cls(*FORMAT.read(path))
        except UsageError:
            raise
        except (KeyError, TypeError, ValueError, IndexError) as error:
            raise InputError(path, None, f"this model is damaged. {FORMAT.remedy}") from error

    def on(self, lexicon: Lexicon, name: str = "The model") -> Self:
        """Fit the model to a lexicon, in which its senses are found by their keys.

        So a model outlives edits of its wordnet. It is refused if most of its senses are missing.

        Args:
            lexicon: The lexicon.
            name: What an error calls the model.

        Returns:
            The model with its senses numbered as they are there.
        """
        if self._wordnet["senses"] == senses_digest(lexicon):
            return self
        inventory, keys = self.inventory, lexicon.sense_keys.positions
        found = np.array([keys.get(label, GONE) for label in inventory.labels], np.int32)
        found[inventory.sense == OWN] = OWN
        if (found == GONE).sum() > (found >= 0).sum():
            raise GraphwsdError(
                f"{name} was trained for another wordnet ({self._wordnet['title']}): this index "
                f"({lexicon.meta['title']}) lacks most of its senses, such as "
                f"{inventory.labels[int((found == GONE).argmax())]}. Choose that one with "
                "--lexicon, or train again."
            )
        meta = {**self.meta, "wordnet": _wordnet(lexicon)}
        return type(self)(meta, {**self.arrays, "sense": found})

    def __reduce__(self) -> tuple[Any, ...]:
        return Model, (self.meta, self.arrays)

    @property
    def digest(self) -> str:
        """A hash of what it has learnt."""
        return digest(self.method, *self.arrays.values())

    def save(self, path: str | Path) -> None:
        """Write the model.

        Args:
            path: The file, which is replaced only once the new one is whole.
        """
        FORMAT.write(Path(path), self.meta, self.arrays)

    def __repr__(self) -> str:
        return f"<Model {self.summary()}>"

    def summary(self) -> str:
        """Describe the model in one line.

        Returns:
            Its method, its words, and its numbers of labels, examples and rules.
        """
        words = self.inventory.words
        what = words[0] if len(words) == 1 else f"{len(words):,} words"
        return (
            f"{self.method} for {what}: {len(self.inventory.labels):,} labels, "
            f"{self.meta['examples']:,} examples, {len(self.rules.keys):,} rules"
        )

    def find(self, word: str) -> list[int]:
        """Find a word among those that the model knows.

        Args:
            word: Such as `plant` or `plant.n`.

        Returns:
            The numbers of the words that it can mean.
        """
        lemma, pos = split_word(word)
        found = (self.inventory.positions.get(f"{lemma}.{each}") for each in pos or "nvar")
        return [number for number in found if number is not None]

    def predict(self, examples: Sequence[Example], *, prior: bool = True) -> Prediction:
        """Score the labels of some examples.

        Args:
            examples: Occurrences of words that the model knows.
            prior: Whether each label's frequency counts.

        Returns:
            The scores, for `ranked` and `reasons`.
        """
        word = np.array([self.inventory.positions[each.word] for each in examples], np.int64)
        features = extract(examples, self.window, self.vocabulary.positions)
        return self.rules.apply(word, features, prior=prior)

    def ranked(self, found: Prediction) -> list[list[tuple[str, float | None]]]:
        """Rank each example's labels.

        Args:
            found: What `predict` gave.

        Returns:
            For each example, its labels with their probabilities, the best first.
        """
        order = found.ranking()
        labels = [self.inventory.labels[label] for label in found.label[order].tolist()]
        chances = (
            [None] * len(order)
            if found.probability is None
            else found.probability[order].round(4).tolist()
        )
        pairs = list(zip(labels, chances, strict=True))
        return [pairs[first:stop] for first, stop in pairwise(found.start.tolist())]

    def reasons(self, found: Prediction) -> Iterator[list[tuple[float, str]]]:
        """Give the strongest rules that speak for each label of one example.

        In Naive Bayes most features speak for several labels. There a weight is the lead over the
        winner, and for the winner its lead over the second.

        Args:
            found: What `predict` gave for that example.

        Returns:
            For each label, the best first, the weights and descriptions of its rules.
        """
        ranking, weight = found.ranking().tolist(), self.rules.weight[found.rule].astype(float)
        if self.method == NAIVE_BAYES and len(ranking) > 1:
            _, feature = np.unique(feature_of(self.rules.keys[found.rule]), return_inverse=True)
            table = np.zeros((len(feature), len(ranking)))
            table[feature, found.choice] = weight
            weight -= table[feature, np.where(found.choice == ranking[0], ranking[1], ranking[0])]
        for choice in ranking:
            rules = np.flatnonzero((found.choice == choice) & (weight > 0))
            rules = rules[np.argsort(-weight[rules], kind="stable")][:_REASONS].tolist()
            reasons = [(float(weight[n]), self.describe(found.rule[n])) for n in rules]
            if self.method == DECISION_LIST and choice == ranking[0]:
                strength, rule = reasons[0] if reasons else (float(found.score[choice]), _DEFAULT)
                reasons[:1] = [(strength, f"deciding rule: {rule}")]
            yield reasons

    def describe(self, rule: int) -> str:
        """Put a rule into words.

        Args:
            rule: Its number.

        Returns:
            The feature that it tests.
        """
        key = self.rules.keys[rule]
        word = self.inventory.words[int(word_of(key))][:-2].replace("_", " ")
        return describe(int(feature_of(key)), self.vocabulary.__getitem__, word, self.window)

    def table(self, word: str | None = None, top: int | None = None) -> Iterator[dict[str, Any]]:
        """List what the model has learnt, as `graphwsd rules` does.

        Args:
            word: List only this word's rules.
            top: List only so many for each word.

        Returns:
            A row for each rule, the strongest first. A decision list ends in its default.
        """
        inventory, rules = self.inventory, self.rules
        numbers = range(len(inventory.words)) if word is None else self.find(word)
        if not numbers:
            raise UsageError(f"The model has no examples of {word!r}.")
        for number in numbers:
            first, stop = np.searchsorted(rules.keys, pack(np.array([number, number + 1]), 0, 0))
            label = inventory.start[number] + label_of(rules.keys[first:stop])
            order = np.lexsort((label, -rules.weight[first:stop]))[:top].tolist()
            rows = ((rules.weight[first + n], self.describe(first + n), label[n]) for n in order)
            default = max(range(*inventory.start[number : number + 2]), key=rules.bias.__getitem__)
            last = [(rules.bias[default], _DEFAULT, default)] * (self.method == DECISION_LIST)
            for weight, text, at in chain(rows, last):
                yield {
                    "word": inventory.words[number],
                    "weight": round(float(weight), 2),
                    "rule": text,
                    "label": inventory.labels[at],
                }
