from pathlib import Path
from typing import Any

import click

from graphwsd.base.progress import note
from graphwsd.cli import options as shared
from graphwsd.output import diagram, rows
from graphwsd.related import find_related


@click.command("related")
@click.argument("sense")
@click.argument("other", required=False, metavar="[SENSE]")
@shared.lexicon
@shared.network
@shared.output((*rows.FORMATS, *diagram.FORMATS))
def command(
    sense: str, other: str | None, format: str, output: Path | None, **settings: Any
) -> None:
    """List a sense's relations and hypernym paths, or connect two senses. It needs no server.

    With a second sense it gives their lowest common hypernym and a shortest path.

    \b
        graphwsd related dog.n.01
        graphwsd related dog.n.01 cat.n.01 -o pets.svg
    """
    found = find_related(sense, other, **settings)
    if other and not found.shortest_path and len({*found.synsets}) > 1:
        note("No path joins them.")
    if format in diagram.FORMATS:
        return found.draw(output, format)
    if format == "table":
        return rows.write_rows(map(_shown, found.rows()), format, output)
    columns = ["relation", "synset", "id", "definition", "path", "relations"]
    return rows.write_rows(found.rows(), format, output, columns)


def _shown(row: dict[str, Any]) -> rows.Row:
    """A path takes the place of the definition."""
    steps = [f" -{name}-> " for name in row.get("relations", [])] or [" > "] * (
        len(row["path"]) - 1
    )
    path = "".join(step + name for step, name in zip(["", *steps], row["path"], strict=False))
    return {
        "relation": row["relation"],
        "synset": row["synset"],
        "definition or path": path or row["definition"],
    }
