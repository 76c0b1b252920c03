import gzip
import multiprocessing
import os
import pickle
import signal
import sys
import time
from functools import partial
from itertools import count, islice

import numpy as np
import pytest

from graphwsd import Disambiguator, GraphwsdError
from graphwsd.base.errors import InputError
from graphwsd.base.files import open_bytes
from graphwsd.base.storage import cached
from graphwsd.text.document import Block, Sentence
from graphwsd.workers.mapping import AUTOMATIC, job_count, map_blocks
from tests.scale_fixtures import SENTENCES

WITH_START_METHOD = """
import multiprocessing, sys
from graphwsd.cli import main
multiprocessing.set_start_method(sys.argv.pop(1))
main()
"""


def numbered(numbers):
    """Blocks that are each a batch."""
    return (Block(str(number), [Sentence(0, 0, "a " * 4000)]) for number in numbers)


def name(block):
    return int(block.doc)


def die_once(flag, block):
    if block.doc == "5" and not flag.exists():
        flag.touch()
        os.kill(os.getpid(), signal.SIGKILL)
    return int(block.doc)


def die(block):
    os.kill(os.getpid(), signal.SIGKILL)


def refuse(block):
    raise InputError("a.txt", 3, "this is wrong.")


def test_results_keep_their_order_and_the_input_is_read_only_a_little_ahead():
    numbers = count()
    results = map_blocks(name, numbered(numbers), 2)
    assert [*islice(results, 20)] == [*range(20)]
    results.close()
    assert next(numbers) == 26
    assert multiprocessing.active_children() == []


def process(block):
    return os.getpid()


def piped(count, words):
    """Blocks after each of which the writer of a pipe pauses."""
    return (Block("", [Sentence(0, 0, "a " * words)], awaited=True) for _ in range(count))


@pytest.mark.parametrize(
    ("blocks", "here"),
    [
        (numbered(range(10)), 10),
        (numbered(range(20)), 0),
        (piped(900, 100), 900),
        (piped(9, 9000), 5),
    ],
    ids=["small", "large", "a conversation", "a busy pipe"],
)
def test_by_default_only_a_large_input_starts_workers(blocks, here, monkeypatch):
    monkeypatch.setattr("loky.cpu_count", lambda: 2)
    assert [*map_blocks(process, blocks, AUTOMATIC)].count(os.getpid()) == here


@pytest.mark.parametrize(("cores", "jobs"), [(1, 1), (6, 6), (64, 8)])
def test_the_default_is_a_worker_for_each_core_up_to_eight(cores, jobs, monkeypatch):
    monkeypatch.setattr("loky.cpu_count", lambda: cores)
    assert job_count(AUTOMATIC) == jobs


@pytest.mark.parametrize(("jobs", "good"), [(AUTOMATIC, 3), (AUTOMATIC, 15), (2, 3)])
def test_what_stands_before_bad_input_is_still_answered(jobs, good):
    def blocks():
        yield from numbered(range(good))
        raise InputError("a.txt", 3, "this is wrong.")

    results = map_blocks(name, blocks(), jobs)
    assert [*islice(results, good)] == [*range(good)]
    with pytest.raises(InputError):
        next(results)


def test_a_large_file_gives_by_default_the_bytes_of_one_job(cli, corpus_file):
    common = ["disambiguate", "-i", corpus_file(60_000), "-m", "first-sense", "--format", "csv"]
    assert cli(*common).stdout_bytes == cli(*common, "-j", 1).stdout_bytes


def test_the_other_workers_take_over_from_one_that_is_killed(tmp_path, capsys):
    work = partial(die_once, tmp_path / "died")
    assert [*map_blocks(work, numbered(range(30)), 2)] == [*range(30)]
    assert "new ones take over" in capsys.readouterr().err


def test_a_run_without_workers_left_ends_with_a_message():
    with pytest.raises(GraphwsdError, match="died 3 times on the same text"):
        list(map_blocks(die, numbered(range(30)), 3))


def test_a_failure_in_a_worker_arrives_as_it_was_raised():
    with pytest.raises(InputError) as raised:
        list(map_blocks(refuse, numbered(range(9)), 2))
    assert str(raised.value) == "a.txt, line 3: this is wrong."


