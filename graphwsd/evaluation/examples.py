"""Training a model, and scoring it on examples that it has not seen."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from functools import cache
from pathlib import Path
from time import process_time
from typing import Any

import numpy as np

from graphwsd.base.errors import GraphwsdError, InputError, UsageError, unknown
from graphwsd.base.progress import note
from graphwsd.disambiguator import Disambiguator
from graphwsd.indexes import open_lexicon
from graphwsd.learning.classifiers import fit
from graphwsd.learning.dataset import Dataset
from graphwsd.learning.examples import Data, is_sample, read_examples
from graphwsd.learning.features import WINDOW, Example
from graphwsd.learning.model import Model
from graphwsd.learning.rules import METHODS, NAIVE_BAYES, Rules
from graphwsd.learning.tables import source_name
from graphwsd.lexicon import Lexicon
from graphwsd.methods.registry import method_class
from graphwsd.text.document import TAG_POS, Document, Sentence, Token

#: The baseline of cross-validation: each word's commonest label in the other folds.
MAJORITY = "majority"
_MOST_SUBSETS = 100

Row = dict[str, Any]
Answers = list[str | None]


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
    """A model from a file, SemCor's folder, or rows of a sentence, a word and a label.

    >>> rows = [("The plant wilted.", "plant", "living"), ("The plant closed.", "plant", "factory")]
    >>> train(rows).inventory.labels
    ['factory', 'living']
    """
    if (method := _normal(method)) not in METHODS:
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
    data = _dataset(examples, lexicon, window, source)
    rules = fit(method, data, lexicon)
    return Model.of(rules, data.inventory, data.vocabulary, window, examples, lexicon)


def _dataset(examples: Sequence[Example], lexicon: Lexicon, window: int, source: str) -> Dataset:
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


def cross_validate(
    data: Dataset, method: str, folds: int, lexicon: Lexicon, seed: int = 0
) -> Answers:
    """Each example's answer from a model of the other folds."""
    fold, answers = data.folds(folds, seed), np.empty(len(data.word), np.int64)
    if not 2 <= folds <= (units := len(np.unique(data.document))):
        kind = "examples" if units == len(fold) else "documents"
        raise UsageError(f"--folds must be from 2 up to the number of {kind}, {units:,}.")
    for number in range(folds):
        rest, test = data.only(fold != number), data.only(fold == number)
        if method == MAJORITY:
            none = np.empty(0, np.int64)
            rules = Rules(NAIVE_BAYES, data.inventory.start, rest.prior, none, np.empty(0))
        else:
            rules = fit(method, rest, lexicon)
        answers[fold == number] = rules.apply(test.word, test.features).best()
    return [data.inventory.labels[label] for label in answers.tolist()]


def model_answers(model: Model, examples: Sequence[Example]) -> Answers:
    """`None` for a word that the model has not seen."""

    @cache
    def own_word(word: str) -> str | None:
        words = [model.inventory.words[n] for n in model.find(word) or model.find(word[:-2])]
        return next((each for each in words if each == word or each in model.forms), None)

    known = [each._replace(word=word) for each in examples if (word := own_word(each.word))]
    if not known:
        raise GraphwsdError(f"The model ({model.summary()}) knows none of the examples' words.")
    best = iter(model.predict(known).best().tolist())
    return [model.inventory.labels[next(best)] if own_word(e.word) else None for e in examples]


def _method_answers(wsd: Disambiguator, examples: Sequence[Example]) -> Answers:
    """The answers of a method that needs no training, with each example as a document."""
    if own := [
        e.labels[0] for e in examples if e.labels[0] not in wsd.lexicon.sense_keys.positions
    ]:
        raise UsageError(
            f"{wsd.name} answers with WordNet's senses, and {own[0]!r} is not one. Give --model "
            f"FILE, or --folds 10 and one of: {', '.join((*METHODS, MAJORITY))}."
        )
    tags, documents = {pos: tag for tag, pos in reversed(TAG_POS.items())}, []
    for number, (word, context, first, stop, *_) in enumerate(examples):
        start, end = context[first].start, context[stop - 1].end
        target = Token(word[:-2], start, end, tags[word[-1]], word[:-2], str(number))
        tokens = [*context[:first], target, *context[stop:]]
        documents.append(Document("", [Sentence(0, 0, "", tokens=tokens, marks_targets=True)]))
    keys = {found.instance: found.key for found in wsd.stream(documents)}
    return [keys.get(str(number)) for number in range(len(examples))]


