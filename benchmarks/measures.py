"""The accuracy of every graph measure, in both protocols, on ALL and on a sample of SemCor."""

from dataclasses import replace
from pathlib import Path

import numpy as np

from benchmarks.datasets import all_words, corpus
from benchmarks.timing import table
from graphwsd.evaluation import Evaluation, evaluate
from graphwsd.methods.base import Method, Scores
from graphwsd.methods.choice import choose
from graphwsd.methods.problem import Problem
from graphwsd.methods.registry import method_class

MEASURES = (
    *("degree", "pagerank", "personalised-pagerank", "hits", "kpp", "betweenness", "max-flow"),
    *("compactness", "entropy", "density"),
)
SEMCOR_SAMPLE = 6


def backing_off(name: str) -> type[Method]:
    """The method with the prior, for a run without it. The two protocols then share each graph and
    each measure's values, where `--sweep prior=no,yes` would compute them twice."""
    kind = method_class(name)

    def score(self: Method, problem: Problem) -> Scores:
        scores = kind.score(replace(self, prior=True), problem)
        values = np.zeros(len(problem.sense))
        values[choose(problem, scores, prior=True).best] = 1
        return Scores(values)

    return type(f"{name} with back-off", (kind,), {"score": score})


def evaluated(data: Path, sample: int | None = None) -> Evaluation:
    methods = [*MEASURES, *map(backing_off, MEASURES)]
    return evaluate(data, methods, sample=sample, prior=False, by=())


def f1(evaluation: Evaluation, method: str) -> str:
    row = evaluation.row(method)
    return f"{row['f1']:.1f} ({row['f1_low']:.1f}–{row['f1_high']:.1f})"


def main() -> None:
    runs = {"ALL": evaluated(all_words()), "SemCor": evaluated(corpus("semcor"), SEMCOR_SAMPLE)}
    header = [f"{data}, {protocol}" for data in runs for protocol in ("no prior", "back-off")]
    columns = {name: (name, f"{name} with back-off") for name in MEASURES}
    columns["`random`, `first-sense`"] = ("random", "first-sense")
    table(
        ["Method", *header, "CPU seconds on ALL"],
        (
            [
                f"`{name}`" if name in MEASURES else name,
                *(f1(run, method) for run in runs.values() for method in methods),
                f"{runs['ALL'].row(methods[0])['seconds']:.1f}",
            ]
            for name, methods in columns.items()
        ),
    )
    print(", ".join(f"{data}: {run.row('random')['instances']:,}" for data, run in runs.items()))


if __name__ == "__main__":
    main()
