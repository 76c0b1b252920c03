from collections.abc import Sequence
from pathlib import Path
from typing import Any

import click

from graphwsd.base.progress import note
from graphwsd.cli import options as shared
from graphwsd.cli.train import check_output, model_file
from graphwsd.learning.rounds import THRESHOLD
from graphwsd.output.rows import FORMATS, write_rows
from graphwsd.text.readers import Layout


def _senses(ctx: click.Context, param: click.Parameter, values: Sequence[str]) -> dict[str, str]:
    """A label that is given twice has the seeds of both."""
    senses: dict[str, str] = {}
    for label, _, seeds in (value.partition("=") for value in values):
        senses[label.strip()] = f"{senses.get(label.strip(), '')},{seeds}"
    return senses


@click.command("bootstrap")
@shared.inputs
@shared.input_format
@click.option("--word", required=True, help="Such as plant, or with its part of speech: serve.v.")
@click.option(
    "--sense",
    "senses",
    multiple=True,
    callback=_senses,
    metavar="LABEL=WORD,WORD",
    help="A sense and its seeds; repeatable. A WordNet sense alone takes seeds from the graph.",
)
@click.option(
    "--examples", type=shared.PATH, metavar="FILE.csv", help="A few tagged sentences, as seeds."
)
@click.option(
    "--threshold",
    type=click.FloatRange(0.5, 1, max_open=True),
    default=THRESHOLD,
    show_default=True,
    metavar="P",
    help="The smoothed precision that a rule needs to label examples.",
)
@click.option("--discourse/--no-discourse", default=True, help="Expect one sense in a document.")
@click.option(
    "--tagged", type=shared.OUTPUT, metavar="FILE.csv", help="Also write the labelled sentences."
)
@click.option(
    "--top",
    type=click.IntRange(0),
    default=25,
    show_default=True,
    metavar="N",
    help="The rules to print; `graphwsd rules` prints all.",
)
@click.option(
    "--format", type=click.Choice(FORMATS, case_sensitive=False), default="table", show_default=True
)
@shared.lexicon
@shared.jobs
@model_file
def command(
    inputs: tuple[Path, ...],
    input_format: Layout,
    tagged: Path | None,
    top: int,
    format: str,
    output: Path,
    **settings: Any,
) -> None:
    """Learn a word's senses from raw text and a few seeds, by Yarowsky's algorithm.

    With neither --sense nor --examples, both senses and seeds come from WordNet.

    \b
        graphwsd bootstrap -i corpus/ --word plant -o plant.model \\
            --sense living=life,species --sense factory=manufacturing,worker
    """
    from graphwsd.learning.tables import ExampleRow
    from graphwsd.learning.yarowsky import bootstrap

    check_output(output)
    result = bootstrap(shared.documents(None, inputs, input_format), report=note, **settings)
    result.model.save(output)
    if tagged:
        write_rows(map(ExampleRow._asdict, result.tagged), "csv", tagged)
    note(f"Wrote {output}: {result.model.summary()}")
    write_rows(result.model.table(top=top), format, None)
