import signal

import pyarrow.parquet as pq
import pytest
from filelock import FileLock

from graphwsd import Disambiguator
from graphwsd.output.shards import write_shards
from graphwsd.text.readers.plain import from_text
from tests.scale_fixtures import SENTENCES, drafts, parts

LINES = "\n".join(SENTENCES) + "\n"


@pytest.fixture
def command(tmp_path):
    """Six lines in three shards."""
    (tmp_path / "in.txt").write_text(LINES, "utf-8")
    reading = ["-i", tmp_path / "in.txt", "--input-format", "lines"]
    return ["disambiguate", *reading, "--shard-size", 12, "--shards", tmp_path / "out"]


def test_the_shards_joined_are_the_single_file(cli, command, tmp_path):
    cli(*command)
    assert sorted(file.name for file in (tmp_path / "out").glob("[!.]*")) == [
        *("_SUCCESS", "_run.json", "part-000000.jsonl", "part-000001.jsonl", "part-000002.jsonl")
    ]
    whole = cli(*command[:5], "--format", "jsonl").stdout_bytes
    assert b"".join(parts(tmp_path / "out").values()) == whole


def test_a_folder_of_parquet_shards_reads_as_one_table(cli, command, tmp_path):
    cli(*command, "--format", "parquet")
    keys = pq.read_table(tmp_path / "out")["key"].to_pylist()
    assert keys == [row["key"] for row in cli.rows(*command[:5])]


def test_a_run_that_is_killed_resumes_with_nothing_lost_or_doubled(
    cli, launch, corpus_file, tmp_path
):
    common = ["disambiguate", "-i", corpus_file(40_000), "-m", "first-sense"]
    sharded, out = [*common, "--shard-size", 2000, "--shards", tmp_path / "out"], tmp_path / "out"
    process = launch(*sharded, "-j", 2)
    process.until(lambda: (out / "part-000002.jsonl").exists())
    process.kill()
    assert process.ended()[0] == -signal.SIGKILL
    assert not (out / "_SUCCESS").exists()
    kept = {name: (out / name).stat().st_ino for name in parts(out)}
    (out / ".part-000019.jsonl.0123abcd.part").write_text("half a line")

    assert f"has already: {len(kept)}" in cli(*sharded).stderr
    assert {name: (out / name).stat().st_ino for name in kept} == kept
    assert b"".join(parts(out).values()) == cli(*common, "--format", "jsonl").stdout_bytes
    assert (out / "_SUCCESS").exists()
    assert drafts(out) == []


def test_a_deleted_shard_is_made_again(cli, command, tmp_path):
    cli(*command)
    whole = parts(tmp_path / "out")
    (tmp_path / "out" / "part-000001.jsonl").unlink()
    cli(*command, "-j", 2)
    assert parts(tmp_path / "out") == whole


def test_a_run_resumes_once_a_fault_in_its_input_is_mended(cli, tmp_path):
    command = ["disambiguate", "--input-format", "jsonl", "--shard-size", 1, "--shards"]
    good = '"river"\n"bank"\n"loan"\n'
    assert "line 4" in cli.error(*command, tmp_path / "out", input=good + '"rate\n')
    assert "has already: 2" in cli(*command, tmp_path / "out", input=good + '"rate"\n').stderr
    cli(*command, tmp_path / "clean", input=good + '"rate"\n')
    assert parts(tmp_path / "out") == parts(tmp_path / "clean")


@pytest.mark.parametrize(
    ("options", "named"),
    [
        (["-m", "first-sense"], "method"),
        (["--format", "csv"], "format"),
        (["--shard-size", 13], "shard_size"),
        (["--top", 2], "top"),
        (["--seed", 1], "seed"),
        (["--min-confidence", 0.5], "min_confidence"),
        (["--pin", "bank=bank.n.01"], "pins"),
    ],
)
def test_other_settings_are_refused(options, named, cli, command, tmp_path):
    cli(*command)
    before = parts(tmp_path / "out")
    assert f"differs from this one in: {named}." in cli.error(*command, *options)
    assert parts(tmp_path / "out") == before


def test_edges_and_models_count_by_what_they_hold(cli, command, plant_model, plant_rows, tmp_path):
    from graphwsd import train

    (tmp_path / "a.tsv").write_text("bass.n.07\tbank.n.01\n")
    command += ["--edges", tmp_path / "a.tsv"]
    cli(*command, "--model", plant_model)
    moved = plant_model.rename(tmp_path / "moved.model")
    cli(*command, "--model", moved)
    (tmp_path / "a.tsv").write_text("bass.n.07\tbank.n.02\n")
    train(plant_rows[1:]).save(moved)
    assert "in: edges, model." in cli.error(*command, "--model", moved)


@pytest.mark.parametrize(
    ("text", "shard"),
    [(LINES.replace("rock", "jazz"), 1), ("\n".join(SENTENCES[:4]), 2), ("", 0)],
    ids=["changed", "shorter", "empty"],
)
def test_other_input_is_refused(text, shard, cli, command, tmp_path):
    cli(*command)
    before = parts(tmp_path / "out")
    (tmp_path / "in.txt").write_text(text, "utf-8")
    assert f"on other input (part-00000{shard}.jsonl" in cli.error(*command)
    assert parts(tmp_path / "out") == before


def test_a_folder_with_other_files_or_a_damaged_record_is_refused(cli, command, tmp_path):
    assert "has other files in it" in cli.error(*command[:-1], tmp_path)
    cli(*command)
    (tmp_path / "out" / "_run.json").write_text("[]")
    assert "_run.json is damaged" in cli.error(*command)


def test_two_runs_cannot_share_a_folder(cli, command, tmp_path):
    (tmp_path / "out").mkdir()
    with FileLock(tmp_path / "out" / ".lock"):
        assert "Another run is writing" in cli.error(*command)


def test_wrong_usage(cli, command, tmp_path):
    assert "not both" in cli.error(*command, "-o", tmp_path / "a", status=2)
    assert "needs --shards" in cli.error(*command[:-2], status=2)
    assert "would be read as input" in cli.error(*command, "-i", tmp_path, status=2)


def test_from_python(wordnet, tmp_path):
    documents = [from_text("rivers", "a"), from_text("oxygen", "b")]
    files = write_shards(Disambiguator(), documents, tmp_path, "keys", shard_size=1)
    assert [file.read_text() for file in files] == [
        "a:0-6 river%1:17:00::\n",
        "b:0-6 oxygen%1:27:00::\n",
    ]
