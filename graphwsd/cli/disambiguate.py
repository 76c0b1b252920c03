from collections.abc import Sequence
from pathlib import Path
from typing import Any

import click

from graphwsd.base.errors import UsageError
from graphwsd.base.files import STDIN, is_pipe
from graphwsd.cli import options as shared
from graphwsd.disambiguator import Disambiguator
from graphwsd.formats.annotations import (
    FORMATS,
    output_format,
    rendered,
    write_live_table,
)
from graphwsd.output.shards import SHARD_WORDS, write_shards
from graphwsd.text.lookup import Lookup
from graphwsd.text.readers import Layout


@click.command("disambiguate")
@shared.text_input
@shared.method
@shared.settings
@click.option(
    "--top", type=click.IntRange(0), default=0, metavar="N", help="List each word's N best senses."
)
@click.option("--word", "words", multiple=True, help="Only this form or lemma; repeatable.")
@shared.fields
@shared.jobs
@shared.scheduler
@shared.output(FORMATS)
@click.option(
    "--shards",
    type=click.Path(path_type=Path, file_okay=False),
    metavar="FOLDER",
    help="Write a file for each shard, jsonl by default. The same command resumes a stopped run.",
)
@click.option(
    "--shard-size",
    type=click.IntRange(1),
    default=SHARD_WORDS,
    metavar="WORDS",
    help=f"[default: {SHARD_WORDS}]",
)
def command(
    text: str | None,
    inputs: tuple[Path, ...],
    input_format: Layout,
    words: tuple[str, ...],
    fields: list[str],
    jobs: int,
    scheduler: str | None,
    format: str,
    output: Path | None,
    shards: Path | None,
    shard_size: int,
    options: dict[str, Any],
    **settings: Any,
) -> None:
    """Give a sense for every content word of TEXT, of files, or of standard input.

    \b
        graphwsd disambiguate "The bank raised its interest rates."
        graphwsd disambiguate -i news.txt --format jsonl -o news.jsonl
        graphwsd disambiguate -i corpus/ --jobs 8 --format parquet --shards senses/
    """
    _check_shards(shards, inputs, output)
    if not shared.given("format") and shards:
        format = "jsonl"
    write = output_format(format).write  # a missing library should not wait for an index
    documents = shared.documents(text, inputs, input_format)
    live = input_format.format in ("lines", "jsonl") and any(map(is_pipe, inputs or [STDIN]))
    if live and format == "table":
        write = write_live_table
    if format == "html":  # a click on a word shows its ranked senses
        settings["top"] = settings["top"] or 5
    wanted = [word for word in ",".join(words).split(",") if word.strip()]
    wsd = Disambiguator(**settings | options).only(words=wanted)
    for word in () if settings["model"] else wanted:  # a model may have words of its own
        Lookup(wsd.lexicon).known_senses(word)
    if shards:
        write_shards(
            wsd,
            documents,
            shards,
            format,
            shard_size=shard_size,
            jobs=jobs,
            scheduler=scheduler,
            fields=fields,
        )
    else:
        write(rendered(wsd, wsd.blocks(documents), format, jobs, scheduler, fields), output, fields)


def _check_shards(shards: Path | None, inputs: Sequence[Path], output: Path | None) -> None:
    if not shards and shared.given("shard_size"):
        raise UsageError("--shard-size needs --shards FOLDER.")
    if shards and output:
        raise UsageError("Give -o for one file or --shards for a folder of them, not both.")
    for path in inputs:
        if shards and shards.resolve().is_relative_to(path.resolve()):
            raise UsageError(f"The shards would be read as input; put them outside {path}.")
