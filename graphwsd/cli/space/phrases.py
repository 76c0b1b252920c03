"""Commands that search a corpus for phrases."""

from pathlib import Path
from typing import Any

import click

from graphwsd.cli import options as shared
from graphwsd.cli.space import options
from graphwsd.distributional.recipe import ASSOCIATIONS
from graphwsd.spaces import find_phrases

search = shared.combined(
    click.argument("word", required=False),
    options.corpus,
    options.top(20),
    options.number("--min-count", default=3, help="Leave out rarer phrases."),
    click.option("--stop-words", default="english", metavar="english|none|FILE", show_default=True),
    shared.output(),
)


@click.command()
@search
@options.choice("--measure", ASSOCIATIONS)
def collocations(
    word: str | None, n: int, measure: str, format: str, output: Path | None, **corpus: Any
) -> None:
    """Pairs of content words that go together: in a whole corpus, or with WORD.

    \b
        graphwsd space collocations -i corpus.txt tea
    """
    options.write(find_phrases(**corpus).collocations(word, n, measure), format, output)


@click.command()
@search
@click.option("--longest", type=click.IntRange(3, 12), default=5, show_default=True, help="Words.")
def expressions(
    word: str | None, n: int, longest: int, format: str, output: Path | None, **corpus: Any
) -> None:
    """Fixed expressions of three words or more: in a whole corpus, or with WORD.

    \b
        graphwsd space expressions -i corpus.txt time
    """
    options.write(find_phrases(**corpus).expressions(word, n, longest), format, output)
