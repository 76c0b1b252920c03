"""A small corpus, other home folders, and graphwsd as a process of its own."""

import ctypes
import os
import random
import signal
import subprocess
import time
from contextlib import suppress
from pathlib import Path

import pytest

from benchmarks.timing import GRAPHWSD
from graphwsd import Disambiguator

SENTENCES = [
    "The bank raised its interest rates.",
    "We fished for bass from the river bank.",
    "Workers at the plant went on strike for better pay.",
    "She plays the bass in a rock band.",
    "The plant has green leaves and deep roots.",
    "A café near the court serves hot dogs to the press.",
]


def heed_ctrl_c():
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # a background job inherits it ignored


def prose(words, seed=0):
    """Sentences in an order that differs from block to block."""
    return " ".join(random.Random(seed).choices(SENTENCES, k=words // 8))


@pytest.fixture
def corpus_file(tmp_path):
    """`corpus_file(words)` writes a text of about that many words."""

    def write(words, name="corpus.txt", seed=0):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(prose(words, seed), "utf-8")
        return tmp_path / name

    return write


@pytest.fixture(scope="session")
def other_home(home, wordnet, tmp_path_factory):
    """`other_home("indexes", "cache")` makes a home with links to the files of those folders."""
    Disambiguator().disambiguate(SENTENCES[0])

    def make(*folders):
        other = tmp_path_factory.mktemp("other-home")
        for folder in folders:
            (other / folder).mkdir()
            for file in (home / folder).glob("[!.]*"):
                (other / folder / file.name).symlink_to(file.resolve())
        return other

    return make


class Process(subprocess.Popen):
    """It leads a process group, as a shell's job does."""

    def until(self, condition):
        deadline = time.monotonic() + 120
        while not condition():
            assert self.poll() is None, self.ended()
            assert time.monotonic() < deadline
            time.sleep(0.005)

    def interrupt(self):
        os.killpg(self.pid, signal.SIGINT)

    def ended(self):
        """Its status and messages. This waits for its workers too, as they hold the same pipe."""
        messages = self.communicate(timeout=120)[1]
        return self.returncode, messages


@pytest.fixture
def launch(wordnet, tmp_path):
    """`launch("disambiguate", ...)` starts the program in `tmp_path`."""
    launched = []

    def start(*arguments, program=(GRAPHWSD,), env=(), before=lambda: None, **options):
        def prepare():
            heed_ctrl_c()
            before()

        process = Process(
            [*program, *map(str, arguments)],
            **{"stdin": subprocess.DEVNULL, "stdout": subprocess.DEVNULL, **options},
            stderr=subprocess.PIPE,
            encoding="utf-8",
            cwd=tmp_path,
            env=os.environ | {name: str(value) for name, value in dict(env).items()},
            start_new_session=True,
            preexec_fn=prepare,
        )
        launched.append(process)
        return process

    yield start
    for process in launched:
        with process, suppress(ProcessLookupError):
            if process.poll() is None:
                os.killpg(process.pid, signal.SIGKILL)


def parts(folder):
    """The shards of a folder, by name."""
    return {file.name: file.read_bytes() for file in sorted(Path(folder).glob("part-*"))}


def drafts(folder):
    return sorted(Path(folder).rglob("*.part"))


def obey_permissions():
    """Root does, in a program that it starts without the capabilities to override them."""
    drop_from_bounding_set, dac_override, dac_read_search = 24, 1, 2
    for capability in (dac_override, dac_read_search) if os.geteuid() == 0 else ():
        if ctypes.CDLL(None).prctl(drop_from_bounding_set, capability, 0, 0, 0):
            raise PermissionError("cannot give up a capability")
