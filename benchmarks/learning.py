"""Accuracy of the supervised methods: on the four lexical samples, and from SemCor on all words."""

from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks import datasets
from benchmarks.timing import table
from graphwsd import open_lexicon
from graphwsd.evaluation import evaluate
from graphwsd.evaluation.examples import MAJORITY
from graphwsd.learning.examples import read_examples
from graphwsd.learning.rules import METHODS
from graphwsd.learning.training import learn


def samples() -> Iterator[list[object]]:
    for word in ("hard", "interest", "line", "serve"):
        sample = datasets.corpus("senseval") / f"{word}.pos"
        rows = evaluate(sample, [*METHODS, MAJORITY], folds=10).rows
        yield [word, f"{rows[0]['instances']:,}", *(f"{row['f1']:.1f}" for row in rows)]


def all_words() -> Iterator[list[object]]:
    def f1(method: str, model: Path | None = None) -> list[object]:
        sets = map(datasets.all_words, ("semeval2007", "ALL"))
        rows = (evaluate(each, [method], model=model).row(method) for each in sets)
        return [method, *(f"{row['f1']:.1f}" for row in rows)]

    lexicon = open_lexicon()
    examples = read_examples(datasets.corpus("semcor"), lexicon)
    with TemporaryDirectory() as folder:
        for method in METHODS:
            learn(examples, method, lexicon).save(model := Path(folder, method))
            yield f1(method, model)
    yield f1("first-sense")


if __name__ == "__main__":
    table(["Word", "Examples", *METHODS, MAJORITY], samples())
    table(["Trained on SemCor", "semeval2007", "ALL"], all_words())
