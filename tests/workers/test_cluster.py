"""Against a real scheduler. Its workers have another home, and run in another folder."""

import os
import signal
import socket
import sys

import pytest

from benchmarks import datasets
from benchmarks.dask_cluster import DaskCluster
from graphwsd import Disambiguator, GraphwsdError, train
from graphwsd.indexes import save_index
from graphwsd.methods.baselines import FirstSense
from graphwsd.output.shards import write_shards
from graphwsd.text.readers.plain import from_text
from tests.made_up import lexicon_of
from tests.scale_fixtures import SENTENCES, parts


@pytest.fixture(scope="module")
def workers_home(other_home):
    return other_home("indexes", "cache")


@pytest.fixture(scope="module")
def cluster(workers_home, tmp_path_factory):
    with DaskCluster(tmp_path_factory.mktemp("dask")) as cluster:
        cluster.add_worker(GRAPHWSD_HOME=str(workers_home))
        yield cluster


def test_it_gives_the_same_bytes(cli, cluster, corpus_file, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "edges.tsv").write_text("bass.n.07\tbank.n.01\t5\n")
    common = ["disambiguate", "-i", corpus_file(3000), "--edges", "edges.tsv", "--top", 2]
    common += ["--format", "csv"]
    assert cli(*common, "--scheduler", cluster.address).stdout == cli(*common).stdout


def test_evaluate_gives_the_same_scores(cli, cluster, data):
    common = ["evaluate", datasets.all_words("semeval2007"), "-m", "ppr"]
    here, there = cli.rows(*common), cli.rows(*common, "--scheduler", cluster.address)
    assert [row | {"seconds": 0} for row in there] == [row | {"seconds": 0} for row in here]


def test_chains_are_the_same(cli, cluster):
    common = ["chains", " ".join(SENTENCES)]
    assert cli.rows(*common, "--scheduler", cluster.address) == cli.rows(*common) != []


def test_from_python_with_a_model(cluster, plant_model):
    wsd, texts = Disambiguator(model=plant_model), [*SENTENCES, ""]
    found = [*wsd.pipe(texts, scheduler=cluster.address)]
    assert found == [*wsd.pipe(texts)]
    assert "living" in [annotation.key for annotation in found[4]]


def test_a_run_that_loses_a_worker_finishes_right(cluster, workers_home, tmp_path, monkeypatch):
    class Fatal(FirstSense):
        def mark(self, block):
            if block.doc == "20" and not (tmp_path / "died").exists():
                (tmp_path / "died").touch()
                os.kill(os.getpid(), signal.SIGKILL)
            return block

    def documents():
        return (from_text(text, str(number)) for number, text in enumerate(SENTENCES * 7))

    monkeypatch.setattr("graphwsd.workers.cluster.Cluster.batch_size", 10)
    cluster.add_worker(GRAPHWSD_HOME=str(workers_home))
    there, here = tmp_path / "there", tmp_path / "here"
    write_shards(Disambiguator(Fatal), documents(), there, shard_size=40, scheduler=cluster.address)
    write_shards(Disambiguator(FirstSense), documents(), here, shard_size=40)
    assert (tmp_path / "died").exists()
    assert parts(there) == parts(here) != {}


def test_a_worker_with_another_index_is_named(cli, cluster, workers_home, tmp_path, monkeypatch):
    command = ["disambiguate", "bank", "-m", "first-sense", "--lexicon", "tiny"]
    command += ["--scheduler", cluster.address]
    monkeypatch.setenv("GRAPHWSD_HOME", str(tmp_path))
    ours = save_index(lexicon_of({"bank.n.01": "a slope"}), "tiny")
    assert "There is no index named 'tiny'" in cli.error(*command)
    lexicon_of({"bank.n.01": "a lender"}).save(workers_home / "indexes" / "tiny.index")
    message = cli.error(*command)
    assert "On the worker tcp://127.0.0.1:" in message
    assert f"its index {workers_home}/indexes/tiny.index is not the one of this run" in message
    ours.save(workers_home / "indexes" / "tiny.index")
    assert [row["definition"] for row in cli.rows(*command)] == ["a slope"]


