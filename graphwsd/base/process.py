"""Settings of the process's memory and threads that suit this program's work."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager

#: Our matrices and sentence graphs are small. More threads in numpy's BLAS or igraph's OpenMP only
#: slow the start, and where they share cores with workers, waiting for them takes most of the time.
ONE_THREAD = {"OPENBLAS_NUM_THREADS": "1", "OMP_NUM_THREADS": "1"}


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
