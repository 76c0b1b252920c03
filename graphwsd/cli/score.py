from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from graphwsd.base.progress import note
from graphwsd.cli import options as shared
from graphwsd.cli.pictures import picture
from graphwsd.evaluation.report import FORMATS, write_evaluation

if TYPE_CHECKING:
    from graphwsd.evaluation import Evaluation

#: What `score` and `evaluate` share. Gives `by`, `pos`, `polysemous`, `pairs`, `labels` and `plot`.
reporting = shared.combined(
    click.option(
        "--by",
        multiple=True,
        default=["set,pos"],
        metavar="LIST",
        help="Break down by set, pos, polysemy, first; or all, or none.  [default: set,pos]",
    ),
    click.option("--pos", multiple=True, metavar="LIST", help="Score only these of n, v, a, r."),
    click.option("--polysemous", is_flag=True, help="Score only words with several senses."),
    click.option("--pairs", is_flag=True, help="Test all pairs, with Holm's correction."),
    click.option(
        "--label",
        "labels",
        multiple=True,
        metavar="ROW=TEXT",
        help="What tables and plots call a row; repeatable.",
    ),
    picture("--plot", "Also draw a plot."),
)


def report(
    evaluation: "Evaluation", format: str, output: Path | None, plot: Path | None, pairs: bool
) -> None:
    for message in evaluation.notes:
        note(message)
    on_screen = format == "table" and not output  # a file keeps the notes with the figures
    write_evaluation(
        replace(evaluation, notes=()) if on_screen else evaluation, format, output, pairs=pairs
    )
    if plot:
        write_evaluation(evaluation, "svg", plot)


@click.command("score")
@click.argument("gold", type=shared.PATH)
@click.argument("answers", type=shared.PATH, nargs=-1, required=True)
@shared.lexicon
@click.option("--seed", type=int, default=0, help="For the intervals and the test.")
@reporting
@shared.output(FORMATS)
def command(
    gold: Path,
    answers: tuple[Path, ...],
    format: str,
    output: Path | None,
    plot: Path | None,
    pairs: bool,
    **settings: Any,
) -> None:
    """Score any system's answers, given as key files. Several are each tested against the first.

    \b
        graphwsd score ALL.gold.key.txt answers.key
    """
    from graphwsd.evaluation import score

    report(score(gold, *answers, **settings), format, output, plot, pairs)