@pytest.mark.parametrize("start_method", ["fork", "spawn"])
def test_workers_give_the_same_bytes_however_they_start(
    start_method, cli, launch, corpus_file, tmp_path
):
    (tmp_path / "edges.tsv").write_text("bass.n.07\tbank.n.01\t5\n")
    common = ["disambiguate", "-i", corpus_file(5000), "--edges", tmp_path / "edges.tsv"]
    common += ["--top", 2, "--pin", "plant=plant.n.02", "--format", "jsonl"]
    program = [sys.executable, "-c", WITH_START_METHOD, start_method]
    process = launch(*common, "-j", 2, "-o", "out", program=program)
    expected = cli(*common).stdout_bytes
    assert process.ended() == (0, "")
    assert (tmp_path / "out").read_bytes().splitlines() == expected.splitlines()


def test_pipe_gives_each_text_its_list_with_jobs(wordnet):
    wsd, texts = Disambiguator("first-sense"), [*SENTENCES, ""] * 150
    assert [*wsd.pipe(texts, jobs=2)] == [*wsd.pipe(texts)]


def test_a_limit_that_a_worker_meets_warns_the_caller(wordnet):
    wsd = Disambiguator("kpp", budget=1)
    with pytest.warns(UserWarning, match="edges, not 6"):
        list(wsd.pipe(SENTENCES[:1], jobs=2))


def test_workers_end_with_a_parent_that_is_killed(launch, corpus_file, tmp_path):
    process = launch("disambiguate", "-i", corpus_file(900_000), "-j", 2, "-o", "out")
    process.until(lambda: any(file.stat().st_size for file in tmp_path.glob(".out.*")))
    process.kill()
    assert process.ended()[0] == -signal.SIGKILL


@pytest.mark.parametrize("ending", ["gz", "bz2", "xz"])
def test_output_is_compressed_by_its_name(ending, cli, tmp_path):
    common = ["disambiguate", SENTENCES[-1], "--format", "csv"]
    cli(*common, "-o", tmp_path / f"out.{ending}")
    with open_bytes(tmp_path / f"out.{ending}") as file:
        assert file.read() == cli(*common).stdout_bytes


def test_gzip_output_holds_neither_a_name_nor_a_time(cli, tmp_path):
    cli("disambiguate", "the", "--format", "jsonl", "-o", tmp_path / "out.gz")
    data = (tmp_path / "out.gz").read_bytes()
    assert (data[3:8], gzip.decompress(data)) == (bytes(5), b"")


def build_once(log, block):
    def build():
        with log.open("a") as file:
            file.write("built\n")
        time.sleep(0.2)
        return {"numbers": np.arange(3)}

    return cached("numbers", "key", build)["numbers"].tolist()


def test_workers_do_not_each_build_a_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("GRAPHWSD_HOME", str(tmp_path))
    work = partial(build_once, tmp_path / "log")
    assert [*map_blocks(work, numbered(range(4)), 4)] == [[0, 1, 2]] * 4
    assert (tmp_path / "log").read_text() == "built\n"


def test_a_worker_is_sent_the_path_of_the_index_and_not_its_arrays(wordnet):
    assert len(pickle.dumps(Disambiguator())) < 1000


@pytest.mark.parametrize(
    "command",
    [
        "chains -i corpus.txt --input-format lines --format jsonl",
        "explain -i corpus.txt -m first-sense --word bass --format jsonl",
        "train examples.csv",
        "bootstrap -i corpus.txt --word plant --sense living=leaf,root --sense factory=worker",
        "space build -i corpus.txt --units senses --min-count 1",
    ],
)
def test_other_commands_give_the_same_bytes_with_workers(
    command, cli, example_table, plant_rows, tmp_path, monkeypatch
):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("graphwsd.workers.processes.Processes.batch_size", 10)
    (tmp_path / "corpus.txt").write_text("\n".join(SENTENCES * 2), "utf-8")
    example_table(plant_rows)
    cli(*command.split(), "-o", "one")
    cli(*command.split(), "-o", "two", "-j", 2)
    assert (tmp_path / "one").read_bytes() == (tmp_path / "two").read_bytes() != b""
