"""Write docs/cli.md from the commands' own help: `python -m scripts.build_cli_reference`."""

from collections.abc import Iterator
from pathlib import Path

import click

from graphwsd.cli import main

PAGE = Path(__file__).parents[1] / "docs" / "cli.md"


def _contexts(group: click.Group, parent: click.Context) -> Iterator[click.Context]:
    for name in group.list_commands(parent):
        command = group.get_command(parent, name)
        assert command is not None
        context = click.Context(command, parent, name)
        yield context
        if isinstance(command, click.Group):
            yield from _contexts(command, context)


def reference() -> str:
    root = click.Context(main, None, "graphwsd", terminal_width=100, **main.context_settings)
    index, sections = [], []
    for context in _contexts(main, root):
        name = context.command_path.removeprefix("graphwsd ")
        summary = context.command.get_short_help_str(200)
        index.append(f"| [`{name}`](#{name.replace(' ', '-')}) | {summary} |\n")
        sections.append(f"\n## {name}\n\n```text\n{context.get_help()}\n```\n")
    return (
        "# Commands\n\n"
        "What each command's `--help` prints. `python -m scripts.build_cli_reference` writes this "
        f"page.\n\n| Command | Job |\n|---|---|\n{''.join(index)}{''.join(sections)}"
    )


if __name__ == "__main__":
    PAGE.write_text(reference(), "utf-8")
