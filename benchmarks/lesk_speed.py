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


def warm(work: Callable[[], object]) -> float:
    """CPU seconds: the best of three, after a run that has filled every cache."""
    seconds = []
    for _ in range(4):
        began = time.process_time()
        work()
        seconds.append(time.process_time() - began)
    return min(seconds[1:])


def main() -> None:
    data = datasets.all_words()
    os.environ["NLTK_DATA"] = str(datasets.nltk_data())
    from benchmarks import lesk_nltk

    nltk_process = run(sys.executable, "-m", "benchmarks.lesk_nltk", data, repeat=2).seconds
    nltk_warm = warm(partial(lesk_nltk.answers, lesk_nltk.instances(data)))
    documents = [Document(each.name, list(each.sentences)) for each in read_documents(data)]

    def row(method: str) -> tuple[str, ...]:
        wsd = Disambiguator(method)
        own = warm(lambda: [f"{word.instance} {word.key}" for word in wsd.stream(documents)])
        command = ("disambiguate", "-m", method, "-i", data, "--format", "keys")
        process = run(GRAPHWSD, *command, repeat=3).seconds
        ratios = f"{nltk_process / process:.1f}", f"{nltk_warm / own:.1f}"
        return f"`{method}`", f"{process:.2f}", ratios[0], f"{own:.3f}", ratios[1]

    table(
        ("`ALL` to keys", "Whole process, s", "Times faster", "Warm, CPU s", "Times faster"),
        [("NLTK", f"{nltk_process:.2f}", "", f"{nltk_warm:.3f}", ""), *map(row, METHODS)],
    )


if __name__ == "__main__":
    main()
