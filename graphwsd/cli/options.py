"""The options that commands share."""

import os
import re
import sys
from collections.abc import Callable, Iterator, Sequence
from functools import wraps
from pathlib import Path
from typing import Any, TypeVar, cast

import click

from graphwsd.answers.annotation import FURTHER
from graphwsd.base import guard
from graphwsd.base.errors import GraphwsdError, UsageError, unknown
from graphwsd.base.files import STDIN, ending, files_in, text_encoding
from graphwsd.cli import completion
from graphwsd.indexes import EDITS
from graphwsd.output import rows
from graphwsd.text import readers
from graphwsd.text.document import Document
from graphwsd.workers.mapping import AUTOMATIC, MOST_AUTOMATIC

F = TypeVar("F", bound=Callable[..., Any])


class InputPath(click.Path):
    """A file to read. A command that has one gets the option `--encoding` too."""


class OutputPath(click.Path):
    """A file to write. It is checked, and reported to the guard, before the work begins."""

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        path = Path(str(super().convert(value, param, ctx)))
        if ctx and not ctx.resilient_parsing and str(path) != STDIN:
            place = Path(os.path.realpath(path))
            if not place.parent.is_dir():
                raise GraphwsdError(f"Cannot write {path}: its folder does not exist.")
            taken = ctx.meta.setdefault("outputs", set())
            if place in taken and (place.is_file() or not place.exists()):
                raise UsageError(f"{path} is named for two outputs; give each its own file.")
            taken.add(place)
            guard.writing(path)
        return path


PATH = InputPath(path_type=Path, allow_dash=True)
OUTPUT = OutputPath(path_type=Path, allow_dash=True, dir_okay=False)

#: The format that each ending of an output file stands for.
_ENDINGS = {
    ".jsonl": "jsonl", ".ndjson": "jsonl", ".csv": "csv", ".key": "keys", ".keys": "keys",
    ".conllu": "conllu", ".html": "html", ".htm": "html", ".parquet": "parquet", ".svg": "svg",
    ".graphml": "graphml", ".md": "markdown", ".tex": "latex",
    **dict.fromkeys((".json", ".tsv", ".xml", ".xlsx", ".xls", ".pdf", ".png", ".docx"), ""),
}  # fmt: skip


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
    from graphwsd.methods.base import SETTINGS

    options = pairs(ctx, param, values)
    for name in options:
        if name.replace("-", "_") in SETTINGS:
            flag = "--pin" if name == "pins" else f"--{name.replace('_', '-')}"
            raise click.BadParameter(f"{name!r} is no option of a method; use {flag}.")
    return options


def output(formats: Sequence[str] = rows.FORMATS) -> Callable[[F], F]:
    """Gives `format` and `output`. Without `--format`, the ending of `-o` chooses the format."""

    def by_ending(command: F) -> F:
        @wraps(command)
        def run(**arguments: Any) -> Any:
            if arguments["output"] and not given("format"):
                arguments["format"] = _format_of(arguments["output"], formats)
            return command(**arguments)

        return cast(F, run)

    choice = click.Choice(formats, case_sensitive=False)
    help = f"[default: as the ending of -o says, else {formats[0]}]"
    return combined(
        click.option("--format", type=choice, default=formats[0], help=help),
        click.option(
            "-o", "--output", type=OUTPUT, metavar="FILE", help="Write here, once all is done."
        ),
        by_ending,
    )


def _format_of(path: Path, formats: Sequence[str]) -> str:
    format = _ENDINGS.get(ending(path), formats[0])
    if format not in formats:
        usable = ", ".join(name for name, each in _ENDINGS.items() if each in formats)
        raise UsageError(
            f"This command has no format for the ending {ending(path)}. End the name in {usable} "
            "or .txt, or give --format."
        )
    return format


def _use_encoding(ctx: click.Context, param: click.Parameter, name: str | None) -> None:
    if not ctx.resilient_parsing:
        ctx.with_resource(text_encoding(name))


def with_encoding(command: click.Command) -> click.Command:
    """Give `--encoding` to a command, or to each of a group's, if it reads a user's file."""
    for each in getattr(command, "commands", {}).values():
        with_encoding(each)
    reads = any(isinstance(param.type, InputPath) for param in command.params)
    if reads and not any(param.name == "encoding" for param in command.params):
        help = "Of the text files that are read.  [default: UTF-8 or Windows-1252]"
        settings: dict[str, Any] = {"expose_value": False, "callback": _use_encoding, "help": help}
        command.params.append(click.Option(["--encoding"], metavar="NAME", **settings))
    return command


def _with_layout(command: F) -> F:
    @wraps(command)
    def run(input_format: str | None, text_field: str, id_field: str, **arguments: Any) -> Any:
        return command(input_format=readers.Layout(input_format, text_field, id_field), **arguments)

    return cast(F, run)


