"""What the shell offers for an option's value. None of it builds an index."""

from collections.abc import Callable, Iterable
from contextlib import suppress

import click

from graphwsd.base.errors import GraphwsdError

Completer = Callable[[click.Context, click.Parameter, str], list[str]]


def among(names: Callable[[click.Context], Iterable[str]]) -> Completer:
    """Completes a name, or the last one of a list with commas."""

    def complete(ctx: click.Context, param: click.Parameter, typed: str) -> list[str]:
        before, comma, last = typed.rpartition(",")
        return [before + comma + name for name in names(ctx) if name.startswith(last)]

    return complete


@among
def methods(ctx: click.Context) -> list[str]:
    from graphwsd.methods.registry import method_names

    return method_names()


@among
def indexes(ctx: click.Context) -> list[str]:
    from graphwsd.lexicon.names import index_names

    return index_names()


@among
def relations(ctx: click.Context) -> list[str]:
    from graphwsd.lexicon import Lexicon
    from graphwsd.lexicon.lexicon import DEFAULT
    from graphwsd.lexicon.names import index_path
    from graphwsd.lexicon.relations import GLOSS, STORED_INVERSE, USAGE, WORDNET

    names = {"wordnet", GLOSS, USAGE, *WORDNET, *STORED_INVERSE}
    with suppress(GraphwsdError, OSError):
        names.update(Lexicon.open(index_path(ctx.params.get("lexicon") or DEFAULT)).edges.relations)
    return sorted(names)