def test_a_worker_that_finds_other_edges_or_none_is_named(cluster, tmp_path):
    (tmp_path / "edges.tsv").write_text("bass.n.07\tbank.n.01\n")
    wsd = Disambiguator(edges=tmp_path / "edges.tsv")
    (tmp_path / "edges.tsv").write_text("bass.n.07\tbank.n.02\n")
    with pytest.raises(GraphwsdError, match=r"On the worker .* differs from this run in: edges\."):
        list(wsd.pipe(["bank"], scheduler=cluster.address))
    (tmp_path / "edges.tsv").unlink()
    with pytest.raises(GraphwsdError, match=r"On the worker .*edges\.tsv"):
        list(wsd.pipe(["bank"], scheduler=cluster.address))


def test_a_worker_that_finds_another_model_is_named(
    cluster, plant_model, plant_rows, tmp_path, monkeypatch
):
    # The one path that leads each process to a file of its own, as on another computer.
    monkeypatch.chdir(tmp_path)
    wsd = Disambiguator(model=f"/proc/self/cwd/{plant_model.name}")
    train(plant_rows[1:]).save(cluster.folder / plant_model.name)
    with pytest.raises(GraphwsdError, match=r"On the worker .* differs from this run in: model\."):
        list(wsd.pipe(["plant"], scheduler=cluster.address))
    train(plant_rows[1:]).save(plant_model)
    with pytest.raises(GraphwsdError, match="has changed since it was opened"):
        list(wsd.pipe(["plant"], scheduler=cluster.address))


def test_a_scheduler_that_does_not_answer_is_named(cli, monkeypatch):
    monkeypatch.setattr("graphwsd.workers.cluster._CONNECT_SECONDS", 0.3)
    with socket.socket() as closed, socket.create_server(("127.0.0.1", 0)) as silent:
        closed.bind(("127.0.0.1", 0))
        for each in (closed, silent):
            address = f"127.0.0.1:{each.getsockname()[1]}"
            message = cli.error("disambiguate", "bank", "--scheduler", address)
            assert message.startswith(f"Error: No Dask scheduler answers at {address}.")


def test_a_worker_without_graphwsd_and_a_scheduler_that_dies_are_named(cli, launch, tmp_path):
    # Dask's processes run in this folder, where they find this in place of the package.
    (tmp_path / "graphwsd.py").touch()
    with DaskCluster(tmp_path) as cluster:
        worker = cluster.add_worker()
        message = cli.error("disambiguate", "bank", "--scheduler", cluster.address)
        assert "A worker lacks a package (No module named 'graphwsd.workers" in message
        worker.kill()
        worker.wait()
        process = launch("disambiguate", "bank", "--scheduler", cluster.address)
        assert process.stderr.readline().startswith("Waiting for a worker")
    status, message = process.ended()
    assert (status, message.count("\n")) == (1, 1), message
    assert message.startswith(f"Error: Lost the Dask scheduler at {cluster.address}.")


def test_wrong_usage(cli):
    command = ["disambiguate", "bank", "--scheduler"]
    assert "not both" in cli.error(*command, "127.0.0.1:1", "-j", 2, status=2)
    for address in ("", "127.0.0.1", "127.0.0.1:port", "http://127.0.0.1:1"):
        assert "such as tcp://" in cli.error(*command, address, status=2)


def test_without_dask_the_message_has_the_install_command(cli, monkeypatch):
    monkeypatch.delitem(sys.modules, "graphwsd.workers.cluster", raising=False)
    monkeypatch.setitem(sys.modules, "distributed", None)
    assert "pip install '.[cluster]'" in cli.error(
        "disambiguate", "a", "--scheduler", "127.0.0.1:1"
    )
