from collections.abc import Sized
from pathlib import Path

import click

from graphwsd.base.errors import UsageError
from graphwsd.base.progress import note
from graphwsd.cli import options as shared
from graphwsd.indexes import open_index
from graphwsd.lexicon.changes import Changes
from graphwsd.loaders.stores import loaded_name
from graphwsd.output.rows import write_text


@click.group("edits")
def command() -> None:
    """Move your edits between Neo4j and a text file, which --edits also takes."""


@command.command()
@shared.index
@click.option(
    "-o", "--output", type=shared.OUTPUT, metavar="FILE", help="Write here, once all is done."
)
@click.option("--force", is_flag=True, help="Write over a file that has lines of your own.")
def export(lexicon: str | None, output: Path | None, force: bool) -> None:
    """Write all that you have changed in Neo4j as an edits file.

    \b
        graphwsd edits export -o mine.edits
    """
    from graphwsd.database.connection import Database
    from graphwsd.loaders.neo4j_edits import exported, is_untouched_export, server_changes

    if output and output.is_file() and not force and not is_untouched_export(output):
        raise UsageError(
            f"{output} has lines that no export wrote. Name another file, or give --force."
        )
    with Database() as database:
        changes = server_changes(database, open_index(loaded_name(lexicon)))
    write_text([exported(changes)], output)
    note(f"Exported {_summary(changes)}." if changes else "Nothing has been changed in Neo4j.")


@command.command()
@click.argument("file", type=shared.PATH)
@shared.index
@click.option("--force", is_flag=True, help="Let the file win where it conflicts with the server.")
def apply(file: Path, lexicon: str | None, force: bool) -> None:
    """Put an edits file into Neo4j, whole or not at all. Repeating it changes nothing.

    \b
        graphwsd edits apply mine.edits
    """
    from graphwsd.database.connection import Database
    from graphwsd.loaders.neo4j_edits import apply_edits

    with Database() as database:
        changes = apply_edits(database, open_index(loaded_name(lexicon)), file, force=force)
    note(f"Applied {_summary(changes)}." if changes else "Neo4j has all of these edits already.")


def _summary(changes: Changes) -> str:
    parts: dict[str, Sized] = {
        "synset": changes.synsets, "word": changes.words, "link": changes.edges,
        "irregular form": changes.forms, "note": changes.notes, "spelling": changes.no_sense,
    }  # fmt: skip
    counts = [
        f"{len(each):,} {kind}{'s' * (len(each) > 1)}" for kind, each in parts.items() if each
    ]
    return f"changes to {', '.join(counts)}"
