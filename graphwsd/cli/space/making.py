"""Commands that make a space, describe it and move it."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import click

from graphwsd.base.errors import GraphwsdError
from graphwsd.base.files import STDIN
from graphwsd.base.progress import bar, note
from graphwsd.cli import options as shared
from graphwsd.cli.space import options
from graphwsd.distributional import word2vec
from graphwsd.distributional.recipe import CONTEXTS, MARGINALS, WEIGHTINGS, Recipe
from graphwsd.distributional.space import Space
from graphwsd.output.rows import destination, write_rows
from graphwsd.spaces import build_space, open_space

target = click.option(
    "-o", "--output", type=shared.OUTPUT, required=True, metavar="PATH", help="The space's file."
)


def _save(make: Callable[[], Space], path: Path) -> None:
    if str(path) == STDIN:
        raise GraphwsdError("A space is not text; give -o a file name.")
    with bar("Making the space"):
        (space := make()).save(path)
    note(f"{path}: {len(space):,} {space.meta['units']} in {space.width:,} dimensions")


@click.command()
@options.corpus
@target
@options.choice("--context", CONTEXTS, "A filtered window skips stop words; a plain one does not.")
@options.number("--window", default=Recipe.window, help="Words on each side.")
@click.option(
    "--stop-words",
    metavar="english|none|FILE",
    help="Leave these out.  [default: none for window and dependency, else english]",
)
@click.option(
    "--min-count",
    type=click.IntRange(1),
    metavar="N",
    help="Leave out rarer words.  [default: 5, or 1 under 100,000 tokens]",
)
@options.choice("--weighting", WEIGHTINGS)
@options.choice("--marginals", MARGINALS, "Take PMI's frequencies from the matrix or the text.")
@click.option("--log-base", type=float, default=Recipe.log_base, help="Of PMI.  [default: e]")
@click.option(
    "--dimensions",
    default=Recipe.dimensions,
    metavar="all|top:N|svd:N",
    help="[default: svd:200, or all under 1,000 words]",
)
@shared.method
def build(output: Path, paths: tuple[Path, ...], **settings: Any) -> None:
    """Count a corpus, as a stream, and weigh the counts.

    \b
        graphwsd space build -i corpus/ -o words.space
        graphwsd space build -i parsed.conllu --units lemmas --context dependency -o deps.space
        graphwsd space build -i corpus/ --units senses --jobs 4 -o senses.space
    """
    _save(lambda: build_space(paths, **settings), output)


@click.command()
@options.stored
@shared.output()
def info(path: Path, lexicon: str | None, format: str, output: Path | None) -> None:
    """How large a space is, and how it was made."""
    space = open_space(path, lexicon)
    facts = {"size": len(space), "width": space.width, **space.meta}
    rows = [
        {"property": name, "value": value} for name, value in facts.items() if value is not None
    ]
    write_rows(rows if format == "table" else [facts], format, output)


@click.command()
@options.stored
@click.option(
    "-o", "--output", type=shared.OUTPUT, metavar="FILE", help="[default: standard output]"
)
def export(path: Path, lexicon: str | None, output: Path | None) -> None:
    """Write a space's vectors in word2vec's text format."""
    with destination(output) as file:
        file.writelines(word2vec.lines(open_space(path, lexicon)))


@click.command("import")
@click.argument("file", type=shared.PATH)
@target
@shared.lexicon
def import_vectors(file: Path, output: Path, lexicon: str | None) -> None:
    """Make a space from word2vec's or GloVe's vectors."""
    _save(lambda: word2vec.read(file), output)
