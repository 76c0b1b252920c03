"""Where methods read the network: the protocol, and the mirror's side of it."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Protocol

from graphwsd.base.arrays import Ints, owners, take_rows
from graphwsd.base.storage import cached
from graphwsd.graph.network import Network
from graphwsd.graph.related import Related, related_senses
from graphwsd.lexicon import Edges, Lexicon
from graphwsd.lexicon.relations import GLOSS, WORDNET, ChosenRelations, is_added

if TYPE_CHECKING:
    from igraph import Graph


class EdgeSource(Protocol):
    """The mirror or Neo4j. Words, senses and synsets are numbered as in `lexicon`."""

    @property
    def lexicon(self) -> Lexicon: ...

    @property
    def walked(self) -> frozenset[str]:
        """The relations that the store has and `relations` allows, the added ones included."""

    @property
    def stored(self) -> Sequence[str]:
        """The relations that the store itself has."""

    @property
    def chosen(self) -> ChosenRelations:
        """What `relations` has named and left out."""

    @property
    def mean_degree(self) -> float:
        """The mean number of a synset's neighbours. The default path length depends on it."""

    def candidates(self, words: Ints) -> tuple[Ints, Ints]:
        """Each word's senses, first sense first, as ragged rows `(start, senses)`."""

    def connecting(self, words: Sequence[Ints], length: int) -> Network:
        """A network that has every path of at most `length` edges between synsets of different
        `words`. It may have more. Gloss links are in it only if `relations` names them."""

    def related(self, senses: Ints, weights: Mapping[str, float]) -> Related:
        """The related pairs among `senses`, which are distinct and ascending, and their weights.
        `weights` names relations that are `walked`, or derived ones."""


class Mirror:
    """The lexicon's arrays as an `EdgeSource`, and the whole network for methods that need it.

    `relations` limits which of the lexicon's edges are walked. `extra` edges always count, as
    added edges. Without `gloss_links`, those are walked only in paths, and only if `relations`
    names them.
    """

    def __init__(
        self,
        lexicon: Lexicon,
        relations: str | Iterable[str] | None = None,
        extra: Sequence[Edges] = (),
        *,
        gloss_links: bool = True,
    ) -> None:
        self.stored = present = lexicon.edges.relations
        self.lexicon = lexicon
        self.extra = extra
        self.on_demand: Callable[[], Edges] | None = None  #: makes further added edges
        self.chosen = ChosenRelations.of(relations, present)
        allowed = frozenset(filter(self.chosen.allows, self.chosen.named or present))
        self.relations = allowed if gloss_links else allowed - {GLOSS}

    def candidates(self, words: Ints) -> tuple[Ints, Ints]:
        return take_rows(self.lexicon.sense_start, words)

    def connecting(self, words: Sequence[Ints], length: int) -> Network:
        return self.path_network

    def related(self, senses: Ints, weights: Mapping[str, float]) -> Related:
        return related_senses(self.lexicon, [self.lexicon.edges, self.added_edges], senses, weights)

    @property
    def walked(self) -> frozenset[str]:
        own = self.relations.intersection(self.lexicon.edges.relations)
        return own.union(self.added_edges.relations)

    @property
    def mean_degree(self) -> float:
        return len(self.path_network.neighbours) / len(self.lexicon)

    @cached_property
    def added_edges(self) -> Edges:
        """`given_edges`, and those that are made `on_demand`."""
        made = self.on_demand
        return Edges.joined([self.given_edges, made()]) if made else self.given_edges

    @cached_property
    def given_edges(self) -> Edges:
        """The `extra` edges and the lexicon's added ones."""
        names = set(filter(is_added, self.relations))
        return Edges.joined([*self.extra, *([self.lexicon.edges.only(names)] if names else [])])

    @cached_property
    def path_network(self) -> Network:
        """What sentence graphs are cut from: added edges count, gloss links only if named."""
        return self.with_added(filter(self.chosen.in_paths, self.lexicon.edges.relations))

    @cached_property
    def igraph(self) -> "Graph":
        """The whole of `path_network` as an undirected igraph, whose edges have a `weight`.

        Vertex `n` is the lexicon's synset `n`. It is built once and shared, so leave it unchanged.
        """
        from igraph import Graph

        network = self.path_network
        here = owners(network.start)
        once = here < network.neighbours
        pairs = zip(here[once].tolist(), network.neighbours[once].tolist(), strict=True)
        return Graph(network.size, pairs, edge_attrs={"weight": network.weight[once].tolist()})

    def with_added(self, relations: Iterable[str]) -> Network:
        """The lexicon's own edges of these relations, and the added edges."""
        names = self._own(relations)
        if not len(self.added_edges):
            return self._network(names)
        own = self.lexicon.edges.only(names)
        return Network.of(Edges.joined([own, self.added_edges]), len(self.lexicon))

    def network(self, relations: Iterable[str] = (*WORDNET, GLOSS)) -> Network:
        """The lexicon's own edges of these relations, as far as they are walked."""
        return self._network(self._own(self.relations.intersection(relations)))

    def _network(self, names: list[str]) -> Network:
        def build() -> dict[str, Ints]:
            return Network.of(self.lexicon.edges.only(names), len(self.lexicon))._asdict()

        # The relations' numbering is part of the arrays, and added relations shift it.
        key = f"{self._key(names)} {self.lexicon.edges.relations}"
        return Network(**cached("network", key, build, "graph/network.py"))

    def network_key(self, relations: Iterable[str] = (*WORDNET, GLOSS)) -> str:
        """Names all that `network(relations)` depends on, for keys of caches."""
        return self._key(self._own(self.relations.intersection(relations)))

    def _key(self, names: list[str]) -> str:
        return " ".join([self.lexicon.meta["network_digest"], *names])

    def _own(self, relations: Iterable[str]) -> list[str]:
        present = set(relations).intersection(self.lexicon.edges.relations)
        return sorted(name for name in present if not is_added(name))
