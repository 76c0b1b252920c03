from pathlib import Path
from typing import Any

import click

from graphwsd.base.progress import note
from graphwsd.cli import options as shared
from graphwsd.loaders.stores import loaded_name
from graphwsd.output.rows import write_rows
from graphwsd.text.readers import Layout

_SHOWN = 5  # names in a message


@click.group("corpus")
def command() -> None:
    """Keep your text in Neo4j with its senses, for `search --corpus` and for Cypher."""


@command.command()
@click.argument("name")
@shared.text_input
@shared.method
@shared.settings
@shared.jobs
@shared.scheduler
def add(
    name: str,
    text: str | None,
    inputs: tuple[Path, ...],
    input_format: Layout,
    jobs: int,
    scheduler: str | None,
    options: dict[str, Any],
    **settings: Any,
) -> None:
    """Find the senses of TEXT or of files, and store them in the corpus NAME.

    A document that the corpus has from the same file is replaced.

    \b
        graphwsd corpus add news -i articles/
    """
    from graphwsd.corpus import Corpus
    from graphwsd.disambiguator import Disambiguator

    documents = shared.documents(text, inputs, input_format)
    wsd = Disambiguator(**settings | options)
    saved, mentions, unlinked = Corpus(name, wsd.lexicon).add(
        wsd, documents, jobs=jobs, scheduler=scheduler
    )
    note(f"Added to {name!r}: {_documents(len(saved))}, {mentions:,} mentions.")
    if replaced := [repr(each.name) for each in saved if each.replaced]:
        more = f" and {len(replaced) - _SHOWN:,} more" * (len(replaced) > _SHOWN)
        note(f"Replaced the earlier {', '.join(replaced[:_SHOWN])}{more}.")
    if unlinked:
        note(
            f"Mentions of senses that Neo4j lacks: {unlinked:,}. "
            "`graphwsd edits apply` adds and links those of an edits file."
        )


@command.command("list")
@click.argument("name", required=False)
@shared.index
@shared.output()
def list_(name: str | None, lexicon: str | None, format: str, output: Path | None) -> None:
    """List the corpora, or the documents of the corpus NAME."""
    from graphwsd.corpus import Corpus, corpora
    from graphwsd.database.connection import Database

    rows = (
        Corpus(name, loaded_name(lexicon)).documents()
        if name
        else corpora(Database(), loaded_name(lexicon))
    )
    if not rows:
        note("There is no corpus yet. `graphwsd corpus add` makes one.")
    write_rows(rows, format, output)


@command.command()
@click.argument("name")
@click.argument("documents", nargs=-1, metavar="[DOCUMENT]...")
@shared.index
def remove(name: str, documents: tuple[str, ...], lexicon: str | None) -> None:
    """Delete some documents of the corpus NAME, or all of it. Your files are not touched."""
    from graphwsd.corpus import Corpus

    removed = Corpus(name, loaded_name(lexicon)).remove(documents)
    note(f"Removed from {name!r}: {_documents(removed)}.")


def _documents(count: int) -> str:
    return f"{count:,} document{'s' * (count != 1)}"
