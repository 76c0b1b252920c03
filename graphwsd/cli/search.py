from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

import click

from graphwsd.answers.annotation import Annotation
from graphwsd.base.errors import UsageError
from graphwsd.base.progress import note
from graphwsd.cli import options as shared
from graphwsd.formats.annotations import output_format, rendered
from graphwsd.output.rows import write_rows
from graphwsd.text.document import Block
from graphwsd.text.readers import Layout

_OF_TAGGING = (
    "inputs",
    "method",
    "store",
    "edges",
    "relations",
    "prior",
    "pins",
    "model",
    "about",
    "options",
)


@click.command("search")
@click.argument("senses", nargs=-1, required=True, metavar="SENSE...")
@shared.inputs
@shared.input_format
@click.option("--corpus", metavar="NAME", help="Search this corpus in Neo4j, in place of files.")
@shared.fields
@shared.method
@shared.settings
@shared.jobs
@shared.scheduler
@shared.output(("table", "jsonl", "csv", "parquet"))
def command(
    senses: tuple[str, ...],
    inputs: tuple[Path, ...],
    input_format: Layout,
    corpus: str | None,
    fields: list[str],
    jobs: int,
    scheduler: str | None,
    format: str,
    output: Path | None,
    options: dict[str, Any],
    **settings: Any,
) -> None:
    """Find the words that mean SENSE or any kind of it, with their sentences.

    SENSE is a synset, or a supersense such as noun.food. With several, a sentence must have all.

    \b
        graphwsd search vehicle.n.01 -i news.txt
        graphwsd search vehicle.n.01 noun.person --corpus news
    """
    fields = [*dict.fromkeys([*fields, "sentence_text"])]
    if corpus is not None:
        from graphwsd.corpus import Corpus

        if any(map(shared.given, _OF_TAGGING)):
            raise UsageError(
                "A corpus has its senses already. "
                "Leave out the files and the method's options, or --corpus."
            )
        found = [Corpus(corpus, settings["lexicon"]).search(senses, settings["min_confidence"])]
        return _write(found, format, fields, output)
    from graphwsd.disambiguator import Disambiguator

    # `-i *.txt` gives the later files as arguments.
    files = [Path(each) for each in senses[1:] if inputs and Path(each).exists()]
    wanted = [each for each in senses if Path(each) not in files]
    documents = shared.documents(None, [*inputs, *files], input_format)
    wsd = Disambiguator(**settings | options).only(senses=wanted)
    return _write(
        rendered(wsd, wsd.blocks(documents), None, jobs, scheduler), format, fields, output
    )


def _write(
    parts: Iterable[list[Annotation]], format: str, fields: list[str], output: Path | None
) -> None:
    parts = _noting_none(parts)
    if format == "table":
        rows = (
            {"doc": a.doc, "text": a.text, "sense": a.synset}
            | {name: getattr(a, name) for name in fields if name != "sentence_text"}
            | {"sentence": " ".join(a.sentence_text.split())}
            for part in parts
            for a in part
        )
        return write_rows(rows, format, output)
    render, write = output_format(format)
    return write((render(Block("", []), part, fields) for part in parts), output, fields)


def _noting_none(parts: Iterable[list[Annotation]]) -> Iterator[list[Annotation]]:
    found = False
    for part in filter(None, parts):
        found = True
        yield part
    if not found:
        note("Nothing was found.")
