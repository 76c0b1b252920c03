from pathlib import Path
from typing import Any

import click

from graphwsd.base.progress import note
from graphwsd.cli import options as shared
from graphwsd.disambiguator import Disambiguator
from graphwsd.explanation import PATHS, explain
from graphwsd.explanation.formats import FORMATS, render
from graphwsd.output.rows import write_text
from graphwsd.text.readers import Layout


@click.command("explain")
@shared.text_input
@click.option(
    "--word", "words", multiple=True, metavar="WORD", help="Only this form or lemma; repeatable."
)
@shared.method
@shared.settings
@click.option(
    "--top", type=click.IntRange(0), default=0, metavar="N", help="Only each word's N best senses."
)
@click.option(
    "--paths",
    type=click.IntRange(1),
    default=PATHS,
    show_default=True,
    metavar="N",
    help="The most paths for each sense, and the most other reasons.",
)
@shared.jobs
@shared.output(list(FORMATS))
def command(
    text: str | None,
    inputs: tuple[Path, ...],
    input_format: Layout,
    words: tuple[str, ...],
    paths: int,
    jobs: int,
    format: str,
    output: Path | None,
    options: dict[str, Any],
    **settings: Any,
) -> None:
    """Show why each sense won.

    \b
        graphwsd explain "We fished from the bank of the river." --word bank
        graphwsd explain "We fished from the bank of the river." -o why.html
    """
    documents = shared.documents(text, inputs, input_format)
    wsd = Disambiguator(**settings | options)
    explanation = explain(wsd, documents, words, paths=paths, jobs=jobs)
    for message in explanation.notes:
        note(message)
    write_text(render(explanation, format), output)
