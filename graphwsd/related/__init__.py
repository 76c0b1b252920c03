"""How a sense stands in the network, and how two senses are connected. It needs no server."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby, pairwise
from pathlib import Path
from typing import Any, NamedTuple

from graphwsd.base.errors import UsageError
from graphwsd.graph.source import Mirror
from graphwsd.indexes import open_lexicon
from graphwsd.lexicon import Lexicon, Synset
from graphwsd.lexicon.relations import STORED_INVERSE, UPWARD
from graphwsd.loaders.stores import EdgeFiles, open_mirror
from graphwsd.output.markup import Markup
from graphwsd.text.lookup import Lookup

_INVERSE = {stored: name for name, stored in STORED_INVERSE.items()}
_MOST_PATHS = 100  # upward from one synset; WordNet's most is 12


class Hop(NamedTuple):
    """One edge, as it is walked.

    Attributes:
        source: Where it starts.
        relation: The stored relation.
        target: Where it leads.
        forward: False if the stored edge runs from `target` to `source`.
    """

    source: Synset
    relation: str
    target: Synset
    forward: bool = True

    @property
    def name(self) -> str:
        """The relation in this direction, such as `hyponym`."""
        return (
            self.relation
            if self.forward
            else _INVERSE.get(self.relation, f"{self.relation} (from)")
        )


class Relations(NamedTuple):
    """What `find_related` finds.

    Attributes:
        synsets: The one or two that were asked about.
        neighbours: With one synset, each edge at it.
        hypernym_paths: Each way from one of the synsets up to a root.
        common_hypernyms: With two synsets, the lowest that are above both.
        shortest_path: With two synsets, the edges from the first to the second, if they connect.
    """

    synsets: list[Synset]
    neighbours: list[Hop]
    hypernym_paths: list[list[Synset]]
    common_hypernyms: list[Synset]
    shortest_path: list[Hop]

    def rows(self) -> Iterator[dict[str, Any]]:
        """Convert to plain data.

        Returns:
            The rows of `graphwsd related`.
        """

        def row(relation: str, synset: Synset, path: Sequence[Synset] = ()) -> dict[str, Any]:
            about = {"synset": synset.name, "id": synset.id, "definition": synset.definition}
            return {"relation": relation, **about, "path": [each.name for each in path]}

        yield from (row(hop.name, hop.target) for hop in self.neighbours)
        yield from (row("hypernym_path", path[0], path) for path in self.hypernym_paths)
        yield from (row("lowest_common_hypernym", each) for each in self.common_hypernyms)
        if hops := self.shortest_path:
            path = [hops[0].source, *(hop.target for hop in hops)]
            yield row("shortest_path", path[-1], path) | {"relations": [hop.name for hop in hops]}

    def some_neighbours(self, most: int) -> list[Hop]:
        """Choose among many neighbours.

        Args:
            most: How many to keep.

        Returns:
            The first ones of each relation, in their order.
        """
        groups = groupby(self.neighbours, lambda hop: hop.name)
        turns = [turn for _, hops in groups for turn, _ in enumerate(hops)]
        kept = sorted(range(len(turns)), key=turns.__getitem__)[:most]
        return [self.neighbours[at] for at in sorted(kept)]

    def draw(self, path: str | Path | None, format: str = "svg") -> None:
        """Draw them, with the hierarchy in layers.

        Args:
            path: The file to write, or `None` for standard output.
            format: `svg` or `html`.
        """
        from graphwsd.output.diagram import write_diagram

        title = " and ".join(each.name for each in self.synsets)
        write_diagram(self.picture(), title, format, Path(path) if path else None)

    def picture(self) -> Markup:
        """Draw them as `draw` does.

        Returns:
            The text of an SVG file.
        """
        from graphwsd.output.diagram import Arrow, Node, diagram, refuse_too_many

        upward = [
            Hop(a, next(name for name in UPWARD if b in a.related(name)), b)
            for each in self.hypernym_paths
            for a, b in pairwise(each)
        ]
        arrows = [
            Arrow(*((a, b) if forward else (b, a)), relation, relation in _INVERSE)
            for a, relation, b, forward in (*upward, *self.neighbours, *self.shortest_path)
        ]
        synsets: list[Any] = [
            *dict.fromkeys([*self.synsets, *(end for a in arrows for end in a[:2])])
        ]
        refuse_too_many(len(synsets), len(arrows), "Choose fewer with --relations, or list them.")
        stressed = (*self.synsets, *self.common_hypernyms)
        nodes = {s: Node(s.name, s.definition, s in stressed, s.name) for s in synsets}
        return diagram(nodes, arrows, " and ".join(each.name for each in self.synsets))


def find_related(
    sense: str,
    other: str | None = None,
    *,
    lexicon: str | Lexicon | None = None,
    relations: str | Iterable[str] | None = None,
    edges: EdgeFiles = (),
) -> Relations:
    """Find a sense's relations and hypernym paths, or how it is connected to another.

    Args:
        sense: A key, a name or an id, or a word that has just one sense.
        other: A second sense.
        lexicon: An index's name or an open `Lexicon`. By default WordNet 3.0.
        relations: Those to list and to walk. By default all but the gloss links.
        edges: Files of edges to add to the network.

    Returns:
        What was found.

    Example:
        >>> find_related("owl.n.01", "hawk.n.01").common_hypernyms
        [Synset('bird_of_prey.n.01')]
    """
    return related_in(open_mirror(open_lexicon(lexicon), relations, edges), sense, other)


def related_in(mirror: Mirror, sense: str, other: str | None = None) -> Relations:
    """Return what `find_related` does, on a mirror that is open already."""
    synsets = [_synset(mirror.lexicon, each) for each in (sense, other) if each is not None]
    paths = [path for synset in dict.fromkeys(synsets) for path in _paths_up(synset)]
    if len(synsets) == 1:
        return Relations(synsets, _neighbours(mirror, synsets[0]), paths, [], [])
    return Relations(synsets, [], paths, _lowest_common(*synsets), _shortest_path(mirror, *synsets))


def _synset(lexicon: Lexicon, text: str) -> Synset:
    if lexicon.find_synset(text) is not None:
        return lexicon.synset(text)
    synsets = list(dict.fromkeys(sense.synset for sense in Lookup(lexicon).known_senses(text)))
    if len(synsets) > 1:
        listed = "".join(f"\n  {each.name}: {each.definition[:70]}" for each in synsets)
        raise UsageError(f"{text!r} has several senses. Give one of them:{listed}")
    return synsets[0]


def _neighbours(mirror: Mirror, synset: Synset) -> list[Hop]:
    lexicon, hops = mirror.lexicon, dict[tuple[str, Synset], Hop]()
    walked = set(filter(mirror.chosen.in_paths, mirror.relations))
    for edges in (lexicon.edges.only(walked), mirror.added_edges):
        for forward, here, there in (
            (True, edges.source, edges.target),
            (False, edges.target, edges.source),
        ):
            for at in (here == synset.index).nonzero()[0].tolist():
                hop = Hop(
                    synset,
                    edges.relations[edges.relation[at]],
                    Synset(lexicon, int(there[at])),
                    forward,
                )
                # A relation that has no inverse, and runs both ways, is listed once.
                hops.setdefault(
                    (hop.name if hop.relation in _INVERSE else hop.relation, hop.target), hop
                )
    return sorted(
        hops.values(), key=lambda hop: (hop.relation not in UPWARD, hop.name, hop.target.name)
    )


def _paths_up(synset: Synset) -> list[list[Synset]]:
    done, open = list[list[Synset]](), [[synset]]
    while open and len(done) < _MOST_PATHS:
        path = open.pop()
        longer = [[*path, parent] for parent in path[-1].parents() if parent not in path]
        open += longer[::-1]
        done += [path] if len(path) > 1 and not longer else []
    return sorted(done, key=len)


def _lowest_common(a: Synset, b: Synset) -> list[Synset]:
    common = [each for each in (a, *a.ancestors()) if each in (b, *b.ancestors())]
    higher = {above for each in common for above in each.ancestors()}
    return [each for each in common if each not in higher]


def _shortest_path(mirror: Mirror, a: Synset, b: Synset) -> list[Hop]:
    from scipy.sparse import csr_array
    from scipy.sparse.csgraph import breadth_first_order

    network = mirror.path_network
    matrix = csr_array(
        (network.weight, network.neighbours, network.start), (network.size, network.size)
    )
    towards, path = breadth_first_order(matrix, b.index)[1], [a.index]
    while towards[path[-1]] >= 0:
        path.append(int(towards[path[-1]]))
    steps = (network.step(*pair) for pair in pairwise(path))
    return [
        Hop(Synset(a.lexicon, s.source), s.relation, Synset(a.lexicon, s.target), s.forward)
        for s in steps
    ]
