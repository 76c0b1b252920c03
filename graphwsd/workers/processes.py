"""Worker processes on this computer, in loky's pool.

loky starts each worker afresh, without running the caller's script again, and reports a worker
that was killed instead of hanging.
"""

import os
import signal
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from contextlib import contextmanager
from functools import partial
from typing import Any

import cloudpickle
from loky import BrokenProcessPool, ProcessPoolExecutor

from graphwsd.base.errors import GraphwsdError
from graphwsd.base.process import ONE_THREAD, tune_memory
from graphwsd.base.progress import note

_DEATHS = 3  #: how often the workers may die before a batch is given up

_work: Callable[[Any], Any] | None = None  # in a worker, what it does with each item


class Processes:
    """A pool that starts anew when a worker dies, and then does its unfinished batches again."""

    batch_size = 4000

    def __init__(self, jobs: int, work: Callable[[Any], Any]) -> None:
        self._jobs, self._packed = jobs, cloudpickle.dumps(work)
        self._unfinished: dict[int, tuple[list[Any], Future[list[Any]]]] = {}
        self._count = 0
        self._pool = self._start()

    def _start(self) -> Any:
        return ProcessPoolExecutor(
            self._jobs,
            initializer=_prepare,
            initargs=(os.getpid(),),
            env=ONE_THREAD,
        )

    def size(self) -> int:
        return self._jobs

    def submit(self, batch: list[Any]) -> Callable[[], list[Any]]:
        self._count += 1
        self._send(self._count, batch)
        return partial(self._result, self._count)

    def _send(self, number: int, batch: list[Any]) -> None:
        try:
            with _interrupts_held():
                future = self._pool.submit(_run, self._packed, batch)
        except BrokenProcessPool as error:  # `_result` deals with it
            (future := Future()).set_exception(error)
        self._unfinished[number] = batch, future

    def _result(self, number: int) -> list[Any]:
        for deaths in range(1, _DEATHS + 1):
            future = self._unfinished[number][1]
            if not isinstance(future.exception(), BrokenProcessPool):
                del self._unfinished[number]
                return future.result()
            if deaths < _DEATHS:
                note("A worker process died, perhaps of memory; new ones take over its work.")
                self.close()
                self._pool = self._start()
                for each, (batch, _) in self._unfinished.items():
                    self._send(each, batch)
        raise GraphwsdError(
            f"Worker processes died {_DEATHS} times on the same text, perhaps of memory. "
            "Lower --jobs."
        )

    def close(self) -> None:
        self._pool.shutdown(kill_workers=True)
        # This thread of loky's frees its semaphores as it ends. If the program ended first, loky
        # would warn the user of a leak.
        for thread in threading.enumerate():
            if thread.name == "QueueFeederThread":
                thread.join(0.1)


@contextmanager
def started(jobs: int, work: Callable[[Any], Any]) -> Iterator[Processes]:
    """Run `jobs` workers within this block."""
    processes = Processes(jobs, work)
    try:
        yield processes
    finally:
        processes.close()


@contextmanager
def _interrupts_held() -> Iterator[None]:
    """A child inherits the mask, so Ctrl-C cannot reach it before it has learnt to ignore it."""
    if not hasattr(signal, "pthread_sigmask"):
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


# The rest runs in the workers.


def _prepare(parent: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent ends the run
    threading.Thread(target=_end_with, args=(parent,), daemon=True).start()
    tune_memory()


def _end_with(parent: int) -> None:
    """A parent that is killed outright cannot end its workers."""
    while os.getppid() == parent:
        time.sleep(0.5)
    os._exit(1)


def _run(packed: bytes, batch: list[Any]) -> list[Any]:
    """The work is opened here and not in `_prepare`, so that its errors reach the caller."""
    global _work
    _work = _work or cloudpickle.loads(packed)
    return [_work(item) for item in batch]
