import re
from collections.abc import Sequence
from math import prod
from pathlib import Path
from typing import Any

import click

from graphwsd.cli import completion
from graphwsd.cli import options as shared
from graphwsd.cli.score import report, reporting
from graphwsd.evaluation.report import (
    FORMATS,
    write_differences,
    write_evaluation,
    write_plain_rows,
)

_LONGEST_RANGE = 100


def _sweeps(
    ctx: click.Context, param: click.Parameter, values: Sequence[str]
) -> dict[str, list[str]]:
    """Reads `2,4,6`, `2..6`, or values that have commas themselves with semicolons between."""
    sweeps = {}
    for name, text in shared.pairs(ctx, param, values).items():
        if bounds := re.fullmatch(r"(\d+)\.\.(\d+)", text):
            first, last = map(int, bounds.groups())
            if not 0 <= last - first < _LONGEST_RANGE:
                raise click.BadParameter(f"{text} must rise, by less than {_LONGEST_RANGE}.")
            sweeps[name] = [*map(str, range(first, last + 1))]
        else:
            parts = map(str.strip, text.split(";" if ";" in text else ","))
            sweeps[name] = [part for part in parts if part]
    return sweeps


@click.command("evaluate")
@click.argument("data", type=shared.PATH)
@click.argument("more", nargs=-1, metavar="")
@click.option("--gold", type=shared.PATH, metavar="KEYS", help="By default found beside DATA.")
@shared.format_name
@click.option(
    "--sample", type=click.IntRange(1), metavar="N", help="Take N documents, always the same."
)
@click.option(
    "-m",
    "--method",
    "methods",
    multiple=True,
    metavar="NAME",
    shell_complete=completion.methods,
    help="Repeatable, or with commas; see `graphwsd methods`.  [default: ppr]",
)
@shared.settings
@click.option(
    "--sweep",
    multiple=True,
    callback=_sweeps,
    metavar="NAME=A,B,...",
    help="Try each value of an option, or of relations, prior, seed or min-confidence; repeatable.",
)
@click.option("--ablate", is_flag=True, help="Add a row for each relation left out in turn.")
@click.option(
    "--answers",
    type=shared.PATH,
    multiple=True,
    metavar="FILE",
    help="Score another system's key file beside them; repeatable.",
)
@click.option(
    "--baseline",
    metavar="NAME",
    help="The row that the others are tested against.  [default: first-sense]",
)
@click.option(
    "--folds",
    type=click.IntRange(2),
    metavar="N",
    help="Cross-validate methods that learn from examples.",
)
@click.option("--confusion", is_flag=True, help="For a lexical sample: gold against answer.")
@click.option("--differences", is_flag=True, help="List the instances on which two methods differ.")
@shared.jobs
@shared.scheduler
@reporting
@shared.output((*FORMATS, "html"))
def command(
    data: Path,
    more: tuple[str, ...],
    methods: tuple[str, ...],
    confusion: bool,
    differences: bool,
    pairs: bool,
    format: str,
    output: Path | None,
    plot: Path | None,
    **settings: Any,
) -> None:
    """Score methods side by side on text whose senses are known.

    DATA is the evaluation XML, UKB's contexts, SemCor's folder, a lexical sample, or a CSV of
    examples.

    \b
        graphwsd evaluate ALL.data.xml -m ppr -m degree
        graphwsd evaluate semcor --sample 10 -m degree --no-prior --sweep length=2..6
        graphwsd evaluate ALL.data.xml -m ppr,hybrid --differences -o errors.html
        graphwsd evaluate line.pos -m naive-bayes --folds 10
    """
    from graphwsd.evaluation import evaluate

    if confusion + differences + pairs > 1:
        raise click.UsageError("Give only one of --confusion, --differences and --pairs.")
    if confusion and (plot or format == "svg"):
        raise click.UsageError("A confusion table has no plot.")
    if (differences or pairs) and format == "svg":
        raise click.UsageError("That is a table. For the plot of F1 beside it, give --plot.")
    if format == "html" and not differences:
        raise click.UsageError("Only --differences gives a page. For a picture, give --plot.")
    if more and not methods:  # `-m ppr degree` leaves the second name as an argument
        raise click.UsageError(f"Give one DATA; {more[0]!r} is one more. Methods follow -m.")
    names = [name.strip() for each in (*methods, *more) for name in each.split(",") if name.strip()]
    rows = max(len(names), 1) * prod(map(len, settings["sweep"].values()))
    if differences and (settings["ablate"] or rows > 2):
        raise click.UsageError("--differences compares two rows: two methods, or two swept values.")
    evaluation = evaluate(data, names, **settings)
    if confusion:
        write_plain_rows(evaluation.confusion(), format, output)
    elif differences:
        write_differences(evaluation, format, output)
        if plot:
            write_evaluation(evaluation, "svg", plot)
    else:
        report(evaluation, format, output, plot, pairs)
