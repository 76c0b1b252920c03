"""The accuracy of every graph measure: at its defaults, and on four networks.

    GRAPHWSD_DATA=... python -m benchmarks.measures [FIGURE.svg [JOBS]]

On each network a measure has the path length that SemCor chooses. The length rises from 2 until
F1 on the sample stops rising, a graph exceeds the budget, or it is the `longest` that is tried.
"""

import os
import sys
from collections.abc import Iterator, Sequence
from dataclasses import make_dataclass, replace
from pathlib import Path

import numpy as np

from benchmarks import datasets
from benchmarks.timing import table
from graphwsd import GraphwsdError, SentenceGraph
from graphwsd.evaluation import Evaluation, evaluate
from graphwsd.graph.sentence import BUDGET, LENGTH
from graphwsd.methods.base import Method, Scores, option
from graphwsd.methods.choice import choose
from graphwsd.methods.problem import Problem
from graphwsd.methods.registry import method_class
from graphwsd.output import svg
from graphwsd.output.markup import tag

LOCAL = ("degree", "pagerank", "personalised-pagerank", "hits", "kpp", "betweenness", "max-flow")
GLOBAL = ("compactness", "entropy", "density")
MEASURES = (*LOCAL, *(name + nodes for name in GLOBAL for nodes in ("", " nodes=all")))
SLOWEST = "compactness nodes=all"  # each step finds all distances in nearly the whole graph
AT_DEFAULTS = tuple(name for name in MEASURES if name != SLOWEST)
SEMCOR_SAMPLE = 3

Row = dict[str, object]


def networks() -> dict[str, dict[str, object]]:
    return {
        "WordNet": {"relations": "wordnet"},
        "With gloss links": {"relations": "wordnet,gloss"},
        "With usage edges": {"relations": "wordnet,usage"},
        "With SyntagNet": {"edges": datasets.data() / "syntagnet" / "collocations.yaml"},
    }


def measure(name: str) -> type[Method]:
    """The class of one of `MEASURES`, under that name."""
    method, _, nodes = name.partition(" nodes=")
    fields = [("nodes", str, option(nodes, ""))] if nodes else []
    return make_dataclass(name, fields, bases=(method_class(method),), kw_only=True)


def backing_off(name: str) -> type[Method]:
    """The method with the prior, for a run without it. The two protocols then share each graph and
    each measure's values, where `--sweep prior=no,yes` would compute them twice."""
    kind = measure(name)

    def score(self: Method, problem: Problem) -> Scores:
        scores = kind.score(replace(self, prior=True), problem)
        values = np.zeros(len(problem.sense))
        values[choose(problem, scores, prior=True).best] = 1
        return Scores(values)

    return type(f"{name} with back-off", (kind,), {"score": score})


def fewest_edges(graph: SentenceGraph) -> np.ndarray:
    """The opposite of `degree`, among the senses that are on a path."""
    return graph.connected / (1 + graph.degrees)


def f1(evaluation: Evaluation, method: str) -> str:
    row = evaluation.row(method)
    return f"{row['f1']:.1f} ({row['f1_low']:.1f}–{row['f1_high']:.1f})"


def default_rows(run: Evaluation) -> Iterator[list[str]]:
    ambiguous = np.array([*run.instances.gold])[run.instances.polysemy > 1]
    for name in (*AT_DEFAULTS, "random"):
        keys, others = run.answers[name].keys, (run.answers[x] for x in ("degree", "fewest_edges"))
        alike = (np.mean([keys[id] == other.keys[id] for id in ambiguous]) for other in others)
        with_prior = "first-sense" if name == "random" else f"{name} with back-off"
        figures = [f1(run, name), f1(run, with_prior), *(f"{share:.0%}" for share in alike)]
        yield [f"`{name}`", *figures, f"{run.row(name)['seconds']:.0f}"]


def scored(data: Path, names: Sequence[str], **settings: object) -> dict[str, Row]:
    run = evaluate(data, [*map(measure, names)], prior=False, by=(), **settings)
    return {name: run.row(name) for name in names}


def longest(name: str, network: str) -> int:
    """The longest paths that are tried. `degree` lists no paths, and so can afford any."""
    if name == SLOWEST:
        return 4 if network == "WordNet" else 2
    return LENGTH if network == "WordNet" or name == "degree" else 4


