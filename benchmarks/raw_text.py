"""Accuracy and confidence from raw text: `GRAPHWSD_DATA=... python -m benchmarks.raw_text`.

The first table is for the reporting part of the tuning corpus, whose labels are model-made; give
`fitting` for its other part. The second is for `ALL`, with its tokens joined to running text.
"""

import sys
from collections import Counter
from collections.abc import Iterator

import numpy as np

from benchmarks import datasets
from benchmarks.timing import table
from graphwsd import Disambiguator
from graphwsd.text.gold import read_corpus
from tuning import corpus


def present_day_rows(wsd: Disambiguator, part: str) -> Iterator[list[object]]:
    tally, verdicts = Counter[tuple[str, bool]](), []
    for document in corpus.part(part):
        answers = wsd.disambiguate(document.text)
        covered = {at for answer in answers for at in range(answer.start, answer.end)}
        labels = {label.start: label for label in document.labels}
        for label in document.labels:
            tally[label.reason, label.start in covered] += 1
        verdicts += [
            (a.confidence, a.key in labels[a.start].keys) for a in answers if a.start in labels
        ]

    def share(name: str, reasons: tuple[str, ...], answered: bool) -> list[object]:
        good, bad = (sum(tally[r, each] for r in reasons) for each in (answered, not answered))
        return [name, good + bad, f"{good / (good + bad):.1%}"]

    yield share("Labelled *none*, and given no sense", corpus.NONE, False)
    yield from (share(f"Of those, {reason}", (reason,), False) for reason in corpus.NONE)
    yield share("Have a sense, and are answered", ("",), True)
    confidence, right = np.array(verdicts).T
    yield ["Answers that are right", len(right), f"{right.mean():.1%}"]
    sure = confidence >= 0.9
    yield ["The same, at a confidence of 0.9 or more", sure.sum(), f"{right[sure].mean():.1%}"]
    gaps = np.bincount(np.minimum(confidence * 10, 9).astype(int), confidence - right)
    yield ["Calibration error, 10 bins", len(right), f"{np.abs(gaps).sum() / len(right):.3f}"]


def all_words_row(wsd: Disambiguator) -> list[object]:
    """An instance is answered by the answer that begins where it does."""
    right = answered = total = 0
    for each in read_corpus(datasets.all_words("ALL"), wsd.lexicon):
        text, gold = "", {}
        for sentence in each.document.sentences:
            for token in sentence.tokens:
                gold |= {len(text): each.gold[token.id]} if token.id in each.gold else {}
                text += token.text + " "
            text += "\n\n"
        verdicts = [a.key in gold[a.start] for a in wsd.disambiguate(text) if a.start in gold]
        right, answered, total = right + sum(verdicts), answered + len(verdicts), total + len(gold)
    scores = (right / answered, right / total, 2 * right / (answered + total))
    return [wsd.name, *(f"{100 * each:.1f}" for each in scores)]


if __name__ == "__main__":
    methods, part = [Disambiguator(), Disambiguator("hybrid")], (sys.argv[1:] or ["reporting"])[0]
    columns = zip(*(present_day_rows(wsd, part) for wsd in methods), strict=True)
    table(
        [f"The {part} part", "`ppr`", "`hybrid`"],
        ([a[0], f"{a[2]} of {a[1]:,}", f"{b[2]} of {b[1]:,}"] for a, b in columns),
    )
    if part == "reporting":
        table(["`ALL` as raw text", "Precision", "Recall", "F1"], map(all_words_row, methods))
