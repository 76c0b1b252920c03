"""Work on a stream of items in several processes or on a cluster, in order and in flat memory."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from itertools import chain
from typing import Any, Protocol, TypeVar

from graphwsd.base.errors import UsageError

AUTOMATIC = 0  #: as a number of jobs: one for each core if the input is large, and else one
MOST_AUTOMATIC = 8
LARGE = 50_000  #: tokens; on fewer, workers cost about as much to start as they save


class Item(Protocol):
    """A unit of work, such as a block of text."""

    @property
    def awaited(self) -> bool:
        """Whether its result is wanted before any further item will come."""

    def size(self) -> int:
        """Return about how much work it is, in tokens."""


In = TypeVar("In", bound=Item)
Out = TypeVar("Out")


class Workers(Protocol):
    """Processes that all do the same work."""

    batch_size: int  #: enough that handing a batch over costs little beside working on it

    def size(self) -> int:
        """Return how many batches they can work on at once, just now."""

    def submit(self, batch: list[Any]) -> Callable[[], list[Any]]:
        """Begin a batch, and return the function that waits for its results."""


def map_blocks(
    work: Callable[[In], Out], items: Iterable[In], jobs: int = 1, scheduler: str | None = None
) -> Iterator[Out]:
    """Do `map(work, items)` on `jobs` processes, or on the workers of a Dask scheduler.

    `work` is pickled for each worker, and may be done twice on an item if a worker is lost. If
    reading the items fails, the results of the earlier ones still come before the error.
    """
    if scheduler is not None:
        if jobs > 1:
            raise UsageError("Give --jobs or --scheduler, not both: a cluster has its own workers.")
        from graphwsd.workers.cluster import connected

        with connected(scheduler, work) as cluster:
            yield from _in_order(cluster, _batches(items, cluster.batch_size))
    elif jobs == AUTOMATIC:
        total = 0
        for batch in _batches(items := iter(items), LARGE):
            total += (size := sum(map(_cost, batch)))
            # A program that waits for each answer gains nothing from workers, however long it runs.
            if total >= LARGE and size >= LARGE // 10:
                yield from map_blocks(work, chain(batch, items), job_count(jobs))
                break
            yield from map(work, batch)
    elif jobs > 1:
        from graphwsd.workers.processes import started

        with started(jobs, work) as processes:
            yield from _in_order(processes, _batches(items, processes.batch_size))
    else:
        yield from map(work, items)


def job_count(jobs: int) -> int:
    """Return how many processes or threads `jobs` asks for on a large input."""
    if jobs != AUTOMATIC:
        return jobs
    from loky import cpu_count  # which respects a container's limit

    return min(int(cpu_count()), MOST_AUTOMATIC)


def _in_order(workers: Workers, batches: Iterator[list[In]]) -> Iterator[Any]:
    pending = deque[Callable[[], list[Any]]]()
    while True:
        try:
            batch = next(batches, [])
        except Exception:
            for results in pending:
                yield from results()
            raise
        if batch:
            pending.append(workers.submit(batch))
        while len(pending) > (3 * workers.size() if batch and not batch[-1].awaited else 0):
            yield from pending.popleft()()
        if not batch:
            return


def _cost(item: Item) -> int:
    return 1 + item.size()  # empty ones must not pile up either


def _batches(items: Iterable[In], size: int) -> Iterator[list[In]]:
    batch, total = [], 0
    try:
        for item in items:
            batch.append(item)
            total += _cost(item)
            if total >= size or item.awaited:
                yield batch
                batch, total = [], 0
    except Exception:
        if batch:
            yield batch
        raise
    if batch:
        yield batch
