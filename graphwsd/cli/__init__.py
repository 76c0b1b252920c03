"""The command line. Each command is the `command` of the module of its name."""

import atexit
import errno
import gc
import io
import os
import signal
import sys
import threading
from importlib import import_module
from pathlib import Path
from typing import Any

import click

from graphwsd import __version__
from graphwsd.base.errors import GraphwsdError, UsageError
from graphwsd.base.guard import guarded
from graphwsd.base.process import ONE_THREAD, tune_memory
from graphwsd.base.terminal import harmless

#: The commands, under the headings that `--help` gives them.
HEADINGS = {
    "Find the senses in your text": ("disambiguate", "explain", "search", "chains", "serve"),
    "Look things up in WordNet": ("senses", "related", "similarity", "nearest", "centrality"),
    "Work with Neo4j": ("load", "cypher", "corpus", "edits", "pull"),
    "Compare methods": ("methods", "evaluate", "score"),
    "Learn from your own data": ("train", "bootstrap", "rules", "parallel", "pseudowords", "space"),
    "Set up": ("setup",),
}
COMMANDS = tuple(name for names in HEADINGS.values() for name in names)


class _Commands(click.Group):
    """Imports a command only when it is called, and turns each failure into one message."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        from graphwsd.cli.options import with_encoding

        command = with_encoding(import_module(f"{__name__}.{cmd_name}").command)
        _keep_summaries_whole(command)
        return command

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        width = max(map(len, COMMANDS))  # so that the summaries line up across the headings
        for heading, names in HEADINGS.items():
            rows = [
                (name.ljust(width), command.get_short_help_str())
                for name in names
                if (command := self.get_command(ctx, name))
            ]
            with formatter.section(heading):
                formatter.write_dl(rows)

    def invoke(self, ctx: click.Context) -> Any:
        # numpy reads this when the command's module is imported, which is before `main` runs.
        os.environ.update(ONE_THREAD | os.environ)
        try:
            with guarded():
                return super().invoke(ctx)
        except click.ClickException as error:
            vars(error)["message"] = harmless(error.message)  # it may quote a file's name
            raise
        except UsageError as error:
            raise click.UsageError(harmless(str(error))) from error
        except GraphwsdError as error:
            raise click.ClickException(harmless(str(error))) from error
        except MemoryError as error:
            raise click.ClickException("Out of memory; try less input at a time.") from error
        except OSError as error:
            _drop_unwritable_output()
            if error.errno == errno.EPIPE:
                ctx.exit(0)
            where = f"{error.filename}: " if error.filename else ""
            raise click.ClickException(
                harmless(f"{where}{error.strerror or error}.{_hint(error)}")
            ) from error


def _keep_summaries_whole(command: click.Command) -> None:
    """Make the first sentence of the help its summary, which click wraps and does not cut."""
    command.short_help = command.get_short_help_str(limit=sys.maxsize)
    if isinstance(command, click.Group):
        for subcommand in command.commands.values():
            _keep_summaries_whole(subcommand)


def _hint(error: OSError) -> str:
    from graphwsd.base.storage import home

    unwritable = (errno.EACCES, errno.EROFS, errno.ENOSPC, errno.EDQUOT, errno.EFBIG)
    if (
        error.errno in unwritable
        and home().resolve() in Path(os.path.realpath(str(error.filename))).parents
    ):
        return " Set GRAPHWSD_HOME to a folder that you can write to, with room to spare."
    return ""


def _drop_unwritable_output() -> None:
    """Or Python would try it again as it exits, and complain."""
    try:
        sys.stdout.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__)
@click.pass_context
def main(ctx: click.Context) -> None:
    """Find which WordNet sense each word of a text has, and explore WordNet as a graph.

    `graphwsd COMMAND --help` describes a command. To begin, try:

    \b
        graphwsd disambiguate "The bank approved our loan."
    """
    # The same bytes on every platform and in every locale.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="backslashreplace", newline="")
    tune_memory()
    atexit.register(gc.freeze)
    # `kill` and batch systems end a run as Ctrl-C does: with no draft file left behind.
    if threading.current_thread() is threading.main_thread():
        before = signal.signal(signal.SIGTERM, lambda number, frame: sys.exit(128 + number))
        ctx.call_on_close(lambda: signal.signal(signal.SIGTERM, before))
