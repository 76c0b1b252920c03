"""A full disk, a read-only home, Ctrl-C and a closed pipe, each met by the real program."""

import os
import resource
import signal
from functools import partial
from pathlib import Path
from subprocess import PIPE

import pytest

from tests.scale_fixtures import SENTENCES, drafts, obey_permissions, parts

ABORTED = (1, "\nAborted!\n")
NEW_HOME = "Set GRAPHWSD_HOME to a folder that you can write to, with room to spare.\n"


def room_for(size):
    return partial(resource.setrlimit, resource.RLIMIT_FSIZE, (size, size))


@pytest.fixture
def read_only(other_home):
    locked = []

    def make(*folders):
        home = other_home(*folders)
        locked.extend([home, *(home / folder for folder in folders)])
        for folder in locked:
            folder.chmod(0o555)
        return {"env": {"GRAPHWSD_HOME": home}, "before": obey_permissions}

    yield make
    for folder in locked:
        folder.chmod(0o755)


@pytest.mark.parametrize("arguments", [("senses", "river"), ("disambiguate", "bank " * 500)])
def test_standard_output_on_a_full_disk(arguments, launch, cli):
    cli(*arguments)  # a first run would also say what it computes
    with Path("/dev/full").open("w") as full:
        assert launch(*arguments, stdout=full).ended() == (1, "Error: No space left on device.\n")


@pytest.mark.parametrize(("name", "jobs"), [("out", 1), ("out.gz", 2), ("out.parquet", 1)])
def test_a_full_disk_leaves_the_old_output(name, jobs, launch, corpus_file, tmp_path):
    (tmp_path / name).write_text("earlier results")
    command = ["disambiguate", "-i", corpus_file(3000), "-m", "first-sense", "-j", jobs]
    process = launch(*command, "-o", name, before=room_for(1000))
    assert process.ended() == (1, f"Error: {tmp_path / name}: File too large.\n")
    assert ((tmp_path / name).read_text(), drafts(tmp_path)) == ("earlier results", [])


def test_shards_resume_once_there_is_room(cli, launch, tmp_path):
    (tmp_path / "in.txt").write_text(f"river\nloan\n{' '.join(SENTENCES)}\nrate\n", "utf-8")
    command = ["disambiguate", "-i", tmp_path / "in.txt", "--input-format", "lines"]
    sharded = [*command, "--shard-size", 1, "--shards", tmp_path / "out"]
    ended = launch(*sharded, before=room_for(2000)).ended()
    assert ended == (1, f"Error: {tmp_path}/out/part-000002.jsonl: File too large.\n")
    assert (len(parts(tmp_path / "out")), drafts(tmp_path)) == (2, [])
    cli(*sharded)
    whole = cli(*command, "--format", "jsonl").stdout_bytes
    assert b"".join(parts(tmp_path / "out").values()) == whole


def test_a_full_disk_leaves_no_half_of_a_cache(launch, other_home):
    home = other_home("indexes")
    command = ["disambiguate", "bank loan", "-m", "degree"]
    status, message = launch(*command, env={"GRAPHWSD_HOME": home}, before=room_for(9999)).ended()
    assert (status, message.count("\n")) == (1, 1), message
    assert message.endswith(f".arrays: File too large. {NEW_HOME}")
    assert drafts(home) == [*home.glob("cache/*.arrays")] == []


@pytest.mark.parametrize("jobs", [1, 2])
def test_a_read_only_home_that_has_all_it_needs_just_works(jobs, cli, launch, read_only):
    command = ["disambiguate", SENTENCES[1], "-j", jobs]
    process = launch(*command, stdout=PIPE, **read_only("indexes", "cache"))
    assert process.communicate() == (cli(*command).stdout, "")


@pytest.mark.parametrize("folders", [(), ("indexes",)])
def test_a_read_only_home_that_lacks_something_is_named(folders, launch, read_only):
    status, message = launch("disambiguate", "bank", **read_only(*folders)).ended()
    assert (status, message.count("\n")) == (1, 1), message
    assert message.endswith(f": Permission denied. {NEW_HOME}")


@pytest.mark.parametrize("jobs", [1, 2])
@pytest.mark.parametrize(
    ("number", "ending"), [(signal.SIGINT, ABORTED), (signal.SIGTERM, (143, ""))]
)
def test_ctrl_c_or_kill_leaves_the_old_output(jobs, number, ending, launch, corpus_file, tmp_path):
    (tmp_path / "out").write_text("earlier results")
    process = launch("disambiguate", "-i", corpus_file(900_000), "-j", jobs, "-o", "out")
    process.until(lambda: any(file.stat().st_size for file in drafts(tmp_path)))
    os.killpg(process.pid, number)
    assert process.ended() == ending
    assert ((tmp_path / "out").read_text(), drafts(tmp_path)) == ("earlier results", [])


@pytest.mark.parametrize(
    ("folders", "step"), [((), "Building an index"), (("indexes",), "Computing the PageRank")]
)
def test_ctrl_c_during_the_first_build(folders, step, launch, other_home, wordnet):
    home = other_home(*folders)
    env = {"GRAPHWSD_HOME": home, "WNSEARCHDIR": wordnet.meta["source"]}
    process = launch("disambiguate", "bank", env=env)
    assert process.stderr.readline().startswith(step)
    process.interrupt()
    assert process.ended() == ABORTED
    assert drafts(home) == [*home.glob("cache/signatures*")] == []
    assert (home / "indexes" / "default.index").exists() == bool(folders)


@pytest.mark.parametrize("jobs", [1, 2])
def test_a_closed_pipe_is_quiet(jobs, launch, corpus_file):
    command = ["disambiguate", "-i", corpus_file(900_000), "--format", "jsonl", "-j", jobs]
    process = launch(*command, stdout=PIPE)
    assert process.stdout.readline().startswith('{"doc": ')
    process.stdout.close()
    assert (process.stderr.read(), process.wait()) == ("", 0)
