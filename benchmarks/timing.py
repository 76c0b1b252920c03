"""Timing whole processes, and printing the result as a Markdown table."""

import os
import subprocess
import sys
import time
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from tempfile import NamedTemporaryFile
from typing import NamedTuple

GRAPHWSD = str(Path(sys.executable).with_name("graphwsd"))

# A child's peak memory starts at its parent's, so a small process stands between us and it.
_LAUNCHER = """
import os, subprocess, sys, time
began = time.perf_counter()
_, status, used = os.wait4(subprocess.Popen(sys.argv[2:]).pid, 0)
took = time.perf_counter() - began
megabytes = used.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e6 / 1024)
open(sys.argv[1], "w").write(f"{took} {used.ru_utime + used.ru_stime} {megabytes}")
os._exit(os.waitstatus_to_exitcode(status))
"""


class Run(NamedTuple):
    seconds: float
    cpu_seconds: float
    megabytes: float  #: peak resident memory, mapped files included


def run(*command: object, repeat: int = 1, env: Mapping[str, str] | None = None) -> Run:
    """The fastest of `repeat` runs of a command, whose standard output is thrown away.

    graphwsd has one job unless the command asks for more.
    """
    runs = []
    for _ in range(repeat):
        with NamedTemporaryFile("r") as report:
            subprocess.run(
                [sys.executable, "-S", "-c", _LAUNCHER, report.name, *map(str, command)],
                stdout=subprocess.DEVNULL,
                env={**os.environ, "GRAPHWSD_JOBS": "1", **(env or {})},
                check=True,
            )
            runs.append(Run(*map(float, report.read().split())))
    return min(runs)


class Stopwatch:
    """`with Stopwatch() as watch: ...`, then `watch.seconds`."""

    def __enter__(self) -> "Stopwatch":
        self._began = time.perf_counter()
        return self

    def __exit__(self, *error: object) -> None:
        self.seconds = time.perf_counter() - self._began


def table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """Print each row as soon as it is measured."""
    print(f"| {' | '.join(header)} |\n|{'---|' * len(header)}")
    for row in rows:
        print(f"| {' | '.join(map(str, row))} |", flush=True)
    print()
