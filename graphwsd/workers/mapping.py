"""Work on a stream of items in several processes or on a cluster, in order and in flat memory."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from typing import Any, Protocol, TypeVar

from graphwsd.base.errors import UsageError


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

    `work` is pickled for each worker, and may be done twice on an item if a worker is lost.
    """
    if scheduler is not None:
        if jobs > 1:
            raise UsageError("Give --jobs or --scheduler, not both: a cluster has its own workers.")
        from graphwsd.workers.cluster import connected

        with connected(scheduler, work) as cluster:
            yield from _in_order(cluster, items)
    elif jobs > 1:
        from graphwsd.workers.processes import started

        with started(jobs, work) as processes:
            yield from _in_order(processes, items)
    else:
        yield from map(work, items)


def _in_order(workers: Workers, items: Iterable[Item]) -> Iterator[Any]:
    pending = deque[Callable[[], list[Any]]]()
    for batch in _batches(items, workers.batch_size):
        pending.append(workers.submit(batch))
        while len(pending) > (0 if batch[-1].awaited else 3 * workers.size()):
            yield from pending.popleft()()
    while pending:
        yield from pending.popleft()()


def _batches(items: Iterable[Item], size: int) -> Iterator[list[Item]]:
    batch, total = [], 0
    for item in items:
        batch.append(item)
        total += 1 + item.size()  # empty ones must not pile up either
        if total >= size or item.awaited:
            yield batch
            batch, total = [], 0
    if batch:
        yield batch
