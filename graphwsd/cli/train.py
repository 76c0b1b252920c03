from pathlib import Path
from typing import Any

import click

from graphwsd.base.progress import note
from graphwsd.cli import options as shared
from graphwsd.learning.features import WINDOW
from graphwsd.learning.rules import METHODS

model_file = click.option(
    "-o",
    "--output",
    type=shared.OUTPUT,
    required=True,
    metavar="FILE",
    help="Where to write the model, for --model.",
)


def check_output(output: Path) -> None:
    """Fail before the work."""
    if str(output) == "-":
        raise click.UsageError("A model is not text; give -o a file name.")


@click.command("train")
@click.argument("data", type=shared.PATH)
@click.option("--gold", type=shared.PATH, metavar="KEYS", help="By default found beside DATA.")
@click.option(
    "-m", "--method", default=METHODS[0], show_default=True, metavar="NAME", help=", ".join(METHODS)
)
@click.option(
    "--word", "words", multiple=True, metavar="WORD", help="Learn only this word; repeatable."
)
@click.option(
    "--window",
    type=click.IntRange(0),
    default=WINDOW,
    show_default=True,
    metavar="N",
    help="The tokens on each side that make the bag of words.",
)
@shared.lexicon
@shared.jobs
@model_file
def command(data: Path, output: Path, **settings: Any) -> None:
    """Learn a model from labelled examples.

    DATA is a CSV of sentence, word and label, a Senseval lexical sample, the evaluation XML with
    its keys, or SemCor's folder.

    \b
        graphwsd train examples.csv -m naive-bayes -o plant.model
        graphwsd disambiguate "The plant needs water." --model plant.model
    """
    from graphwsd.learning.training import train

    check_output(output)
    model = train(data, **settings)
    model.save(output)
    note(f"Wrote {output}: {model.summary()}")
