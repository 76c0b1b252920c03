from pathlib import Path
from typing import Any

import click

from graphwsd.cli import options as shared
from graphwsd.graph.walks import DAMPING
from graphwsd.nearest import nearest_synsets
from graphwsd.output.rows import write_rows


@click.command("nearest")
@click.argument("words", nargs=-1, required=True, metavar="WORD_OR_SENSE...")
@click.option("--top", type=click.IntRange(1), default=10, metavar="N", help="[default: 10]")
@shared.pos
@click.option(
    "--damping",
    type=click.FloatRange(0, 0.99),
    default=DAMPING,
    show_default=True,
    help="The chance that a walk goes on.",
)
@shared.network
@shared.lexicon
@shared.output()
def command(words: tuple[str, ...], format: str, output: Path | None, **settings: Any) -> None:
    """List the synsets nearest to a word or a sense, or to several, by exact PageRank.

    \b
        graphwsd nearest violin
        graphwsd nearest bank.n.01 --pos v
        graphwsd nearest pine cone --top 20
    """
    rows = (
        {
            "synset": synset.name,
            "id": synset.id,
            "score": float(f"{score:.4g}"),
            "definition": synset.definition,
        }
        for synset, score in nearest_synsets(words, **settings)
    )
    write_rows(rows, format, output, ("synset", "id", "score", "definition"))
