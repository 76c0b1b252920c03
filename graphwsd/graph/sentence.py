"""The sentence graph of Navigli and Lapata (2010)."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise
from typing import TYPE_CHECKING, Any, Self

import numpy as np

from graphwsd.base.arrays import Bools, Ints, distinct
from graphwsd.base.errors import UsageError
from graphwsd.graph import export
from graphwsd.graph.network import Network, Step
from graphwsd.graph.paths import Ends, PathFinder
from graphwsd.lexicon import Lexicon, Synset

if TYPE_CHECKING:
    import networkx
    from igraph import Graph

LENGTH = 6
BUDGET = 2_000_000


@dataclass(frozen=True, eq=False, repr=False)
class SentenceGraph:
    """All simple paths of at most `length` edges between senses of different words, with no other
    of those senses inside a path. It is undirected, and has every candidate, also the isolated.

    Nodes are numbered from 0, the candidates first. Where a method asks for a node, its sense key,
    synset name or id will do as well.
    """

    lexicon: Lexicon
    network: Network  #: what it was cut from
    senses: Mapping[str, list[int]]  #: the nodes of each word, such as `bank.n`, in sense order
    synsets: Ints  #: each node's number in the lexicon
    routes: Sequence[Ints]  #: `routes[n - 1]` has a row of nodes for each path of `n` edges

    @classmethod
    def of(
        cls,
        lexicon: Lexicon,
        finder: PathFinder,
        words: Mapping[str, Ints],
        length: int = LENGTH,
        budget: int = BUDGET,
    ) -> Self:
        """The graph of words with their candidate synsets. Its `length` is less than was asked for
        if longer paths would take more than `budget` steps to find."""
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
        return np.column_stack(np.divmod(distinct(*map(self.edge_keys, self.routes)), len(self)))

    def edge_keys(self, rows: Ints) -> Ints:
        """A number for each edge along these rows of nodes, which rises as `edges` does."""
        here, there = rows[:, :-1], rows[:, 1:]
        keys: Ints = np.minimum(here, there) * np.int64(len(self)) + np.maximum(here, there)
        return keys

    @cached_property
    def degrees(self) -> Ints:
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
        node = self.nodes.get(self.lexicon.synset(sense).index) if isinstance(sense, str) else sense
        if node is None or not 0 <= node < len(self):
            raise UsageError(f"{sense!r} is not in the graph of {' '.join(self.senses)}.")
        return node

    def synset(self, node: int) -> Synset:
        return Synset(self.lexicon, int(self.synsets[node]))

    def node_paths(self, source: int | str, target: int | str | None = None) -> list[list[int]]:
        """The paths from one candidate to another, or to any, as nodes. Shortest first, and of
        equally long ones that first which passes the least general synsets."""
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
        """The same as `node_paths`, with the relation of each edge."""
        return [self.steps(path) for path in self.node_paths(source, target)]

    def steps(self, path: Sequence[int]) -> list[Step]:
        return [self.network.step(*pair) for pair in pairwise(self.synsets[list(path)].tolist())]

    def interpretation(self, senses: Mapping[str, int | str] | Iterable[int | str]) -> Self:
        """The subgraph of one sense for each word: those senses and the paths between them."""
        if isinstance(senses, Mapping):
            chosen = {word: [self.node(sense)] for word, sense in senses.items()}
        else:
            given = set(map(self.node, senses))
            chosen = {word: [n for n in own if n in given] for word, own in self.senses.items()}
        ends = list(dict.fromkeys(node for nodes in chosen.values() for node in nodes))
        is_end, inside = np.zeros((2, len(self)), bool)
        is_end[ends] = True
        routes = [rows[is_end[rows[:, 0]] & is_end[rows[:, -1]]] for rows in self.routes]
        for rows in routes:
            inside[rows[:, 1:-1]] = True
        kept = np.concatenate([np.array(ends, int), inside.nonzero()[0]])
        node = np.empty(len(self), np.int32)
        node[kept] = np.arange(len(kept))
        return replace(
            self,
            senses={word: node[old].tolist() for word, old in chosen.items() if old},
            synsets=self.synsets[kept],
            routes=[node[rows] for rows in routes],
        )

    @cached_property
    def igraph(self) -> Graph:
        """The bare nodes and edges, for computing. Measures share it, so leave it unchanged."""
        from igraph import Graph

        return Graph(len(self), zip(*self.edges.T.tolist(), strict=True))

    def to_igraph(self) -> Graph:
        """A copy whose vertices have `name` (the id), `synset`, `definition` and `words`, and
        whose edges have `relation`, `subject` (the id that the relation leaves) and `weight`."""
        return export.to_igraph(self)

    def to_networkx(self) -> networkx.Graph[Any]:
        """The same as `to_igraph` gives, with ids as nodes."""
        return export.to_networkx(self)

    def to_graphml(self) -> str:
        """The same as `to_networkx` gives, as a GraphML document."""
        return export.graphml(self.to_networkx())
