"""Training a model on tagged examples."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np

from graphwsd.base.errors import InputError, UsageError, unknown
from graphwsd.indexes import open_lexicon
from graphwsd.learning.classifiers import fit
from graphwsd.learning.dataset import Dataset
from graphwsd.learning.examples import Data, read_examples
from graphwsd.learning.features import WINDOW, Example
from graphwsd.learning.model import Model
from graphwsd.learning.rules import METHODS, NAIVE_BAYES
from graphwsd.learning.tables import source_name
from graphwsd.lexicon import Lexicon


def train(
    data: Data,
    method: str = NAIVE_BAYES,
    *,
    gold: str | Path | None = None,
    words: str | Sequence[str] = (),
    window: int = WINDOW,
    lexicon: str | Lexicon | None = None,
    jobs: int = 1,
) -> Model:
    """Learn a classifier from tagged examples.

    Args:
        data: Rows of a sentence, a word and a label; or a table of them, a lexical sample, the
            evaluation XML or SemCor's folder.
        method: `naive-bayes`, `decision-list` or `corpus-lesk`.
        gold: The file of gold keys. By default it is found beside `data`.
        words: Learn only these words.
        window: The tokens on each side that make the bag of words.
        lexicon: An index's name or an open `Lexicon`. By default WordNet 3.0.
        jobs: How many worker processes to use. With 0, the input's size decides.

    Returns:
        The model.

    Example:
        >>> rows = [("A plant grew.", "plant", "living"), ("A plant shut.", "plant", "mill")]
        >>> train(rows).inventory.labels
        ['living', 'mill']
    """
    if (method := normal_method(method)) not in METHODS:
        raise unknown("method to train", method, METHODS)
    lexicon = open_lexicon(lexicon)
    words = [words] if isinstance(words, str) else words
    examples = read_examples(data, lexicon, gold=gold, words=words, jobs=jobs)
    return learn(examples, method, lexicon, window, source_name(data))


def learn(
    examples: Sequence[Example],
    method: str,
    lexicon: Lexicon,
    window: int = WINDOW,
    source: str = "the examples",
) -> Model:
    data = checked_dataset(examples, lexicon, window, source)
    rules = fit(method, data, lexicon)
    return Model.of(rules, data.inventory, data.vocabulary, window, examples, lexicon)


def checked_dataset(
    examples: Sequence[Example], lexicon: Lexicon, window: int, source: str
) -> Dataset:
    if window < 0:
        raise UsageError(f"window must be 0 or more, not {window}.")
    data = Dataset.of(examples, lexicon, window)
    alone = data.inventory.own & (np.diff(data.inventory.start) == 1)
    alone |= len(alone) == 1 and data.label.min() == data.label.max()
    if alone.any():
        word, _, _, _, labels, *_ = examples[int(alone[data.word].argmax())]
        problem = f"{word[:-2]!r} has one sense only ({labels[0]}); add examples of another."
        raise InputError(source, None, problem)
    return data


def normal_method(method: str) -> str:
    """Return a method's name in lower case with hyphens. A user's own stays as it is."""
    return method if ":" in method else method.lower().replace("_", "-")
