from pathlib import Path

import click

from graphwsd.cli import options as shared
from graphwsd.indexes import DEFAULT, index_path, read_source, save_index
from graphwsd.progress import note


@click.command("setup")
@click.option("--wordnet", type=shared.PATH, help="WordNet's database files: a folder or a zip.")
@click.option("--name", "--lexicon", default=DEFAULT, help="What --lexicon will call the index.")
def command(wordnet: Path | None, name: str) -> None:
    """Build an index. Other commands do this by themselves for WordNet 3.0.

    \b
        graphwsd setup
        graphwsd setup --wordnet WordNet-3.1/dict --name wn31
    """
    path = index_path(name)
    lexicon = save_index(read_source(wordnet), name)
    note(f"{lexicon.meta['title']}: {len(lexicon):,} synsets in {path}")
