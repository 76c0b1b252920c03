"""Work on blocks in several processes or on a cluster, in order and in bounded memory."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from typing import Any, Protocol, TypeVar

from graphwsd.base.errors import UsageError
from graphwsd.text.document import Block

T = TypeVar("T")


class Workers(Protocol):
    """Processes that all do the same work."""

    batch_size: int  #: enough that handing a batch over costs little beside working on it

    def size(self) -> int:
        """How many batches they can work on at once, just now."""

    def submit(self, batch: list[Block]) -> Callable[[], list[Any]]:
        """Begin a batch, and give the function that waits for its results."""


def map_blocks(
    work: Callable[[Block], T], blocks: Iterable[Block], jobs: int = 1, scheduler: str | None = None
) -> Iterator[T]:
    """`map(work, blocks)` on `jobs` processes, or on the workers of a Dask scheduler.

    `work` may be pickled for each worker, and may be done twice on a block if a worker is lost.
    """
    if scheduler is not None:
        if jobs > 1:
            raise UsageError("Give --jobs or --scheduler, not both: a cluster has its own workers.")
        from graphwsd.workers.cluster import connected

        with connected(scheduler, work) as cluster:
            yield from _in_order(cluster, blocks)
    elif jobs > 1:
        from graphwsd.workers.processes import started

        with started(jobs, work) as processes:
            yield from _in_order(processes, blocks)
    else:
        yield from map(work, blocks)


def _in_order(workers: Workers, blocks: Iterable[Block]) -> Iterator[Any]:
    pending = deque[Callable[[], list[Any]]]()
    for batch in _batches(blocks, workers.batch_size):
        pending.append(workers.submit(batch))
        while len(pending) > (0 if batch[-1].awaited else 3 * workers.size()):
            yield from pending.popleft()()
    while pending:
        yield from pending.popleft()()


def _batches(blocks: Iterable[Block], size: int) -> Iterator[list[Block]]:
    batch, tokens = [], 0
    for block in blocks:
        batch.append(block)
        tokens += 1 + block_tokens(block)  # empty blocks must not pile up either
        if tokens >= size or block.awaited:
            yield batch
            batch, tokens = [], 0
    if batch:
        yield batch


def block_tokens(block: Block) -> int:
    return sum(sentence.size() for sentence in block.sentences)
