from contextlib import suppress

import click

from graphwsd.base.errors import UsageError
from graphwsd.base.progress import note
from graphwsd.base.storage import UnreadableFileError
from graphwsd.indexes import DEFAULT, index_path, save_index
from graphwsd.lexicon import Lexicon
from graphwsd.stores import loaded_name


@click.command("pull")
@click.option("--lexicon", metavar="NAME", help="Which loaded lexicon.  [default: default]")
@click.option(
    "--name",
    help="What --lexicon will call the new index.  [default: neo4j, or neo4j-NAME for another "
    "lexicon]",
)
def command(lexicon: str | None, name: str | None) -> None:
    """Build an index from Neo4j, with your edits, for every method to use.

    \b
        graphwsd pull
        graphwsd disambiguate --lexicon neo4j "The python crashed."
    """
    from graphwsd.database.connection import Database
    from graphwsd.loaders.neo4j_pull import pull

    source = loaded_name(lexicon)
    name = name or ("neo4j" if source == DEFAULT else f"neo4j-{source}")
    path = index_path(name)
    taken = path.stem == DEFAULT
    with suppress(FileNotFoundError, UnreadableFileError):
        taken |= not Lexicon.open(path).meta.get("pulled")
    if taken:
        raise UsageError(f"The index {name!r} belongs to `graphwsd setup`. Give another --name.")
    with Database() as database:
        pulled = save_index(pull(database, source), name)
    note(
        f"Pulled {len(pulled):,} synsets, {len(pulled.sense_keys):,} senses and "
        f"{len(pulled.edges):,} edges. Use them with --lexicon {name}."
    )
