"""How often a search finds the best score, on sentences small enough to enumerate.

The sentences have more interpretations than a search takes steps, so none is won by trying all.
"""

from itertools import islice
from math import isclose, prod

from benchmarks.datasets import all_words
from benchmarks.timing import table
from graphwsd import SentenceGraph, read_sentence_graphs
from graphwsd.graph.interpretations import COMPILED, EXHAUSTIVE, SEARCHES, best_interpretations
from graphwsd.methods.registry import method_class

SENTENCES, MOST, SEEDS = 100, 50_000, range(3)


def interpretations(graph: SentenceGraph) -> int:
    return prod(int(graph.connected[nodes].sum()) or 1 for nodes in graph.senses.values())


def main() -> None:
    small = (
        g for g in read_sentence_graphs(all_words()) if EXHAUSTIVE < interpretations(g) <= MOST
    )
    graphs = list(islice(small, SENTENCES))
    rows = []
    for measure in COMPILED:
        steps = method_class(measure.__name__).options()["steps"].default
        best = [best_interpretations(graph, measure, exhaustive=MOST).scores[0] for graph in graphs]
        rows.append([f"`{measure.__name__}`", steps])
        for search in SEARCHES:
            found = sum(
                isclose(
                    best_interpretations(g, measure, search=search, steps=steps, seed=s).scores[0],
                    b,
                )
                for g, b in zip(graphs, best, strict=True)
                for s in SEEDS
            )
            rows[-1].append(f"{found / len(graphs) / len(SEEDS):.1%}")
    table(["Measure", "Steps", *SEARCHES], rows)
    print(f"{len(graphs)} sentences of ALL with {EXHAUSTIVE + 1:,} to {MOST:,} interpretations")


if __name__ == "__main__":
    main()
