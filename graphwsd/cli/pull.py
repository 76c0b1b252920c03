import click

from graphwsd.base.progress import note
from graphwsd.indexes import check_pull_target, save_index
from graphwsd.lexicon.lexicon import DEFAULT
from graphwsd.loaders.stores import loaded_name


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
    check_pull_target(name)
    with Database() as database:
        pulled = save_index(pull(database, source), name)
    note(
        f"Pulled {len(pulled):,} synsets, {len(pulled.sense_keys):,} senses and "
        f"{len(pulled.edges):,} edges. Use them with --lexicon {name}."
    )
