"""Work on blocks in several processes, in order and in bounded memory."""

import signal
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from typing import Any, TypeVar

from graphwsd.errors import GraphwsdError
from graphwsd.text.document import BLOCK_TOKENS, Block

T = TypeVar("T")

_BATCH_TOKENS = 4 * BLOCK_TOKENS
_work: Callable[[Block], Any]  # in a worker process


def map_blocks(work: Callable[[Block], T], blocks: Iterable[Block], jobs: int = 1) -> Iterator[T]:
    """`map(work, blocks)` on `jobs` processes. `work` is pickled once for each of them."""
    if jobs <= 1:
        yield from map(work, blocks)
        return
    from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor

    pool = ProcessPoolExecutor(jobs, initializer=_start, initargs=(work,))
    pending = deque[Future[list[T]]]()
    try:
        for batch in _batches(blocks):
            pending.append(pool.submit(_run, batch))
            if len(pending) > 2 * jobs:
                yield from pending.popleft().result()
        while pending:
            yield from pending.popleft().result()
    except BrokenExecutor as error:
        raise GraphwsdError("A worker process died, perhaps of memory; lower --jobs.") from error
    finally:
        pool.shutdown(cancel_futures=True)


def _batches(blocks: Iterable[Block]) -> Iterator[list[Block]]:
    batch, tokens = [], 0
    for block in blocks:
        batch.append(block)
        tokens += sum(sentence.size() for sentence in block.sentences)
        if tokens >= _BATCH_TOKENS:
            yield batch
            batch, tokens = [], 0
    if batch:
        yield batch


def _start(work: Callable[[Block], Any]) -> None:
    global _work
    _work = work
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent ends the run


def _run(batch: list[Block]) -> list[Any]:
    return [_work(block) for block in batch]
