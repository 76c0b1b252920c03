import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import click

from graphwsd.cli import options as shared
from graphwsd.cli.score import report, reporting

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
@shared.input_format
@click.option(
    "--sample", type=click.IntRange(1), metavar="N", help="Take N documents, always the same."
)
@click.option(
    "-m",
    "--method",
    "methods",
    multiple=True,
    metavar="NAME",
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
@click.option(
    "--answers",
    type=shared.PATH,
    multiple=True,
    metavar="FILE",
    help="Score another system's key file beside them; repeatable.",
)
@click.option(
    "--baseline",
    default="first-sense",
    show_default=True,
    metavar="NAME",
    help="The row that the others are tested against.",
)
@shared.jobs
@reporting
def command(
    data: Path,
    more: tuple[str, ...],
    methods: tuple[str, ...],
    format: str,
    output: Path | None,
    plot: Path | None,
    **settings: Any,
) -> None:
    """Score methods side by side on DATA: the evaluation XML, UKB's contexts, or SemCor's folder.

    \b
        graphwsd evaluate ALL.data.xml -m ppr -m degree
        graphwsd evaluate semcor --sample 10 -m degree --no-prior --sweep length=2..6
    """
    from graphwsd.evaluation import evaluate

    if more and not methods:  # `-m ppr degree` leaves the second name as an argument
        raise click.UsageError(f"Give one DATA; {more[0]!r} is one more. Methods follow -m.")
    names = [name.strip() for each in (*methods, *more) for name in each.split(",") if name.strip()]
    report(evaluate(data, names, **settings), format, output, plot)