def evaluate_examples(
    data: str | Path,
    methods: Sequence[str] = (),
    *,
    gold: str | Path | None = None,
    folds: int | None = None,
    model: str | Path | None = None,
    lexicon: str | Lexicon | None = None,
    seed: int = 0,
    confusion: bool = False,
    options: Mapping[str, str] | None = None,
    jobs: int = 1,
) -> list[Row]:
    """Scores, or the confusion table, by cross-validation or of a saved model.

    Where the labels are senses, a sample can also test a method that needs no training.
    """
    if folds is not None and model:
        raise UsageError("--folds trains models of its own; leave out --model or --folds.")
    lexicon = open_lexicon(lexicon)
    options = dict(options or {})
    window = str(options.pop("window", WINDOW) if folds else WINDOW)
    if not window.isdecimal():
        raise UsageError(f"window must be a whole number, not {window!r}.")
    examples = cache(lambda: read_examples(data, lexicon, gold=gold, jobs=jobs))
    dataset = cache(lambda: _dataset(examples(), lexicon, int(window), str(data)))

    def system(name: str) -> Callable[[], Answers]:
        if folds is not None and name in (*METHODS, MAJORITY):
            return lambda: cross_validate(dataset(), name, folds, lexicon, seed)
        if name == MAJORITY:
            raise UsageError(f"{MAJORITY} is counted from the other folds; add --folds 10.")
        trained = method_class(name).takes_model
        if not (trained or is_sample(Path(data))):
            raise UsageError(f"Score {name} on all-words data without --folds and --confusion.")
        settings: dict[str, Any] = {"model": model if trained else None, **options}
        wsd = Disambiguator(name, lexicon=lexicon, seed=seed, **settings)
        if trained and model:
            return lambda: model_answers(Model.open(model), examples())
        return lambda: _method_answers(wsd, examples())

    names = [*map(_normal, methods)] or [NAIVE_BAYES if folds else "model" if model else "ppr"]
    if folds and options and set(names) <= {*METHODS, MAJORITY}:
        raise unknown("option of cross-validation:", next(iter(options)), ["window"])
    if model and not any(name != MAJORITY and method_class(name).takes_model for name in names):
        names.insert(0, "model")
    rows = []
    for name, answer in {name: system(name) for name in names}.items():
        tagged, began = examples(), process_time()
        answers = answer()
        seconds = round(process_time() - began, 3)
        found = confusion_table(tagged, answers) if confusion else scores(tagged, answers)
        rows += [
            {"method": name, **row, **({} if confusion else {"seconds": seconds})} for row in found
        ]
    if folds and not dataset().inventory.own.all():
        note("Senses that a fold has not seen keep WordNet's order, which comes from SemCor.")
    return rows


def scores(examples: Sequence[Example], answers: Answers) -> list[Row]:
    """A row for all examples, and one for each word, or of many words for each part of speech."""
    words = sorted({example.word for example in examples})
    subsets = {word: word if len(words) <= _MOST_SUBSETS else word[-1] for word in words}
    tallies = {name: np.zeros(3) for name in ("all", *subsets.values())}
    for example, answer in zip(examples, answers, strict=True):
        for name in ("all", subsets[example.word]):
            tallies[name] += (1, answer is not None, answer in example.labels)
    if len(words) == 1:
        tallies = {"all": tallies["all"]}
    return [
        {
            "subset": name,
            "instances": int(total),
            "precision": round(float(100 * right / max(answered, 1)), 2),
            "recall": round(float(100 * right / total), 2),
            "f1": round(float(200 * right / (answered + total)), 2),
        }
        for name, (total, answered, right) in tallies.items()
    ]


def confusion_table(examples: Sequence[Example], answers: Answers) -> list[Row]:
    """For one word, a row for each right label and a column for each answer. For several, a row
    for each pair of those that occurs."""
    counts = Counter(
        (example.word, answer if answer in example.labels else example.labels[0], answer or "")
        for example, answer in zip(examples, answers, strict=True)
    )
    if len(words := {word for word, _, _ in counts}) > 1:
        names = ("word", "gold", "answer", "count")
        return [dict(zip(names, (*key, n), strict=True)) for key, n in sorted(counts.items())]
    word, labels = words.pop(), sorted({label for _, *pair in counts for label in pair if label})
    return [
        {
            "word": word,
            "gold": gold,
            **{f"as {label}": counts[word, gold, label] for label in labels},
        }
        for gold in labels
    ]


def _normal(method: str) -> str:
    return method if ":" in method else method.lower().replace("_", "-")
