"""An option that names a picture to write."""

from collections.abc import Callable
from pathlib import Path

import click

from graphwsd.cli.options import OUTPUT, F


def _svg(ctx: click.Context, param: click.Parameter, path: Path | None) -> Path | None:
    if path and path.suffix.lower() != ".svg":
        raise click.BadParameter("pictures are SVG, so the name must end in .svg.")
    return path


def picture(name: str, help: str) -> Callable[[F], F]:
    return click.option(name, type=OUTPUT, callback=_svg, metavar="FILE.svg", help=help)
