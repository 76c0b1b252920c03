"""The most central synsets of the whole network, or of the part under one synset."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from inspect import signature
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np

from graphwsd.base.arrays import Floats, Ints
from graphwsd.base.errors import GraphwsdError, UsageError, unknown
from graphwsd.base.plugins import described, import_function
from graphwsd.base.progress import bar, note
from graphwsd.graph.centralities import MEASURES, sample_size
from graphwsd.indexes import open_lexicon
from graphwsd.lexicon import Lexicon, Synset
from graphwsd.lexicon.references import part_of_speech
from graphwsd.loaders.stores import open_mirror

if TYPE_CHECKING:
    from igraph import Graph


@dataclass(frozen=True, eq=False)
class Centrality:
    """A score for each synset of a network, as `rank_synsets` returns it.

    Attributes:
        measure: The measure's name.
        lexicon: The wordnet.
        synsets: The numbers in `lexicon` of the synsets that were scored, in ascending order.
        scores: The score of each of `synsets`.
    """

    measure: str
    lexicon: Lexicon
    synsets: Ints
    scores: Floats

    def top(self, count: int = 20, pos: str | None = None) -> list[tuple[Synset, float]]:
        """List the most central synsets.

        Args:
            count: How many to list; 0 lists all.
            pos: List only this part of speech.

        Returns:
            Each synset with its score, the highest first.
        """
        if count < 0:
            raise UsageError("The count must be 0 or more.")
        # Scores that differ only by rounding keep the lexicon's order.
        order = np.argsort(-self.scores.astype(np.float32), kind="stable")
        if pos:
            order = order[self.lexicon.synset_pos[self.synsets[order]] == ord(part_of_speech(pos))]
        order = order[: count or None]
        rows = zip(self.synsets[order].tolist(), self.scores[order].tolist(), strict=True)
        return [(Synset(self.lexicon, synset), score) for synset, score in rows]

    def save(self, name: str | None = None) -> int:
        """Write the scores onto the synsets in Neo4j, in place of earlier ones of that name.

        They are no edit of the network, so `graphwsd pull` gives the same index as before.

        Args:
            name: The scores become the property `centrality_NAME`. By default it is the measure's.

        Returns:
            How many synsets got a score.
        """
        from graphwsd.database.connection import Database
        from graphwsd.database.scores import save_scores

        with Database() as database:
            return save_scores(
                database, self.lexicon, name or self.measure, self.synsets, self.scores
            )


def rank_synsets(
    measure: str | Callable[[Graph], Any] = "pagerank",
    *,
    under: str | Synset | None = None,
    lexicon: str | Lexicon | None = None,
    edits: str | Path | None = None,
    relations: str | Sequence[str] | None = None,
    edges: str | Path | Sequence[str | Path] = (),
    **options: Any,
) -> Centrality:
    """Score every synset by its centrality in the network, with igraph.

    Args:
        measure: `pagerank`, `degree`, `eigenvector`, `hits`, `coreness`, `closeness` or
            `betweenness`. It may also be a function of your own, or `"file.py:function"`, which
            takes an undirected `igraph.Graph` and returns a number for each vertex.
        under: A sense. Only it and its hyponyms and instances at any depth are then scored, on the
            edges among them.
        lexicon: An index's name or an open `Lexicon`. By default WordNet 3.0.
        edits: A file of your own words, senses and edges, as `Disambiguator` takes it.
        relations: The relations that count. By default all but the gloss links and `usage`.
        edges: Files of edges to add to the network.
        **options: The measure's own: `damping` for PageRank, and `cutoff`, `sample` and `seed` for
            closeness and betweenness. Without either of the first two, those measures sample 200
            sources in a network of over 5,000 synsets.

    Returns:
        The scores.

    Example:
        >>> rank_synsets("degree", under="dog.n.01").top(1)
        [(Synset('terrier.n.01'), 25.0)]
    """
    name, function = _measure(measure)
    own = function not in MEASURES.values()
    _check(name, function, options)
    mirror = open_mirror(open_lexicon(lexicon, edits), relations, edges)
    lexicon, graph = mirror.lexicon, mirror.igraph
    under = under.id if isinstance(under, Synset) else under
    synsets = lexicon.synset(under).descendants() if under else np.arange(len(lexicon))
    if under:
        graph = graph.induced_subgraph(synsets.tolist())
    if not graph.ecount() and graph.vcount() > 1:
        raise UsageError("These relations give no edge between these synsets; name others.")
    if not own:
        if _is_estimate(name, graph.vcount(), options):
            note(f"The {name} is an estimate, from a sample of the synsets.")
        return Centrality(name, lexicon, synsets, function(graph, **options))
    graph.vs["name"] = [lexicon.synset_ids[synset] for synset in synsets.tolist()]
    graph.vs["synset"] = [lexicon.synset_names[synset] for synset in synsets.tolist()]
    try:
        with bar(f"Running {name}"):
            values = function(graph, **options)
    except Exception as error:
        raise GraphwsdError(f"The measure {name} failed: {described(error)}") from error
    scores = np.asarray(values)
    if (
        scores.shape != synsets.shape
        or scores.dtype.kind not in "biuf"
        or not np.isfinite(scores).all()
    ):
        raise GraphwsdError(
            f"The measure {name} must return a finite number for each of the {len(synsets):,} "
            "vertices, as a list or an array."
        )
    return Centrality(name, lexicon, synsets, scores.astype(float))


def _is_estimate(name: str, size: int, options: dict[str, Any]) -> bool:
    sources = sample_size(size, options.get("cutoff"), options.get("sample"))
    return name in ("closeness", "betweenness") and sources < size


def _measure(measure: str | Callable[..., Any]) -> tuple[str, Callable[..., Any]]:
    if not isinstance(measure, str):
        return getattr(measure, "__name__", "measure"), measure
    if ":" in measure:
        return measure.rpartition(":")[2], import_function(measure)
    if measure.lower() not in MEASURES:
        raise unknown("measure", measure, MEASURES)
    return measure.lower(), MEASURES[measure.lower()]


def _check(name: str, function: Callable[..., Any], options: dict[str, Any]) -> None:
    parameters = list(signature(function).parameters.values())[1:] if options else []
    if not any(each.kind == each.VAR_KEYWORD for each in parameters):
        for option in options.keys() - {each.name for each in parameters}:
            raise unknown(f"option of {name}:", option, [each.name for each in parameters])
    if function is MEASURES["betweenness"] and options.get("cutoff") and options.get("sample"):
        raise UsageError("Betweenness takes a cutoff or a sample, not both.")
    least = min(1 if options.get(each) is None else options[each] for each in ("cutoff", "sample"))
    if function in MEASURES.values() and (least < 1 or not 0 <= options.get("damping", 0) <= 0.99):
        raise UsageError("A cutoff or a sample is 1 or more, and a damping from 0 to 0.99.")
