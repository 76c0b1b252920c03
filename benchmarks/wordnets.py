"""Other wordnets against WordNet 3.0, on the instances of ALL whose gold keys they have.

    python -m benchmarks.wordnets [-m ppr,hybrid] [PATH ...]

Without a path it takes the Open English WordNet. Each is set up as the index `benchmark-NAME`.
"""

import argparse
import re
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks import datasets
from benchmarks.timing import table
from graphwsd.base.progress import note
from graphwsd.evaluation import evaluate
from graphwsd.indexes import set_up
from graphwsd.loaders.sources import carried_over
from graphwsd.text.gold import find_gold, read_corpus
from graphwsd.text.keys import read_keys


def compared(source: Path, methods: list[str]) -> Iterator[tuple[object, ...]]:
    lexicon = set_up("benchmark-" + re.sub(r"[^\w.-]", "", source.name, flags=re.ASCII), source)
    note(carried_over(lexicon))
    data = datasets.all_words()
    surviving = [id for document in read_corpus(data, lexicon) for id in document.gold]
    keys = read_keys(find_gold(data))
    with TemporaryDirectory() as scratch:
        gold = Path(scratch, "gold.txt")
        gold.write_text("".join(f"{id} {' '.join(keys[id])}\n" for id in surviving), "utf-8")
        both = [evaluate(data, methods, gold=gold, lexicon=each) for each in (lexicon, None)]
    for method in ("first-sense", *methods):
        other, princeton = (each.row(method)["f1"] for each in both)
        scores = (f"{other:.1f}", f"{princeton:.1f}", f"{other - princeton:+.1f}")
        yield lexicon.meta["title"], f"{len(surviving):,}", f"`{method}`", *scores


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sources", nargs="*", type=Path, metavar="PATH")
    parser.add_argument("-m", "--methods", default="ppr")
    arguments = parser.parse_args()
    sources = arguments.sources or [datasets.data() / "oewn"]
    table(
        ("Wordnet", "Instances", "Method", "F1", "F1 of WordNet 3.0", "Difference"),
        (row for source in sources for row in compared(source, arguments.methods.split(","))),
    )


if __name__ == "__main__":
    main()
