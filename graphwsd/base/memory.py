"""Settings of Python's memory management that suit this program's work."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager


def tune_memory() -> None:
    """Set up a process that is ours alone, as a command or a worker is."""
    # Tokens and annotations are many and have no cycles, so looking for cycles is mostly wasted.
    gc.set_threshold(50_000)
    # Once it has freed a large block, glibc keeps such memory; else each array faults in afresh.
    bytes(30_000_000)


@contextmanager
def many_records() -> Iterator[None]:
    """Pause the cycle collector, whose rounds over a million records take as long as the work."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()
