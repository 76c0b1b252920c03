"""The sentence graph of Navigli and Lapata (2010)."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise
from typing import TYPE_CHECKING, Any, Self

import numpy as np

from graphwsd.base.arrays import Bools, Floats, Ints, distinct
from graphwsd.base.errors import UsageError, unknown
from graphwsd.graph import export
from graphwsd.graph.network import Network, Step
from graphwsd.graph.paths import Ends, PathFinder
from graphwsd.lexicon import Lexicon, Synset

if TYPE_CHECKING:
    import networkx
    from igraph import Graph

LENGTH = 6
BUDGET = 2_000_000
NODES = ("paths", "all")  #: what the graph of an interpretation can keep


@dataclass(frozen=True, eq=False, repr=False)
class SentenceGraph:
    """The part of the network that joins the senses of a sentence's words.

    It has all simple paths of at most `length` edges between senses of different words, with no
    other of those senses inside a path. It is undirected, and has every candidate, also the
    isolated ones. `sentence_graphs` makes them, and a graph measure gets one. Nodes are numbered
    from 0, the candidates first.

    Attributes:
        lexicon: The wordnet.
        network: What it was cut from.
        senses: The nodes of each word, such as `bank.n`, in sense order.
        synsets: Each node's number in the lexicon.
        routes: `routes[n - 1]` has a row of nodes for each path of `n` edges.
        kept_edges: The `edges` of an interpretation that keeps more than its paths.
    """

    lexicon: Lexicon
    network: Network
    senses: Mapping[str, list[int]]
    synsets: Ints
    routes: Sequence[Ints]
    kept_edges: Ints | None = None

    @classmethod
    def of(
        cls,
        lexicon: Lexicon,
        finder: PathFinder,
        words: Mapping[str, Ints],
        length: int = LENGTH,
        budget: int = BUDGET,
    ) -> Self:
        """Cut the graph of some words out of a network.

        Args:
            lexicon: The wordnet.
            finder: What searches its network for paths.
            words: The numbers of each word's candidate synsets.
            length: The most edges in a path.
            budget: The most steps to spend. If longer paths would take more, they are left out.

        Returns:
            The graph.
        """
        ends = Ends.of(list(words.values()))
        paths = list(finder.paths(ends, length, budget))
        inside = np.zeros(len(lexicon), bool)
        for rows in paths:
            inside[rows[:, 1:-1]] = True
        synsets = np.concatenate([ends.synsets, inside.nonzero()[0]])
        node = np.empty(len(lexicon), np.int32)
        node[synsets] = np.arange(len(synsets))
        senses = dict(zip(words, ends.senses, strict=True))
        return cls(lexicon, finder.network, senses, synsets, [node.take(rows) for rows in paths])

    def __len__(self) -> int:
        """The number of nodes."""
        return len(self.synsets)

    def __repr__(self) -> str:
        size = f"{len(self):,} nodes, {len(self.edges):,} edges"
        return f"<SentenceGraph of {' '.join(self.senses)}: {size}>"

    @property
    def length(self) -> int:
        """It has every path of up to this many edges."""
        return len(self.routes)

    @cached_property
    def candidates(self) -> range:
        """The nodes that are senses of the words."""
        return range(len({node for nodes in self.senses.values() for node in nodes}))

    @cached_property
    def edges(self) -> Ints:
        """Two nodes a row, the lesser first, in ascending order."""
        rows = self.routes if self.kept_edges is None else [self.kept_edges]
        return np.column_stack(np.divmod(distinct(*map(self.edge_keys, rows)), len(self)))

    @cached_property
    def weights(self) -> Floats:
        """The weight of each of `edges`. WordNet's own edges weigh 1."""
        found = self.network.weight[self.network.places(self.synsets, self.edges)]
        return found.astype(float).round(6)

    def edge_keys(self, rows: Ints) -> Ints:
        """Number the edges along some paths.

        Args:
            rows: A row of nodes for each path.

        Returns:
            A number for each step, which rises as the rows of `edges` do.
        """
        here, there = rows[:, :-1], rows[:, 1:]
        keys: Ints = np.minimum(here, there) * np.int64(len(self)) + np.maximum(here, there)
        return keys

    @cached_property
    def degrees(self) -> Ints:
        """The number of each node's edges."""
        return np.bincount(self.edges.ravel(), minlength=len(self))

    @cached_property
    def connected(self) -> Bools:
        """The nodes on a path. A synset that two words share is a path without edges."""
        mentions = np.array([node for nodes in self.senses.values() for node in nodes], int)
        return (self.degrees > 0) | (np.bincount(mentions, minlength=len(self)) > 1)

    @cached_property
    def ids(self) -> list[str]:
        """Each node's synset id, by which the exports name it."""
        return [self.lexicon.synset_ids[synset] for synset in self.synsets.tolist()]

    @cached_property
    def nodes(self) -> dict[int, int]:
        """The node of each synset, by its number in the lexicon."""
        return {synset: node for node, synset in enumerate(self.synsets.tolist())}

    def node(self, sense: int | str) -> int:
        """Find a sense in the graph, and raise `GraphwsdError` if it is not there.

        Args:
            sense: A node, a sense key, a synset's name or an id.

        Returns:
            Its node.
        """
        node = self.nodes.get(self.lexicon.synset(sense).index) if isinstance(sense, str) else sense
        if node is None or not 0 <= node < len(self):
            raise UsageError(f"{sense!r} is not in the graph of {' '.join(self.senses)}.")
        return node

    def synset(self, node: int) -> Synset:
        """Look up what a node stands for.

        Args:
            node: Its number.

        Returns:
            The synset.
        """
        return Synset(self.lexicon, int(self.synsets[node]))

    def node_paths(self, source: int | str, target: int | str | None = None) -> list[list[int]]:
        """List the paths from one candidate.

        Args:
            source: A candidate, as its node, sense key, synset name or id.
            target: Another one. By default any.

        Returns:
            Each path's nodes. The shortest come first, and of equally long ones those that pass the
            least general synsets.
        """
        source = self.node(source)
        target = None if target is None else self.node(target)
        shared = sum(source in nodes for nodes in self.senses.values()) > 1
        found = [[source]] if shared and target in (None, source) else []
        for rows in self.routes:
            own = np.concatenate([rows[rows[:, 0] == source], rows[rows[:, -1] == source, ::-1]])
            own = own if target is None else own[own[:, -1] == target]
            crowding = self.degrees[own[:, 1:-1]].prod(axis=1, dtype=float)
            found += own[np.lexsort((*own.T[::-1], crowding))].tolist()
        return found

    def paths(self, source: int | str, target: int | str | None = None) -> list[list[Step]]:
        """List the paths of `node_paths`, with the relation of each edge.

        Args:
            source: A candidate, as its node, sense key, synset name or id.
            target: Another one. By default any.

        Returns:
            Each path's steps.
        """
        return [self.steps(path) for path in self.node_paths(source, target)]

    def steps(self, path: Sequence[int]) -> list[Step]:
        """Look up the edges along a path.

        Args:
            path: Its nodes.

        Returns:
            A step for each edge, with its relation and direction.
        """
        return [self.network.step(*pair) for pair in pairwise(self.synsets[list(path)].tolist())]

    def interpretation(
        self, senses: Mapping[str, int | str] | Iterable[int | str], nodes: str = "paths"
    ) -> Self:
        """Cut out the graph of one sense for each word.

        Args:
            senses: The chosen senses, as a list or by word.
            nodes: With `"paths"` it keeps those senses and the paths between them. With `"all"` it
                loses only the other senses and their edges.

        Returns:
            The smaller graph, with its nodes numbered anew.
        """
        if nodes not in NODES:
            raise unknown("nodes", nodes, NODES)
        if isinstance(senses, Mapping):
            chosen = {word: [self.node(sense)] for word, sense in senses.items()}
        else:
            given = set(map(self.node, senses))
            chosen = {word: [n for n in own if n in given] for word, own in self.senses.items()}
        ends = list(dict.fromkeys(node for own in chosen.values() for node in own))
        is_end, inside = np.zeros((2, len(self)), bool)
        is_end[ends] = True
        routes = [rows[is_end[rows[:, 0]] & is_end[rows[:, -1]]] for rows in self.routes]
        for rows in routes:
            inside[rows[:, 1:-1]] = True
        inside[len(self.candidates) :] |= nodes == "all"
        kept = np.concatenate([np.array(ends, int), inside.nonzero()[0]])
        node = np.empty(len(self), np.int32)
        node[kept] = np.arange(len(kept))
        edges = (
            node[self.edges[(is_end | inside)[self.edges].all(axis=1)]] if nodes == "all" else None
        )
        return replace(
            self,
            senses={word: node[old].tolist() for word, old in chosen.items() if old},
            synsets=self.synsets[kept],
            routes=[node[rows] for rows in routes],
            kept_edges=edges,
        )

    @cached_property
    def igraph(self) -> Graph:
        """The bare nodes and edges, for computing. Measures share it, so leave it unchanged."""
        from igraph import Graph

        return Graph(len(self), zip(*self.edges.T.tolist(), strict=True))

    def to_igraph(self) -> Graph:
        """Copy the graph to igraph.

        Returns:
            A graph whose vertices have `name` (the id), `synset`, `definition` and `words`, and
            whose edges have `relation`, `subject` (the id that the relation leaves) and `weight`.
        """
        return export.to_igraph(self)

    def to_networkx(self) -> networkx.Graph[Any]:
        """Copy the graph to networkx.

        Returns:
            The same as `to_igraph` gives, with ids as nodes.
        """
        return export.to_networkx(self)

    def to_graphml(self) -> str:
        """Write the graph as GraphML.

        Returns:
            The document, with what `to_networkx` gives.
        """
        return export.graphml(self.to_networkx())