def _use_edits(ctx: click.Context, param: click.Parameter, paths: Sequence[str]) -> None:
    """The option stands for the variable, so that it reaches whatever opens a lexicon."""
    if len(paths) > 1:
        raise click.BadParameter("give one file. To use several, join them into one.")
    if paths and not ctx.resilient_parsing:
        before, os.environ[EDITS] = os.environ.get(EDITS, ""), paths[0]
        ctx.call_on_close(lambda: os.environ.update({EDITS: before}))


index = click.option(
    "--lexicon",
    metavar="NAME",
    shell_complete=completion.indexes,
    help="An index made by setup or pull.",
)
lexicon = combined(
    index,
    click.option(
        "--edits",
        type=InputPath(dir_okay=False),
        metavar="FILE",
        expose_value=False,
        multiple=True,
        callback=_use_edits,
        help=f"Your own words, senses and notes.  [default: ${EDITS}]",
    ),
)
pos = click.option(
    "--pos", type=click.Choice(list("nvar"), case_sensitive=False), help="Only this part of speech."
)
jobs = click.option(
    "-j",
    "--jobs",
    type=click.IntRange(0),
    default=AUTOMATIC,
    envvar="GRAPHWSD_JOBS",
    metavar="N",
    help=f"Worker processes.  [default: on a large input one a core, up to {MOST_AUTOMATIC}]",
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
format_name = click.option(
    "--input-format",
    type=click.Choice(list(readers.FORMATS), case_sensitive=False),
    help="By default the file's ending decides, else text.",
)
#: Gives `input_format`, as a `Layout`.
input_format = combined(
    format_name,
    click.option("--text-field", metavar="NAME", help="For CSV and JSON.  [default: text]"),
    click.option("--id-field", metavar="NAME", help="What names each document.  [default: id]"),
    _with_layout,
)
inputs = click.option(
    "-i", "--input", "inputs", type=PATH, multiple=True, metavar="FILE", help="Repeatable."
)


def _fields(ctx: click.Context, param: click.Parameter, values: Sequence[str]) -> list[str]:
    names = [name.strip().lower() for name in ",".join(values).split(",") if name.strip()]
    for name in {*names} - FURTHER.keys():
        raise unknown("field for --with:", name, FURTHER)
    return [FURTHER[name] for name in dict.fromkeys(names)]


#: Gives `fields`, the attributes of an annotation that output is to have besides the usual ones.
fields = click.option(
    "--with",
    "fields",
    multiple=True,
    callback=_fields,
    metavar="LIST",
    help=f"Further fields: {', '.join(FURTHER)}.",
)
#: Gives `text`, `inputs` and `input_format`, for `documents`.
text_input = combined(click.argument("text", required=False), inputs, input_format)

#: Gives `edges` and `relations`.
network = combined(
    click.option(
        "--edges", type=PATH, multiple=True, metavar="FILE", help="Add edges; repeatable."
    ),
    click.option(
        "--relations",
        metavar="LIST",
        multiple=True,
        callback=lambda ctx, param, lists: ",".join(lists) if lists else None,
        shell_complete=completion.relations,
        help="Walk only these; `wordnet` is all its own, and `-NAME` leaves one out.",
    ),
)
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
    network,
    click.option(
        "--prior/--no-prior",
        default=True,
        help="Use sense counts, order, frequencies and gloss links.",
    ),
    click.option(
        "--pin",
        "pins",
        multiple=True,
        callback=pairs,
        metavar="WORD=SENSE",
        help="Fix a word's sense; repeatable.",
    ),
    click.option(
        "--about",
        metavar="WORDS",
        multiple=True,
        help="What the text is about; they count as context.",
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


_FILE_NAME = re.compile(r"(?i)\S+\.(?:txt|md|html?|csv|tsv|jsonl?|xml|conllu|srt|vtt|gz)")


def documents(
    text: str | None, inputs: Sequence[Path], input_format: readers.Layout
) -> Iterator[Document]:
    """The documents that `text_input` names: the argument, the files, or else standard input."""
    if text is not None and text != STDIN:
        from graphwsd.text.readers.plain import from_text

        if inputs or input_format.format not in (None, "text"):
            raise UsageError("TEXT is raw text by itself. Name each file with -i.")
        if os.path.exists(text) or _FILE_NAME.fullmatch(text):  # noqa: PTH110 (Path raises on a long text)
            output = click.get_current_context().params.get("output")
            if output and output.is_file():
                raise UsageError(
                    f"{text!r} looks like a file. To read it and write over {output}, use -i."
                )
            click.echo(f"Reading {text!r} as text. For the file of that name, use -i.", err=True)
        return iter([from_text(text)])
    fields = input_format.text_field or input_format.id_field
    files = [file for path in inputs or [Path(STDIN)] for file in files_in(path)] if fields else []
    if fields and not any(input_format.format_of(file) in readers.RECORDS for file in files):
        raise UsageError("Only records have fields. Add --input-format csv, json or jsonl.")
    if not inputs and sys.stdin.isatty():
        click.echo("Reading text from the keyboard; end it with Ctrl-D.", err=True)
    return (
        document
        for path in inputs or [Path(STDIN)]
        for document in readers.read_documents(path, input_format)
    )
