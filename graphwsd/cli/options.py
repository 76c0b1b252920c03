"""The options that commands share."""

import os
import sys
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Any, TypeVar

import click

from graphwsd.base.errors import UsageError
from graphwsd.base.files import STDIN
from graphwsd.cli import completion
from graphwsd.output import rows
from graphwsd.text import readers
from graphwsd.text.document import Document

F = TypeVar("F", bound=Callable[..., Any])


#: The options that name a file to write.
_WRITTEN = ("output", "tagged", "corpus", "plot", "dendrogram", "map")


class UserPath(click.Path):
    """A path, with the guard that no command replaces a file that it reads."""

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        path = super().convert(value, param, ctx)
        if ctx and param and (found := Path(str(path))).exists():
            outputs, inputs = ctx.meta.setdefault("existing paths", ([], []))
            (outputs if param.name in _WRITTEN else inputs).append(found)
            for output in filter(Path.is_file, outputs):
                places = [output, *output.resolve().parents]
                if any(place.samefile(each) for place in places for each in inputs):
                    raise click.UsageError(f"{output} is an input too; write to another file.")
        return path


PATH = UserPath(path_type=Path, allow_dash=True)

#: The keyword arguments of `Disambiguator`.
_SETTINGS = (
    *("method", "lexicon", "store", "edges", "relations", "prior", "pins", "model", "top"),
    *("min-confidence", "seed"),
)


def combined(*decorators: Callable[[Any], Any]) -> Callable[[F], F]:
    def decorate(function: F) -> F:
        for decorator in reversed(decorators):
            function = decorator(function)
        return function

    return decorate


def given(name: str) -> bool:
    """Whether the user set this option of the running command, if only to its default."""
    source = click.get_current_context().get_parameter_source(name)
    return source is not click.core.ParameterSource.DEFAULT


def pairs(ctx: click.Context, param: click.Parameter, values: Sequence[str]) -> dict[str, str]:
    """A callback that reads a repeated `NAME=VALUE`."""
    for value in values:
        if "=" not in value:
            raise click.BadParameter(f"{value!r} is not {param.metavar}.")
    return {name.strip(): text.strip() for name, text in (v.split("=", 1) for v in values)}


def _method_options(
    ctx: click.Context, param: click.Parameter, values: Sequence[str]
) -> dict[str, str]:
    """These are passed on beside the settings, so none may have a setting's name."""
    options = pairs(ctx, param, values)
    for name in options:
        if (setting := name.replace("_", "-")) in _SETTINGS:
            flag = "--pin" if setting == "pins" else f"--{setting}"
            raise click.BadParameter(f"{name!r} is no option of a method; use {flag}.")
    return options


def output(formats: Sequence[str] = rows.FORMATS) -> Callable[[F], F]:
    """Gives `format` and `output`."""
    choice = click.Choice(formats, case_sensitive=False)
    return combined(
        click.option("--format", type=choice, default=formats[0], show_default=True),
        click.option(
            "-o", "--output", type=PATH, metavar="FILE", help="Write here, once all is done."
        ),
    )


lexicon = click.option(
    "--lexicon",
    metavar="NAME",
    shell_complete=completion.indexes,
    help="An index made by setup or pull.",
)
jobs = click.option(
    "-j", "--jobs", type=click.IntRange(1), default=1, metavar="N", help="Worker processes."
)
scheduler = click.option(
    "--scheduler", metavar="ADDRESS", help="Use the workers of this Dask scheduler."
)
method = click.option(
    "-m",
    "--method",
    metavar="NAME",
    shell_complete=completion.methods,
    help="See `graphwsd methods`.  [default: ppr]",
)
input_format = click.option(
    "--input-format",
    type=click.Choice(list(readers.FORMATS), case_sensitive=False),
    help="By default the file's ending decides, else text.",
)
inputs = click.option(
    "-i", "--input", "inputs", type=PATH, multiple=True, metavar="FILE", help="Repeatable."
)
#: Gives `text`, `inputs` and `input_format`, for `documents`.
text_input = combined(click.argument("text", required=False), inputs, input_format)

#: Gives the keyword arguments of `Disambiguator`, with the method's own in `options`.
settings = combined(
    lexicon,
    click.option(
        "--store",
        type=click.Choice(["mirror", "neo4j"], case_sensitive=False),
        default="mirror",
        show_default=True,
        help="Where edges are read.",
    ),
    click.option(
        "--edges", type=PATH, multiple=True, metavar="FILE", help="Add edges; repeatable."
    ),
    click.option(
        "--relations",
        metavar="LIST",
        shell_complete=completion.relations,
        help="Walk only these; `wordnet` is all its own.",
    ),
    click.option(
        "--prior/--no-prior", default=True, help="Use sense counts, sense order and gloss links."
    ),
    click.option(
        "--pin",
        "pins",
        multiple=True,
        callback=pairs,
        metavar="WORD=SENSE",
        help="Fix a word's sense; repeatable.",
    ),
    click.option("--model", type=PATH, metavar="FILE", help="A model from train or bootstrap."),
    click.option(
        "--min-confidence",
        type=click.FloatRange(0, 1),
        default=0.0,
        metavar="P",
        help="Leave less certain words unanswered.",
    ),
    click.option("--seed", type=int, default=0, help="For random draws and searches."),
    click.option(
        "-O",
        "--option",
        "options",
        multiple=True,
        callback=_method_options,
        metavar="NAME=VALUE",
        help="An option of the method; repeatable.",
    ),
)


def documents(
    text: str | None, inputs: Sequence[Path], input_format: str | None
) -> Iterator[Document]:
    """The documents that `text_input` names: the argument, the files, or else standard input."""
    if text is not None and text != STDIN:
        from graphwsd.text.readers.plain import from_text

        if inputs or input_format not in (None, "text"):
            raise UsageError("TEXT is raw text by itself. Name each file with -i.")
        if os.path.isfile(text):  # noqa: PTH113 (Path.is_file raises on a long text)
            click.echo(f"Reading {text!r} as text. For the file of that name, use -i.", err=True)
        return iter([from_text(text)])
    if not inputs and sys.stdin.isatty():
        click.echo("Reading text from the keyboard; end it with Ctrl-D.", err=True)
    return (
        document
        for path in inputs or [Path(STDIN)]
        for document in readers.read_documents(path, input_format)
    )
