import sys

import click

from graphwsd.cli import options as shared


@click.command("load")
@shared.index
@click.option("--gloss-links", is_flag=True, help="Load the gloss links too, as GLOSS.")
@click.option("--usage-edges", is_flag=True, help="Load the usage notes' edges too, as USAGE.")
@click.option(
    "--replace",
    is_flag=True,
    help="Load afresh over a finished load. It lists the edits that this loses, asks on a "
    "terminal, and keeps a copy of them.",
)
def command(lexicon: str | None, gloss_links: bool, usage_edges: bool, replace: bool) -> None:
    """Load a wordnet into Neo4j. A finished load is left as it is, with your edits.

    NEO4J_URI (default bolt://127.0.0.1:7687), NEO4J_USERNAME, NEO4J_PASSWORD and NEO4J_DATABASE
    name the server.

    \b
        graphwsd load
        graphwsd load --lexicon oewn
    """
    from graphwsd.database.connection import Database
    from graphwsd.database.status import statuses
    from graphwsd.indexes import open_index
    from graphwsd.loaders.neo4j_loading import load_safely

    def confirm() -> None:
        if sys.stdin.isatty():
            click.confirm("Keep a copy of these, and replace it?", abort=True, err=True)

    with Database() as database:
        statuses(database)  # a fault of the server is named before any index is built
        source = open_index(lexicon)
        load_safely(
            database,
            source,
            gloss_links=gloss_links,
            usage=usage_edges,
            replace=replace,
            confirm=confirm,
        )
