"""Global measures: each takes the graph of one interpretation and gives one number.

They are those of Navigli and Lapata (2010). Below, `n` is the number of nodes. A graph of one node,
in which all the words share a synset, scores 1.
"""

from collections.abc import Callable
from dataclasses import dataclass
from decimal import Decimal
from functools import cached_property
from math import prod
from typing import TYPE_CHECKING, NamedTuple, Self

import numpy as np

from graphwsd.base.arrays import Floats, Ints, distinct, owners, starts
from graphwsd.base.errors import unknown
from graphwsd.graph.sentence import NODES, SentenceGraph
from graphwsd.lexicon import Synset

if TYPE_CHECKING:
    from graphwsd.graph.kernels.search import Tables

SEARCHES = ("annealing", "genetic")
STEPS = 3000
EXHAUSTIVE = 4000
WORK = 4_000_000_000  #: the edges that one search may visit: a few seconds' worth


def compactness(graph: SentenceGraph) -> float:
    """How short the distances are: their sum over ordered pairs, scaled so that a complete graph
    has 1 and a graph without edges 0. Nodes out of each other's reach are `n` edges apart."""
    return _measured(compactness, graph)


def entropy(graph: SentenceGraph) -> float:
    """How evenly the edges are spread: the entropy of `degree / (2 edges)`, divided by `log n`."""
    return _measured(entropy, graph)


def density(graph: SentenceGraph) -> float:
    """The share of the pairs of nodes that have an edge."""
    return _measured(density, graph)


WholeMeasure = Callable[[SentenceGraph], float]
COMPILED: tuple[WholeMeasure, ...] = (compactness, entropy, density)  # as `search` numbers them


def _measured(measure: WholeMeasure, graph: SentenceGraph) -> float:
    from graphwsd.graph.kernels import search

    return search.measure(COMPILED.index(measure), len(graph), graph.edges.astype(np.int32))


class Interpretation(NamedTuple):
    score: float
    senses: dict[str, Synset]  #: of each word that has a sense on a path


@dataclass(frozen=True, eq=False, repr=False)
class Search:
    """The interpretations that a search has scored, best first."""

    graph: SentenceGraph
    search: str  #: `exhaustive`, `annealing` or `genetic`
    total: int  #: how many interpretations there are
    words: list[str]  #: those that have a sense on a path
    nodes: Ints  #: a row for each interpretation, a column for each of `words`
    scores: Floats
    count: int = 5  #: how many `best` lists
    shortened: bool = False  #: whether it took fewer steps than were asked for, to end in time

    @classmethod
    def empty(cls, graph: SentenceGraph) -> Self:
        return cls(graph, "exhaustive", 0, [], np.empty((0, 0), int), np.empty(0))

    def __repr__(self) -> str:
        total = f"{Decimal(self.total):,.9g}"  # a document's has thousands of digits
        return f"<Search {self.search}: {self.tried:,} of {total} interpretations>"

    @property
    def tried(self) -> int:
        return len(self.scores)

    @cached_property
    def best(self) -> list[Interpretation]:
        rows = zip(self.scores[: self.count].tolist(), self.nodes, strict=False)
        return [
            Interpretation(score, dict(zip(self.words, map(self.graph.synset, nodes), strict=True)))
            for score, nodes in rows
        ]


def best_interpretations(
    graph: SentenceGraph,
    measure: WholeMeasure,
    count: int = 5,
    *,
    nodes: str = NODES[0],
    search: str = SEARCHES[0],
    steps: int = STEPS,
    exhaustive: int = EXHAUSTIVE,
    seed: int = 0,
) -> Search:
    """Score the ways to give each word one of its senses that are on a path: all of them if they
    are at most `exhaustive`, or else the `steps` of them that `search` finds. `nodes` says
    what the graph of each keeps, as in `SentenceGraph.interpretation`."""
    from graphwsd.graph.kernels import search as searches

    if search not in SEARCHES:
        raise unknown("search", search, SEARCHES)
    if nodes not in NODES:
        raise unknown("nodes", nodes, NODES)
    on_paths = ((w, [n for n in own if graph.connected[n]]) for w, own in graph.senses.items())
    options = {word: own for word, own in on_paths if own}
    if not options:
        return Search.empty(graph)
    start = starts([len(own) for own in options.values()])
    node = np.concatenate(list(options.values()))
    total = prod(map(len, options.values()))
    random = np.random.default_rng(seed % 2**64)

    typical = node[start[:-1] + random.integers(np.diff(start))]
    scorer: Tables | Callable[[Ints], float]
    if measure in COMPILED:
        scorer = _tables(graph, COMPILED.index(measure), nodes == "all")
        size, edges = searches.cut(scorer, typical)
        work = edges * (10 + (size // 8 if measure is compactness else 0))
    else:
        work = 10 * sum(rows.size for rows in graph.routes)

        def scorer(chosen: Ints) -> float:
            senses = dict(zip(options, chosen.tolist(), strict=True))
            return measure(graph.interpretation(senses, nodes))

    affordable = max(WORK // (work + 100 * len(options)), 1)
    if total <= max(min(exhaustive, affordable), 1):
        search, steps = "exhaustive", total
    rows = min(steps, total, affordable)
    code = random.integers(2**63, size=len(node))
    choices, scores = np.empty((rows, len(options)), np.int32), np.empty(rows)
    log = searches.Log(start, owners(start), node, code, choices, scores)
    run = getattr(searches, search)
    tried = (run if measure in COMPILED else getattr(run, "py_func", run))(scorer, log, random)
    order = np.argsort(-scores[:tried], kind="stable")
    found = (list(options), node[choices[order]], scores[order])
    return Search(graph, search, total, *found, count, shortened=rows < min(steps, total))


def _tables(graph: SentenceGraph, kind: int, keeps_all: bool) -> "Tables":
    from graphwsd.graph.kernels.search import Tables

    ends, span = len(graph.candidates), len(graph) ** 2
    routes = [rows[:0] if keeps_all else rows for rows in graph.routes]
    pairs = [rows[:, :1] * np.int64(ends) + rows[:, -1:] for rows in routes]
    links = distinct(*pairs)
    keys = (
        links.searchsorted(pair) * span + graph.edge_keys(rows)
        for pair, rows in zip(pairs, routes, strict=True)
    )
    link, edge = np.divmod(distinct(*keys), span)
    one_end, other_end = np.divmod(links, ends)
    columns = {
        "link_start": one_end.searchsorted(np.arange(ends + 1)),
        "other_end": other_end,
        "edge_start": link.searchsorted(np.arange(len(links) + 1)),
        "link_edges": graph.edge_keys(graph.edges).ravel().searchsorted(edge),
        "edges": graph.edges,
    }
    nodes, edges = len(graph) + 1, len(graph.edges) + 1
    return Tables(
        kind,
        keeps_all,
        **{name: column.astype(np.uint32) for name, column in columns.items()},
        place=np.zeros(nodes, np.int32),
        taken=np.zeros(edges, np.int8),
        nodes=np.empty(nodes, np.uint32),
        found=np.empty(edges, np.uint32),
        subgraph=np.empty((edges, 2), np.int32),
    )
