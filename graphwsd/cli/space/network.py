"""Commands that feed a space's neighbours into the network."""

from pathlib import Path
from typing import Any

import click

from graphwsd.base.errors import GraphwsdError
from graphwsd.base.progress import note
from graphwsd.cli import options as shared
from graphwsd.cli.space import options
from graphwsd.indexes import open_lexicon
from graphwsd.output.rows import write_rows
from graphwsd.spaces import open_space

selection = shared.combined(
    options.stored,
    options.top(5, "Neighbours of each word."),
    click.option(
        "--min-similarity", type=click.FloatRange(0, 1), default=0.5, show_default=True, metavar="X"
    ),
    options.number("--min-count", default=20, help="Leave out rarer words."),
)


@click.command()
@selection
@shared.output(("csv", "table", "jsonl"))
def edges(path: Path, lexicon: str | None, format: str, output: Path | None, **chosen: Any) -> None:
    """Write a space's neighbours as weighted edges between senses, for --edges.

    \b
        graphwsd space edges corpus.space -o edges.csv
        graphwsd disambiguate --edges edges.csv "The bank raised its rates."
    """
    from graphwsd.distributional.links import links

    found = links(open_space(path), open_lexicon(lexicon), **chosen)
    rows = ({"source": a.key, "target": b.key, "weight": w} for a, b, w in found)
    write_rows(rows, format, output)
    note(f"Edges: {len(found):,}")


@click.command()
@selection
@click.option("--name", help="Replaces the edges of this name.  [default: the file's]")
def link(path: Path, lexicon: str | None, name: str | None, **chosen: Any) -> None:
    """Add a space's neighbours to Neo4j, as DISTRIBUTIONAL relationships.

    \b
        graphwsd space link corpus.space
        graphwsd cypher space-neighbours -p word=bank
    """
    from graphwsd.database.connection import Database
    from graphwsd.database.space_links import save_links
    from graphwsd.database.status import finished_load
    from graphwsd.distributional.links import links

    opened, name = open_lexicon(lexicon), name or path.stem
    with Database() as database:
        finished_load(database, opened.name_in_neo4j)  # said before the work is done
        saved = save_links(database, opened, name, links(open_space(path), opened, **chosen))
    note(f"Edges of {name!r} in Neo4j: {saved:,}. `graphwsd space unlink` removes them.")


@click.command()
@click.argument("name", required=False)
@shared.lexicon
def unlink(name: str | None, lexicon: str | None) -> None:
    """Remove from Neo4j the edges that `link` added under NAME, or under any name."""
    from graphwsd.database.connection import Database
    from graphwsd.database.space_links import remove_links

    with Database() as database:
        removed = remove_links(database, open_lexicon(lexicon), name)
    if name and not removed:
        raise GraphwsdError(
            f"No edges are named {name!r}; `graphwsd cypher space-agreement` shows the names."
        )
    note(f"Edges removed: {removed:,}")
