"""A real Dask scheduler and workers, each a process, that listen on 127.0.0.1 alone."""

import json
import os
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

_LOOPBACK = ("--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0")
_START_SECONDS = 120


class DaskCluster:
    """`folder` takes the logs, and is where the processes run."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._processes: list[subprocess.Popen[bytes]] = []

    def __enter__(self) -> "DaskCluster":
        file = self.folder / "scheduler.json"
        try:
            self.scheduler = self._start("scheduler", ["--port", "0", "--scheduler-file", file])
        except BaseException:
            self.__exit__()
            raise
        self.address: str = json.loads(file.read_bytes())["address"]
        return self

    def add_worker(self, **environment: str) -> subprocess.Popen[bytes]:
        options = ["--no-nanny", "--nthreads", "1", "--local-directory", self.folder]
        return self._start("worker", [self.address, *options], **environment)

    def _start(self, role: str, options: list[object], **env: str) -> subprocess.Popen[bytes]:
        log = self.folder / f"{role}-{len(self._processes)}.log"
        command = [sys.executable, "-m", "dask", role, *map(str, options), *_LOOPBACK]
        with log.open("wb") as file:
            process = subprocess.Popen(
                command, stdout=file, stderr=file, cwd=self.folder, env=os.environ | env
            )
        self._processes.append(process)
        deadline = time.monotonic() + _START_SECONDS
        while process.poll() is None and time.monotonic() < deadline:
            with suppress(OSError, ValueError):
                if role == "scheduler":
                    json.loads((self.folder / "scheduler.json").read_bytes())
                if role == "scheduler" or "Registered to" in log.read_text():
                    return process
            time.sleep(0.05)
        raise RuntimeError(f"Dask's {role} did not start:\n{log.read_text()}")

    def __exit__(self, *error: object) -> None:
        for process in self._processes:
            process.kill()
            process.wait()
