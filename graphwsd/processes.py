"""Worker processes on this computer.

Each has a pipe of its own. Those of `ProcessPoolExecutor` share one, so that a worker that is
killed while it answers hangs the whole run, and Ctrl-C has to wait for the work in hand.
"""

import multiprocessing
import os
import signal
import traceback
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager, suppress
from multiprocessing.connection import Connection
from queue import SimpleQueue
from threading import Event, Thread
from typing import Any

from graphwsd.base.errors import GraphwsdError
from graphwsd.base.progress import note
from graphwsd.text.document import BLOCK_TOKENS, Block


class Processes:
    """A thread hands each batch to an idle worker, and to another if that one dies."""

    batch_tokens = 4 * BLOCK_TOKENS

    def __init__(self, pipes: Sequence[Connection]) -> None:
        self._alive = set(pipes)
        self._idle = SimpleQueue[Connection | None]()  # `None` once no worker is left
        for pipe in pipes:
            self._idle.put(pipe)
        self.threads = ThreadPoolExecutor(len(pipes))
        self.ending = Event()

    def size(self) -> int:
        return len(self._alive)

    def submit(self, batch: list[Block]) -> Callable[[], list[Any]]:
        return self.threads.submit(self._run, batch).result

    def _run(self, batch: list[Block]) -> list[Any]:
        while (pipe := self._idle.get()) is not None:
            try:
                pipe.send(batch)
                answer: list[Any] | Exception = pipe.recv()
            except (EOFError, OSError):
                self._lose(pipe)
                continue
            finally:
                if pipe in self._alive:
                    self._idle.put(pipe)
            if isinstance(answer, Exception):
                raise answer
            return answer
        self._idle.put(None)
        raise GraphwsdError("Every worker process died, perhaps of memory; lower --jobs.")

    def _lose(self, pipe: Connection) -> None:
        self._alive.remove(pipe)
        if not self._alive:
            self._idle.put(None)
        elif not self.ending.is_set():
            note("A worker process died, perhaps of memory; the others take over its work.")


@contextmanager
def started(jobs: int, work: Callable[[Block], Any]) -> Iterator[Processes]:
    with ExitStack() as stack:
        pipes, children = [], []
        for _ in range(jobs):
            ours, theirs = multiprocessing.Pipe()
            pipes.append(stack.enter_context(ours))
            child = multiprocessing.Process(target=_serve, args=(theirs, work), daemon=True)
            with theirs, _interrupts_held():
                child.start()
                stack.callback(child.join)
                stack.callback(child.kill)
            children.append(child)
        processes = Processes(pipes)
        try:
            yield processes
        finally:
            processes.ending.set()
            for child in children:
                child.kill()
            processes.threads.shutdown(cancel_futures=True)


@contextmanager
def _interrupts_held() -> Iterator[None]:
    """A child inherits the mask, so Ctrl-C cannot reach it before it has learnt to ignore it."""
    with ExitStack() as stack:
        if hasattr(signal, "pthread_sigmask"):
            before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
            stack.callback(signal.pthread_sigmask, signal.SIG_SETMASK, before)
        yield


def _serve(pipe: Connection, work: Callable[[Block], Any]) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent ends the run
    Thread(target=_end_with_parent, daemon=True).start()
    with suppress(EOFError, OSError):
        while True:
            batch = pipe.recv()
            try:
                pipe.send([work(block) for block in batch])
            except Exception as error:
                error.add_note(f"In a worker process:\n{traceback.format_exc()}")
                pipe.send(error)


def _end_with_parent() -> None:
    """A parent that is killed outright cannot end its workers."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
