from inspect import getdoc
from pathlib import Path

import click

from graphwsd.base.progress import note
from graphwsd.cli import options as shared
from graphwsd.methods.registry import method_class, method_names
from graphwsd.output.rows import Row, write_rows


def _describe(name: str, *, briefly: bool) -> Row:
    kind = method_class(name)
    options = [
        {"name": name, "default": each.default, "help": each.metadata["help"]}
        for name, each in kind.options().items()
    ]
    return {
        "method": name,
        "fitted_on": kind.fitted_on,
        "options": [each["name"] for each in options] if briefly else options,
        "description": (getdoc(kind) or "").partition("\n")[0],
    }


@click.command("methods")
@click.argument("name", required=False)
@shared.lexicon
@shared.output()
def command(name: str | None, lexicon: str | None, format: str, output: Path | None) -> None:
    """List every method, its options and what it was fitted on; or the options of one.

    \b
        graphwsd methods
        graphwsd methods degree
    """
    if name:
        about = _describe(name, briefly=False)
        write_rows(about["options"], format, output)
        note(f"{name}: {about['description']}" + " It has no options." * (not about["options"]))
    else:
        rows = (_describe(name, briefly=format == "table") for name in method_names())
        write_rows(rows, format, output)
