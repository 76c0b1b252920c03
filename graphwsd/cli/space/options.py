"""What the `space` commands share."""

from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import Any

import click

from graphwsd.base.files import STDIN
from graphwsd.base.progress import note
from graphwsd.cli import options as shared
from graphwsd.distributional.measures import MEASURES
from graphwsd.distributional.recipe import UNITS
from graphwsd.output.rows import write_rows


def choice(name: str, choices: Sequence[str], help: str = "") -> Callable[[shared.F], shared.F]:
    """The first is the default."""
    kind = click.Choice(choices, case_sensitive=False)
    return click.option(name, type=kind, default=choices[0], show_default=True, help=help)


def number(*names: str, default: int, help: str) -> Callable[[shared.F], shared.F]:
    kind = click.IntRange(1)
    return click.option(
        *names, type=kind, default=default, metavar="N", show_default=True, help=help
    )


def top(default: int, help: str = "How many to list.") -> Callable[[shared.F], shared.F]:
    return number("-n", "--top", "n", default=default, help=help)


FILE = click.Path(path_type=Path, dir_okay=False)
#: Gives `path` and `lexicon`, for `open_space`.
stored = shared.combined(click.argument("path", metavar="SPACE", type=FILE), shared.lexicon)
measure = choice("--measure", list(MEASURES))
#: Gives the arguments that `build_space` and `find_phrases` share.
corpus = shared.combined(
    click.option(
        "-i",
        "--input",
        "paths",
        type=shared.PATH,
        multiple=True,
        default=[STDIN],
        metavar="FILE",
        help="A file or a folder; repeatable.  [default: standard input]",
    ),
    shared.input_format,
    choice("--units", UNITS, "Lemmas and senses go through the tagger, which takes longer."),
    shared.lexicon,
    shared.jobs,
)


def write(found: Iterable[Any], format: str, output: Path | None) -> None:
    """Named tuples as rows."""
    rows = [each._asdict() for each in found]
    write_rows(rows, format, output)
    if not rows:
        note("Nothing was found.")
