"""Accuracy of bootstrapping, beside its seeds alone and the supervised ceiling.

The words and seeds below were fixed before any was scored, and the algorithm's settings were chosen
on others. Bootstrapping sees the sentences that are scored, but none of their labels.
"""

from collections.abc import Iterator, Mapping, Sequence
from statistics import mean

import numpy as np

from benchmarks import datasets
from benchmarks.timing import table
from graphwsd import Lexicon, open_lexicon
from graphwsd.evaluation.examples import cross_validate, model_answers
from graphwsd.learning.dataset import Dataset
from graphwsd.learning.examples import read_examples
from graphwsd.learning.features import WINDOW, Example
from graphwsd.learning.occurrences import Occurrence, documents
from graphwsd.learning.pseudowords import pseudoword, untagged
from graphwsd.learning.rounds import UNLABELLED
from graphwsd.learning.seeds import seed_labels
from graphwsd.learning.words import sentence_of
from graphwsd.learning.yarowsky import bootstrap
from graphwsd.text.document import Document

PSEUDO_WORDS = [
    {"car": ["drive", "road"], "school": ["student", "teacher"]},
    {"church": ["catholic", "god"], "door": ["open", "room"]},
    {"water": ["hot", "river"], "tax": ["income", "federal"]},
    {"oil": ["crude", "barrel"], "sugar": ["cane", "beet"]},
    {"gold": ["ounce", "mine"], "wheat": ["tonne", "grain"]},
]
#: The labels of a lexical sample, each with its seeds and its sense in WordNet.
REAL_WORDS = {
    "line": {
        "phone": (["telephone", "phone"], "telephone_line.n.02"),
        "product": (["product", "computer"], "line.n.22"),
    },
    "interest": {
        "interest_6": (["rate", "payment"], "interest.n.04"),
        "interest_1": (["show", "express"], "interest.n.01"),
    },
}
COLUMNS = ["Seeds alone", "Bootstrapped", "Supervised list", "Supervised Naive Bayes"]


def accuracy(examples: Sequence[Example], answers: Sequence[str | None]) -> float:
    return 100 * mean(a in e.labels for e, a in zip(examples, answers, strict=True))


def figures(
    texts: list[str], examples: list[Example], seeds: Mapping[str, list[str]], lexicon: Lexicon
) -> list[float]:
    """With the seeds alone, a sentence without one gets the sense that they find most often."""
    sentences = (sentence_of([token.text for token in each.context]) for each in examples)
    found = [Occurrence(*pair, 1, 0) for pair in zip(examples, sentences, strict=True)]
    seeded = seed_labels(found, seeds, lexicon)
    seeded[seeded == UNLABELLED] = np.bincount(seeded[seeded != UNLABELLED]).argmax()
    model = bootstrap(texts, examples[0].word, seeds, lexicon=lexicon).model
    data = Dataset.of(examples, lexicon, WINDOW)
    answers = [
        [list(seeds)[place] for place in seeded],
        model_answers(model, examples),
        *(cross_validate(data, name, 10, lexicon) for name in ("decision-list", "naive-bayes")),
    ]
    return [accuracy(examples, each) for each in answers]


def pseudo_words(lexicon: Lexicon) -> Iterator[list[object]]:
    texts = datasets.raw_text("brown") + datasets.raw_text("reuters")
    corpus, results = [Document(d.name, list(d.sentences)) for d in documents(texts)], []
    for seeds in PSEUDO_WORDS:
        rows = pseudoword(corpus, [f"{word}.n" for word in seeds], lexicon, balanced=True)
        texts = [document["text"] for document in untagged(rows)]
        results.append(figures(texts, read_examples(rows, lexicon), seeds, lexicon))
        shown = "; ".join(map(", ".join, seeds.values()))
        yield ["-".join(seeds), shown, f"{len(rows):,}", *(f"{x:.1f}" for x in results[-1])]
    yield ["Mean", "", "", *(f"{x:.1f}" for x in np.mean(results, axis=0))]


def real_words(lexicon: Lexicon) -> Iterator[list[object]]:
    for word, senses in REAL_WORDS.items():
        sample = read_examples(datasets.corpus("senseval") / f"{word}.pos", lexicon)
        examples = [each for each in sample if each.labels[0] in senses]
        texts = [" ".join(token.text for token in each.context) for each in examples]
        seeds = {label: words for label, (words, _) in senses.items()}
        synsets = {sense: label for label, (_, sense) in senses.items()}
        model = bootstrap(texts, word, list(synsets), lexicon=lexicon).model
        labels = dict(zip(model.inventory.labels, synsets.values(), strict=True))
        results = [
            *figures(texts, examples, seeds, lexicon),
            accuracy(examples, [labels.get(key or "") for key in model_answers(model, examples)]),
            max(accuracy(examples, [label] * len(examples)) for label in senses),
        ]
        shown = "; ".join(map(", ".join, seeds.values()))
        yield [word, shown, f"{len(examples):,}", *(f"{x:.1f}" for x in results)]


if __name__ == "__main__":
    wordnet = open_lexicon()
    table(["Pseudo-word", "Seeds", "Examples", *COLUMNS], pseudo_words(wordnet))
    more = ["Seeds from the graph", "Commoner sense"]
    table(["Word", "Seeds", "Examples", *COLUMNS, *more], real_words(wordnet))
