"""The workers of a Dask scheduler. Dask places the batches, and redoes those of a lost worker.

An object that should not travel whole has a method `for_cluster`, which returns what `__reduce__`
would: a function that makes it anew on a worker, and that function's arguments.
"""

import asyncio
import io
import logging
import os
import pickle
import re
from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError, ThreadPoolExecutor
from contextlib import contextmanager
from functools import lru_cache, partial
from threading import Lock
from typing import Any, NamedTuple

from graphwsd.base.errors import GraphwsdError, UsageError
from graphwsd.base.progress import note

try:
    import cloudpickle
    import distributed
except ImportError as error:
    raise GraphwsdError(
        "--scheduler needs Dask. In graphwsd's checkout, run: pip install '.[cluster]'"
    ) from error

_CONNECT_SECONDS = 5
_loading = Lock()


class Cluster:
    batch_size = 16_000

    def __init__(self, client: Any, address: str, work: Callable[[Any], Any]) -> None:
        self._client, self._address = client, address
        # The work travels with each batch, so a worker may join at any time. It is small, and
        # the random part makes each run open and check the files anew.
        self._work = _packed(work), os.urandom(8)

    def check(self) -> None:
        """Have each worker open the work, so that a wrong one is named before any result."""
        with self._failures():
            if not self._client.nthreads():
                note(f"Waiting for a worker; start one with: dask worker {self._address}")
                self._client.wait_for_workers(1)
            workers = self._client.nthreads()
        for result in [self.submit([], workers=[w], allow_other_workers=True) for w in workers]:
            result()

    def size(self) -> int:
        with self._failures():
            return int(sum(self._client.nthreads().values()))

    def submit(self, batch: list[Any], **placement: Any) -> Callable[[], list[Any]]:
        task, key = pickle.dumps(_Task(*self._work, batch)), f"graphwsd-{os.urandom(16).hex()}"
        with self._failures():
            future = self._client.submit(pickle.loads, task, key=key, **placement)
        return partial(self._result, future)

    def _result(self, future: Any) -> list[Any]:
        with self._failures():
            results: list[Any] = pickle.loads(future.result())
        return results

    @contextmanager
    def _failures(self) -> Iterator[None]:
        try:
            yield
        except distributed.KilledWorker as error:
            raise GraphwsdError(
                "One batch of text has ended several workers in turn, perhaps of memory. "
                "See their logs, and raise `dask worker --memory-limit`."
            ) from error
        except ModuleNotFoundError as error:
            raise GraphwsdError(f"A worker lacks a package ({error}); install it there.") from error
        except Exception as error:
            if self._client.status == "running" and not isinstance(
                error, CancelledError | distributed.comm.CommClosedError
            ):
                raise
            raise GraphwsdError(
                f"Lost the Dask scheduler at {self._address}. Start it and run this again; "
                "with --shards, what was finished is kept."
            ) from error


@contextmanager
def connected(address: str, work: Callable[[Any], Any]) -> Iterator[Cluster]:
    if not re.fullmatch(r"((tcp|tls|ws|wss)://)?[^/\s]+:\d{1,5}", address):
        raise UsageError(f"{address!r} is not a scheduler's address, such as tcp://127.0.0.1:8786.")
    try:
        with ThreadPoolExecutor(1) as thread:  # a notebook's own thread has a loop already
            thread.submit(asyncio.run, _greet(address)).result()
        client = distributed.Client(address, timeout=_CONNECT_SECONDS, set_as_default=False)
    except Exception as error:  # whatever else may listen there fails in its own way
        raise GraphwsdError(
            f"No Dask scheduler answers at {address}. Check the address, or start one with "
            "`dask scheduler`."
        ) from error
    with _quiet(), client:
        cluster = Cluster(client, address, work)
        cluster.check()
        yield cluster


@contextmanager
def _quiet() -> Iterator[None]:
    """The client logs tracebacks of the failures that `Cluster` turns into one message."""
    logger = logging.getLogger("distributed.client")
    before, logger.disabled = logger.disabled, True
    try:
        yield
    finally:
        logger.disabled = before


async def _greet(address: str) -> None:
    """Dask's client would wait for ever on a port that accepts it and then says nothing."""
    security = distributed.Security().get_connection_args("client")
    async with (
        asyncio.timeout(_CONNECT_SECONDS),
        distributed.rpc(address, connection_args=security) as scheduler,
    ):
        await scheduler.ncores()  # which a worker's address does not answer


def _packed(work: Callable[[Any], Any]) -> bytes:
    buffer = io.BytesIO()
    _Packer(buffer).dump(work)
    return buffer.getvalue()


class _Task(NamedTuple):
    """To unpickle it is to run it. So Dask sees only bytes, and its scheduler needs no graphwsd."""

    work: bytes
    run: bytes
    batch: list[Any]

    def __reduce__(self) -> tuple[Any, ...]:
        return _run, tuple(self)


class _Packer(cloudpickle.Pickler):  # type: ignore[misc]
    def reducer_override(self, value: Any) -> Any:
        if hasattr(type(value), "for_cluster"):
            reduced: tuple[Any, ...] = value.for_cluster()
            return reduced
        return super().reducer_override(value)


# The rest runs on the workers.


def _run(packed: bytes, run: bytes, batch: list[Any]) -> bytes:
    with _loading:
        work = _opened(packed, run)
    return pickle.dumps([work(block) for block in batch])


@lru_cache(2)
def _opened(packed: bytes, run: bytes) -> Any:
    try:
        return pickle.loads(packed)
    except OSError as error:
        problem = f"{error.filename}: {error.strerror}. Each worker needs that file at that path."
    except GraphwsdError as error:
        problem = str(error)
    raise GraphwsdError(f"On the worker {distributed.get_worker().address}: {problem}")
