"""The Lesk family against NLTK's Lesk, on `ALL`."""

import os
import sys
import time
from collections.abc import Callable
from functools import partial

from benchmarks import datasets
from benchmarks.timing import GRAPHWSD, run, table
from graphwsd import Disambiguator
from graphwsd.text.document import Document
from graphwsd.text.readers import read_documents

METHODS = ("lesk", "lesk-idf", "lesk-original", "lesk-extended")


def passes(work: Callable[[], object]) -> tuple[float, float]:
    """The CPU seconds of the first pass, and of the best of three more. By then NLTK holds every
    synset of this input in memory."""
    seconds = []
    for _ in range(4):
        began = time.process_time()
        work()
        seconds.append(time.process_time() - began)
    return seconds[0], min(seconds[1:])


def main() -> None:
    data = datasets.all_words()
    os.environ["NLTK_DATA"] = str(datasets.nltk_data())
    from benchmarks import lesk_nltk

    instances = lesk_nltk.instances(data)
    lesk_nltk.answers(instances[:1])  # the start-up: it loads WordNet's index
    process = run(sys.executable, "-m", "benchmarks.lesk_nltk", data, repeat=2)
    theirs = process.seconds, *passes(partial(lesk_nltk.answers, instances))
    documents = [Document(each.name, list(each.sentences)) for each in read_documents(data)]

    def row(method: str) -> tuple[str, ...]:
        wsd = Disambiguator(method)
        wsd.annotate(next(wsd.blocks([Document("", list(documents[0].sentences)[:1])])))
        inside = passes(lambda: [f"{word.instance} {word.key}" for word in wsd.stream(documents)])
        command = ("disambiguate", "-m", method, "-i", data, "--format", "keys")
        ours = run(GRAPHWSD, *command, repeat=3).seconds, *inside
        return f"`{method}`", *(f"{a:.2f} ({b / a:.1f})" for a, b in zip(ours, theirs, strict=True))

    table(
        ("`ALL` to keys: seconds (times faster)", "Whole process", "Without start-up", "Again"),
        [("NLTK", *(f"{seconds:.2f}" for seconds in theirs)), *map(row, METHODS)],
    )


if __name__ == "__main__":
    main()
