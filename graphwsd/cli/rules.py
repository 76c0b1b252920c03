from pathlib import Path

import click

from graphwsd.cli import options as shared
from graphwsd.learning.model import Model
from graphwsd.output.rows import write_rows


@click.command("rules")
@click.argument("model", type=click.Path(path_type=Path))
@click.option("--word", metavar="WORD", help="Only this word's rules.")
@click.option("--top", type=click.IntRange(1), metavar="N", help="Only each word's N strongest.")
@shared.lexicon
@shared.output()
def command(
    model: Path,
    word: str | None,
    top: int | None,
    lexicon: str | None,
    format: str,
    output: Path | None,
) -> None:
    """Print what a MODEL from train or bootstrap has learnt, strongest rule first.

    \b
        graphwsd rules plant.model --top 20
    """
    write_rows(Model.open(model).table(word, top), format, output)
