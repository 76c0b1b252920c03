"""Answers to tagged examples: by cross-validation, from a saved model, or from any method."""

from collections.abc import Callable, Mapping, Sequence
from functools import cache
from pathlib import Path
from time import process_time
from typing import Any

import numpy as np

from graphwsd.base.errors import GraphwsdError, UsageError, unknown
from graphwsd.base.storage import kind_of
from graphwsd.disambiguator import Disambiguator
from graphwsd.evaluation.comparison import Answers
from graphwsd.evaluation.instances import Instances, InText
from graphwsd.learning.classifiers import fit
from graphwsd.learning.dataset import Dataset
from graphwsd.learning.examples import is_sample, read_examples
from graphwsd.learning.features import WINDOW, Example
from graphwsd.learning.model import FORMAT, Model
from graphwsd.learning.rules import METHODS, NAIVE_BAYES, Rules
from graphwsd.learning.training import checked_dataset, normal_method
from graphwsd.lexicon import Lexicon
from graphwsd.methods.registry import method_class
from graphwsd.methods.supervised import Trained
from graphwsd.text.document import TAG_POS, Document, Sentence, Token

#: The baseline of cross-validation: each word's commonest label in the other folds.
MAJORITY = "majority"

Labels = list[str | None]  #: an answer for each example


def cross_validate(
    data: Dataset, method: str, folds: int, lexicon: Lexicon, seed: int = 0
) -> Labels:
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


def model_answers(model: Model, examples: Sequence[Example]) -> Labels:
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


def _method_answers(wsd: Disambiguator, examples: Sequence[Example]) -> Labels:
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
    methods: Sequence[str],
    *,
    gold: str | Path | None,
    folds: int | None,
    model: str | Path | None,
    lexicon: Lexicon,
    seed: int,
    options: Mapping[str, Any],
    jobs: int,
) -> tuple[Instances, list[Answers], list[str]]:
    """Return a file's examples as instances, each method's answers to them, and notes.

    The answers come from cross-validation or from a saved model. Where the labels are senses, a
    sample can also test a method that needs no training.
    """
    if folds is not None and model:
        raise UsageError("--folds trains models of its own; leave out --model or --folds.")
    options = dict(options)
    window = str(options.pop("window", WINDOW) if folds else WINDOW)
    if not window.isdecimal():
        raise UsageError(f"window must be a whole number, not {window!r}.")
    examples = cache(lambda: read_examples(data, lexicon, gold=gold, jobs=jobs))
    dataset = cache(lambda: checked_dataset(examples(), lexicon, int(window), str(data)))

    def system(name: str) -> Callable[[], Labels]:
        if folds is not None and name in (*METHODS, MAJORITY):
            return lambda: cross_validate(dataset(), name, folds, lexicon, seed)
        if name == MAJORITY:
            raise UsageError(f"{MAJORITY} is counted from the other folds; add --folds 10.")
        kind = method_class(name)
        is_own = model and kind.takes_model and kind_of(Path(model)) == FORMAT.kind
        trained = issubclass(kind, Trained) or is_own
        if not (trained or is_sample(Path(data))):
            raise UsageError(f"Score {name} on all-words data without --folds and --confusion.")
        settings: dict[str, Any] = {"model": model if kind.takes_model else None, **options}
        wsd = Disambiguator(name, lexicon=lexicon, seed=seed, **settings)
        if trained and model:
            return lambda: model_answers(Model.open(model), examples())
        return lambda: _method_answers(wsd, examples())

    names = [*map(normal_method, methods)] or [
        NAIVE_BAYES if folds else "model" if model else "ppr"
    ]
    if folds and options and set(names) <= {*METHODS, MAJORITY}:
        raise unknown("option of cross-validation:", next(iter(options)), ["window"])
    if model and not any(name != MAJORITY and method_class(name).takes_model for name in names):
        names.insert(0, "model")
    work = {name: system(name) for name in names}
    tagged, systems = examples(), []
    # The ids group the examples of a document, which the intervals then draw together.
    groups: dict[object, int] = {}
    ids = [f"s{groups.setdefault(e.doc or n, len(groups))}.t{n}" for n, e in enumerate(tagged)]
    for name, answer in work.items():
        began = process_time()
        keys = {id: [label] for id, label in zip(ids, answer(), strict=True) if label}
        systems.append(Answers(name, keys, {}, process_time() - began, {"method": name}))
    right = {id: list(example.labels) for id, example in zip(ids, tagged, strict=True)}
    words = {id: example.word for id, example in zip(ids, tagged, strict=True)}
    notes = []
    if folds and not dataset().inventory.own.all():
        notes.append("Senses that a fold has not seen keep WordNet's order, which is from SemCor.")
    places = {id: InText(e.context, e.first, e.stop) for id, e in zip(ids, tagged, strict=True)}
    return Instances(right, lambda: lexicon, words=words, occurrences=places), systems, notes
