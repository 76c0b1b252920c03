from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Any

import click

from graphwsd.cli import options as shared
from graphwsd.disambiguator import Disambiguator
from graphwsd.output.annotations import FORMATS, output_format
from graphwsd.parallel import map_blocks
from graphwsd.progress import note
from graphwsd.text.document import Block


def _render(wsd: Disambiguator, format: str, block: Block) -> tuple[Any, int, list[str]]:
    problem = wsd.problem(block)
    scores = wsd.score(problem)
    piece = output_format(format).render(block, wsd.annotations(problem, scores))
    return piece, sum(sentence.unknown_targets for sentence in block.sentences), [*scores.notes]


@click.command("disambiguate")
@shared.text_input
@shared.method
@shared.settings
@click.option(
    "--top", type=click.IntRange(0), default=0, metavar="N", help="List each word's N best senses."
)
@shared.jobs
@shared.output(FORMATS)
def command(
    text: str | None,
    inputs: tuple[Path, ...],
    input_format: str | None,
    jobs: int,
    format: str,
    output: Path | None,
    options: dict[str, Any],
    **settings: Any,
) -> None:
    """Give a sense for every content word of TEXT, of files, or of standard input.

    \b
        graphwsd disambiguate "The bank raised its interest rates."
        graphwsd disambiguate -i news.txt --format jsonl -o news.jsonl
    """
    documents = shared.documents(text, inputs, input_format)
    if format == "html":  # a click on a word shows its ranked senses
        settings["top"] = settings["top"] or 5
    wsd = Disambiguator(**settings | options)

    def pieces() -> Iterator[Any]:
        unknown, said = 0, set()
        work = partial(_render, wsd, format)
        for piece, unknown_here, notes in map_blocks(work, wsd.blocks(documents), jobs):
            unknown += unknown_here
            for message in notes:
                if message not in said:
                    said.add(message)
                    note(message)
            yield piece
        if unknown:
            note(f"Targets without a sense in the lexicon: {unknown:,}")

    output_format(format).write(pieces(), output)
