"""Notes and progress bars, on standard error."""

import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import TypeVar

from graphwsd.base.terminal import harmless

T = TypeVar("T")


def note(message: str) -> None:
    print(harmless(message), file=sys.stderr, flush=True)


@contextmanager
def bar(label: str, total: int | None = None) -> Iterator[Callable[[int], None]]:
    """Give a function that advances a bar, which only a terminal shows."""
    if not sys.stderr.isatty():
        yield lambda steps: None
        return
    from rich.console import Console
    from rich.markup import escape
    from rich.progress import Progress

    with Progress(console=Console(stderr=True), transient=True, redirect_stdout=False) as progress:
        task = progress.add_task(escape(label), total=total)
        yield lambda steps: progress.advance(task, steps)


def track(items: Iterable[T], label: str, total: int | None = None) -> Iterator[T]:
    """The items, with a bar that counts them."""
    with bar(label, total) as advance:
        for item in items:
            yield item
            advance(1)