def chosen_lengths(network: str, **settings: object) -> dict[str, int]:
    best, rising = dict.fromkeys(MEASURES, (0, 0)), MEASURES
    settings["sample"] = SEMCOR_SAMPLE
    for length in range(2, LENGTH + 1):
        if not (rising := [name for name in rising if length <= longest(name, network)]):
            break
        try:
            rows = scored(datasets.corpus("semcor"), rising, length=length, **settings)
        except GraphwsdError as error:  # past the budget, which does not hold `degree`
            print(error, file=sys.stderr)
            if "degree" not in rising:
                break
            rows = scored(datasets.corpus("semcor"), ["degree"], length=length, **settings)
        rising = [name for name in rows if rows[name]["f1"] > best[name][0]]
        best |= {name: (rows[name]["f1"], length) for name in rising}
        print(f"{network}, {length}:", {name: rows[name]["f1"] for name in rows}, file=sys.stderr)
    return {name: length for name, (_, length) in best.items()}


def at_chosen_lengths(network: str, defaults: Evaluation, **settings: object) -> dict[str, Row]:
    """Each measure's row on ALL. `defaults` has some of them already."""
    lengths, rows = chosen_lengths(network, **settings), {}
    for length in set(lengths.values()):
        names = [name for name in MEASURES if lengths[name] == length]
        if (network, length) == ("WordNet", LENGTH):
            found = {name: defaults.row(name) for name in names}
        else:  # ALL has longer sentences than the sample
            found = scored(
                datasets.all_words(), names, length=length, budget=9 * BUDGET, **settings
            )
        rows |= {name: row | {"length": length} for name, row in found.items()}
    return rows


def figure(columns: dict[str, dict[str, Row]], baselines: dict[str, float]) -> str:
    """A line for each measure, with a dot for each network."""
    left, right, top, step = 160, 620, 36, 26
    bottom = top + step * len(MEASURES)
    values = [row["f1"] for rows in columns.values() for row in rows.values()]
    x = svg.Scale.over([*values, *baselines.values()], left, right)
    shapes = svg.x_axis(x, top, bottom, "F1 on ALL without the prior: the share of senses right, %")
    for name, value in baselines.items():
        shapes.append(
            svg.line(x(value), top - 6, x(value), bottom, svg.MUTED, stroke_dasharray="4")
        )
        shapes.append(svg.label(x(value), top - 16, name, "middle", fill=svg.MUTED))
    for at, name in enumerate(MEASURES):
        y = top + step * (at + 0.5)
        shapes += [svg.label(left - 12, y, name, "end"), svg.line(left, y, right, y)]
        for number, rows in enumerate(columns.values()):
            place = {"cx": x(rows[name]["f1"]), "cy": y + 3 * number - 4.5}
            shapes.append(tag("circle", **place, r=4, fill=svg.colour(number)))
    shapes += svg.legend(right + 20, top + 12, columns)
    return svg.picture(right + 150, bottom + 52, shapes, title="Graph measures on four networks")


def main(picture: str = "measures.svg", jobs: str = str(os.cpu_count())) -> None:
    methods = [*map(measure, AT_DEFAULTS), *map(backing_off, AT_DEFAULTS), fewest_edges]
    run = evaluate(datasets.all_words(), methods, prior=False, by=(), jobs=int(jobs))
    header = ["No prior", "Back-off", "Answers as `degree`", "As the fewest edges", "CPU seconds"]
    table(["Method", *header], default_rows(run))
    columns = {
        name: at_chosen_lengths(name, run, jobs=int(jobs), **own)
        for name, own in networks().items()
    }
    table(
        ["F1 (length)", *columns],
        (
            [
                f"`{name}`",
                *("{f1:.1f} ({length})".format(**rows[name]) for rows in columns.values()),
            ]
            for name in MEASURES
        ),
    )
    baselines = {name: run.row(name)["f1"] for name in ("random", "first-sense")}
    Path(picture).write_text(figure(columns, baselines) + "\n", "utf-8")


if __name__ == "__main__":
    main(*sys.argv[1:])
