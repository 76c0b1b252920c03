"""Real servers of `graphwsd serve`, each in a process of its own."""

import os
import subprocess
import sys
from contextlib import contextmanager

import httpx
import pytest


@contextmanager
def serving(edits, *arguments, **environment):
    """Give a client, whose `process` is the server's."""
    command = [sys.executable, "-m", "graphwsd", "serve", "--port", "0", "--edits", str(edits)]
    inherited = {name: value for name, value in os.environ.items() if "NEO4J" not in name}
    with subprocess.Popen(
        [*command, *arguments], stdout=subprocess.PIPE, text=True, env=inherited | environment
    ) as process:
        try:
            address = process.stdout.readline().split()[-1]
            with httpx.Client(base_url=address, timeout=120, trust_env=False) as client:
                client.process, client.edits = process, edits
                yield client
        finally:
            process.terminate()


@pytest.fixture(scope="module")
def server(wordnet, tmp_path_factory):
    """Without Neo4j."""
    with serving(tmp_path_factory.mktemp("server") / "our.edits") as client:
        yield client


@pytest.fixture(scope="module")
def full_server(neo4j_environment, tmp_path_factory):
    with serving(tmp_path_factory.mktemp("server") / "our.edits", **neo4j_environment) as client:
        yield client
