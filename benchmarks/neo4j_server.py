"""A throw-away Neo4j on free loopback ports, for tests and benchmarks."""

import os
import shutil
import socket
import subprocess
from pathlib import Path
from typing import Self

SCRIPT = Path(__file__).parent.parent / "scripts" / "neo4j"
PASSWORD = "graphwsd-test"


class Server:
    """`with Server(folder) as server:` runs it, and deletes the folder afterwards."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        with socket.socket() as bolt, socket.socket() as http:
            bolt.bind(("127.0.0.1", 0))
            http.bind(("127.0.0.1", 0))
            self.bolt_port, self.http_port = bolt.getsockname()[1], http.getsockname()[1]
        self.environment = {
            "NEO4J_URI": f"bolt://127.0.0.1:{self.bolt_port}",
            "NEO4J_PASSWORD": PASSWORD,
        }

    def __enter__(self) -> Self:
        try:
            self.start()
        except BaseException:
            self._script("stop")
            raise
        return self

    def __exit__(self, *error: object) -> None:
        self._script("stop")
        shutil.rmtree(self.folder)

    def stop(self) -> None:
        self._script("stop")

    def start(self) -> None:
        """Unless it is running."""
        self._script("start", "--bolt-port", self.bolt_port, "--http-port", self.http_port)

    def _script(self, *arguments: object) -> None:
        command = [SCRIPT, *arguments, "--folder", self.folder]
        subprocess.run([*map(str, command)], env=os.environ | self.environment, check=True)
