from pathlib import Path
from typing import Any

import click

from graphwsd.base.arrays import rounded
from graphwsd.base.progress import note
from graphwsd.centrality import rank_synsets
from graphwsd.cli import completion
from graphwsd.cli import options as shared
from graphwsd.graph.centralities import MEASURES
from graphwsd.output.rows import write_rows

_OPTIONS = ("damping", "cutoff", "sample", "seed")
_COUNT = click.IntRange(1)


@click.command("centrality")
@click.option(
    "--measure",
    default="pagerank",
    metavar="NAME",
    help=f"{', '.join(MEASURES)}, or FILE.py:FUNCTION.  [default: pagerank]",
)
@click.option(
    "--top", type=click.IntRange(0), default=20, metavar="N", help="0 is all.  [default: 20]"
)
@click.option("--under", metavar="SENSE", help="Rank only this synset and the kinds of it.")
@shared.pos
@click.option(
    "--relations", metavar="LIST", shell_complete=completion.relations, help="Count only these."
)
@click.option("--edges", type=shared.PATH, multiple=True, metavar="FILE", help="Add edges.")
@click.option("--damping", type=click.FloatRange(0, 0.99), help="Of PageRank.  [default: 0.85]")
@click.option("--cutoff", type=_COUNT, metavar="N", help="Count paths of up to N edges.")
@click.option("--sample", type=_COUNT, metavar="N", help="Estimate from the paths of N synsets.")
@click.option("--seed", type=int, help="For the sample.  [default: 0]")
@click.option("--save", is_flag=True, help="Write all scores to Neo4j, as centrality_MEASURE.")
@shared.lexicon
@shared.output()
def command(
    top: int, pos: str | None, save: bool, format: str, output: Path | None, **settings: Any
) -> None:
    """Rank the synsets of the whole network by their centrality, with igraph.

    Closeness and betweenness take --cutoff or --sample. With neither, they are exact for up to
    5,000 synsets, and else estimated from 200.

    \b
        graphwsd centrality --measure pagerank --top 10
        graphwsd centrality --measure betweenness --under animal.n.01
        graphwsd centrality --relations hypernym --save
    """
    given = {k: v for k, v in settings.items() if k not in _OPTIONS or v is not None}
    centrality = rank_synsets(**given)
    if save:
        from graphwsd.database.scores import score_property

        saved = centrality.save()
        note(f"Saved {saved:,} scores in Neo4j, as {score_property(centrality.measure)}")
    best = centrality.top(top, pos)
    if not best:
        note("None of these synsets has that part of speech.")
    elif not any(score for _, score in best):
        note("These all score 0, so their order means nothing. Try other --relations, or --under.")
    rows = (
        {
            "rank": rank,
            "synset": synset.name,
            "id": synset.id,
            "score": int(score) if score.is_integer() and score else rounded(score),
            "definition": synset.definition,
        }
        for rank, (synset, score) in enumerate(best, 1)
    )
    write_rows(rows, format, output, ("rank", "synset", "id", "score", "definition"))
