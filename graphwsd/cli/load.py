import sys

import click

from graphwsd.base.progress import note
from graphwsd.cli import options as shared


@click.command("load")
@shared.lexicon
@click.option("--gloss-links", is_flag=True, help="Load the gloss links too, as GLOSS.")
@click.option(
    "--replace",
    is_flag=True,
    help="Load afresh over a finished load. It first lists the edits that this loses, and on a "
    "terminal asks.",
)
def command(lexicon: str | None, gloss_links: bool, replace: bool) -> None:
    """Load an index into Neo4j. A finished load is left as it is, with your edits.

    NEO4J_URI (default bolt://127.0.0.1:7687), NEO4J_USERNAME, NEO4J_PASSWORD and NEO4J_DATABASE
    name the server.

    \b
        graphwsd load
        graphwsd load --lexicon oewn
    """
    from graphwsd.database import status
    from graphwsd.database.connection import Database
    from graphwsd.indexes import open_lexicon
    from graphwsd.lexicon.relations import GLOSS
    from graphwsd.loaders.neo4j_load import load, load_gloss_links, one_load_at_a_time
    from graphwsd.loaders.neo4j_losses import losses

    with Database() as database:
        status.statuses(database)  # a fault of the server is named before any index is built
        source = open_lexicon(lexicon)
        name = status.name_in_neo4j(source)
        if gloss_links and GLOSS not in source.edges.relations:
            raise click.UsageError("This index has no gloss links; leave out --gloss-links.")
        with one_load_at_a_time(database):
            found = status.statuses(database).get(name, {})
            finished = found.get("finished")
            if finished and replace:
                lost = losses(database, source, name)
                note(
                    "\n  ".join([f"Replacing {name!r} loses{':' if lost else ' nothing.'}", *lost])
                )
                if lost and sys.stdin.isatty():
                    note(f"{status.command('pull', name)} would keep a copy of the network.")
                    click.confirm("Replace it?", abort=True, err=True)
            if replace or not finished:
                if found and not finished:
                    note("The last load was cut short; starting it again.")
                counts = load(database, source, name).items()
                loaded = ", ".join(f"{count:,} {kind}" for kind, count in counts)
                note(f"Loaded {source.meta['title']} as {name!r}: {loaded}.")
            elif not gloss_links or found["gloss_links"] == "loaded":
                afresh = status.command("load", lexicon or name, "--replace")
                note(
                    f"{found['title']} is already loaded as {name!r}; nothing was changed. "
                    f"To load it afresh, run {afresh}."
                )
                return
            if gloss_links:
                note(f"Loaded {load_gloss_links(database, source, name):,} gloss links.")
