"""Speed of training against NLTK's Naive Bayes, and of bootstrapping as the corpus grows."""

import json
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
from nltk.classify import NaiveBayesClassifier

from benchmarks import datasets
from benchmarks.timing import GRAPHWSD, Stopwatch, run, table
from graphwsd import open_lexicon
from graphwsd.learning.classifiers import fit
from graphwsd.learning.dataset import Dataset
from graphwsd.learning.examples import read_examples
from graphwsd.learning.features import WINDOW


def training(folder: Path) -> Iterator[list[object]]:
    """NLTK is handed the same features, ready made, and only the words that have several senses."""
    lexicon, semcor = open_lexicon(), datasets.corpus("semcor")
    examples = read_examples(semcor, lexicon)
    with Stopwatch() as extracting:
        data = Dataset.of(examples, lexicon, WINDOW)
    with Stopwatch() as fitting:
        fit("naive-bayes", data, lexicon)

    bounds = np.searchsorted(data.features.example, np.arange(1, len(examples)))
    ambiguous, by_word = np.diff(data.inventory.start) > 1, defaultdict(list)
    rows = zip(data.word, data.label.tolist(), np.split(data.features.feature, bounds), strict=True)
    for word, label, features in rows:
        if ambiguous[word]:
            by_word[word].append((dict.fromkeys(features.tolist(), True), label))
    del examples, data
    with Stopwatch() as nltk:
        for labelled in by_word.values():
            NaiveBayesClassifier.train(labelled)

    command = run(GRAPHWSD, "train", semcor, "-o", folder / "model").seconds
    for name, seconds in [
        ("NLTK, from features", nltk.seconds),
        ("graphwsd, from features", fitting.seconds),
        ("graphwsd, making the features too", extracting.seconds + fitting.seconds),
        ("`graphwsd train`, from the XML to the saved file", command),
    ]:
        yield [name, f"{seconds:.2f}", f"{nltk.seconds / seconds:.1f}"]


def bootstrapping(folder: Path) -> Iterator[list[object]]:
    """The corpus is Brown and Reuters, repeated."""
    texts = datasets.raw_text("brown") + datasets.raw_text("reuters")
    records = "".join(json.dumps({"text": text}) + "\n" for text in texts)
    words = sum(len(text.split()) for text in texts) / 1e6
    senses = ("--sense", "money=rate,payment", "--sense", "attention=show,express")
    for times in (1, 2, 4, 8):
        (corpus := folder / "corpus.jsonl").write_text(records * times)
        options = ("-i", corpus, "--word", "interest", *senses, "-o", folder / "model")
        seconds, _, megabytes = run(GRAPHWSD, "bootstrap", *options)
        size = words * times
        yield [f"{size:.1f}", f"{seconds:.1f}", f"{seconds / size:.2f}", f"{megabytes:.0f}"]


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        table(["Naive Bayes on SemCor", "Seconds", "Times NLTK's speed"], training(Path(scratch)))
        header = ["Million words", "Seconds to bootstrap", "Seconds a million", "Peak MB"]
        table(header, bootstrapping(Path(scratch)))
