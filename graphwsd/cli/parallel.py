from collections.abc import Iterable
from pathlib import Path

import click

from graphwsd.base.errors import InputError
from graphwsd.base.progress import track
from graphwsd.cli import options as shared
from graphwsd.indexes import open_lexicon
from graphwsd.output.rows import write_rows


@click.command("parallel")
@click.argument("files", type=shared.PATH, nargs=-1, required=True)
@click.option(
    "--english",
    type=click.Choice(["first", "second"], case_sensitive=False),
    default="first",
    show_default=True,
    help="Which sentence of a pair is the English one.",
)
@click.option(
    "--measure", default="resnik", show_default=True, metavar="NAME", help="As for similarity."
)
@click.option(
    "--min-count",
    type=click.IntRange(1),
    default=1,
    metavar="N",
    help="Leave out pairs of words that are linked fewer times.",
)
@click.option(
    "--tagged", type=shared.OUTPUT, metavar="FILE.csv", help="Also write examples, for train."
)
@shared.lexicon
@shared.jobs
@shared.output()
def command(
    files: tuple[Path, ...],
    english: str,
    measure: str,
    min_count: int,
    tagged: Path | None,
    lexicon: str | None,
    jobs: int,
    format: str,
    output: Path | None,
) -> None:
    """Choose senses from word-aligned translations.

    Words that share a translation are taken to share a meaning.

    FILES are tokenised sentences, their translations and their links (0-0 1-2 ...): one file with
    three lines to a pair or with ||| between the parts, or the links in a file of their own, or a
    file for each part.

    \b
        graphwsd parallel alignment-en-fr.txt
        graphwsd parallel corpus.de corpus.en corpus.align --english second
    """
    from graphwsd.learning.alignments import read_aligned
    from graphwsd.learning.tables import ExampleRow
    from graphwsd.learning.translations import (
        Alignment,
        TranslatedSense,
        choose_senses,
        find_links,
        tagged_rows,
    )

    opened = open_lexicon(lexicon)
    pairs = track(read_aligned(files, english_first=english == "first"), "Reading")
    links: Iterable[Alignment] = find_links(pairs, opened, jobs)
    links = list(links) if tagged else links
    if not (choices := choose_senses(links, opened, measure, min_count)):
        problem = "no English word is linked often enough; check --english and --min-count."
        raise InputError(files[0], None, problem)
    if tagged:
        rows = tagged_rows(links, choices, opened)
        write_rows(map(ExampleRow._asdict, rows), "csv", tagged, ExampleRow._fields)
    brief = ("translation", "lemma", "occurrences", "synset", "confidence", "basis", "group")
    write_rows(
        map(TranslatedSense._asdict, choices), format, output, brief if format == "table" else None
    )
