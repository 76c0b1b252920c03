import os
import signal
import stat
import subprocess
import sys
import time

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra import numpy as hnp

from graphwsd import GraphwsdError, Lexicon
from graphwsd.base.storage import ArrayFormat, cached, replacing
from graphwsd.lexicon.strings import SortedStrings, Strings
from tests.made_up import lexicon_of

FORMAT = ArrayFormat("sample", 2, "Make it again.")
SYNSETS = {"dog.n.01": "hound: a pet", "dog.n.02": "a villain", "animal.n.01": "a being"}


@pytest.fixture
def new_home(tmp_path, monkeypatch):
    monkeypatch.setenv("GRAPHWSD_HOME", str(tmp_path))
    return tmp_path


@given(hnp.arrays(st.sampled_from(["u1", "i4", "?", "<U3"]), hnp.array_shapes(min_side=0)))
def test_arrays_come_back_as_they_were_written(tmp_path_factory, array):
    path = tmp_path_factory.getbasetemp() / "round-trip"
    FORMAT.write(path, {"name": "é"}, {"a": array, "b": array.T})
    meta, arrays = FORMAT.read(path)
    assert meta == {"name": "é"}
    np.testing.assert_array_equal(arrays["a"], array, strict=True)
    np.testing.assert_array_equal(arrays["b"], array.T, strict=True)


def test_a_file_is_mapped_once_until_it_is_replaced(tmp_path):
    FORMAT.write(path := tmp_path / "a", {}, {"a": np.arange(3)})
    first, second = (FORMAT.read(path)[1]["a"] for _ in range(2))
    assert np.shares_memory(first, second)
    FORMAT.write(path, {}, {"a": np.arange(3) + 1})
    assert (first.tolist(), FORMAT.read(path)[1]["a"].tolist()) == ([0, 1, 2], [1, 2, 3])


@given(st.lists(st.text().filter(lambda text: "\0" not in text), unique=True))
def test_strings_are_found_by_position_and_by_value(values):
    strings = Strings(Strings.pack("x", values), "x")
    assert list(strings) == [strings[i] for i in range(len(strings))] == values
    assert [strings.positions[value] for value in values] == list(range(len(values)))


def test_a_file_cut_anywhere_is_refused(tmp_path):
    path = tmp_path / "file"
    FORMAT.write(path, {}, {"a": np.arange(20)})
    whole = path.read_bytes()
    for size in range(len(whole)):
        path.write_bytes(whole[:size])
        with pytest.raises(GraphwsdError, match="Make it again"):
            FORMAT.read(path)


def test_another_kind_or_version_is_named(tmp_path):
    ArrayFormat("sample", 3, "").write(tmp_path / "newer", {}, {})
    with pytest.raises(GraphwsdError, match=r"newer format \(3\)"):
        FORMAT.read(tmp_path / "newer")
    with pytest.raises(GraphwsdError, match="not a graphwsd index"):
        Lexicon.open(tmp_path / "newer")


def test_an_index_opens_whole_and_does_not_depend_on_the_order_of_records(tmp_path):
    lexicon_of(SYNSETS, [("dog.n.01", "animal.n.01")]).save(tmp_path / "index")
    opened = Lexicon.open(tmp_path / "index")
    assert opened.synset("hound.n.01").related("hypernym")[0].definition == "a being"
    turned = lexicon_of(reversed(SYNSETS.items()), [("animal.n.01", "dog.n.01", "hyponym")])
    assert turned.digest == opened.digest != lexicon_of(SYNSETS).digest


def test_only_a_whole_result_replaces_a_file(tmp_path):
    path = tmp_path / "out"
    path.write_text("old")
    path.chmod(0o600)
    (tmp_path / "link").symlink_to(path)
    with pytest.raises(KeyboardInterrupt), replacing(path) as draft:
        draft.write(b"half")
        raise KeyboardInterrupt
    assert path.read_text() == "old"
    with replacing(tmp_path / "link") as draft:
        draft.write(b"new")
    assert (path.read_text(), stat.S_IMODE(path.stat().st_mode)) == ("new", 0o600)
    assert sorted(file.name for file in tmp_path.iterdir()) == ["link", "out"]


def test_a_truncated_cache_is_built_again(new_home):
    assert cached("x", "key", lambda: {"a": np.array([1])})["a"] == [1]
    assert cached("x", "key", lambda: {"a": np.array([2])})["a"] == [1]
    [file] = new_home.glob("cache/x-*")
    os.truncate(file, 100)
    assert cached("x", "key", lambda: {"a": np.array([3])})["a"] == [3]


def test_the_caches_used_longest_ago_make_room(new_home, monkeypatch):
    monkeypatch.setattr("graphwsd.base.storage.CACHE_BYTES", 12_000)
    for age, name in [(1, "recent"), (2, "stale"), (0, "new")]:
        cached(name, "key", lambda: {"a": np.zeros(1000)})
        [file] = new_home.glob(f"cache/{name}-*")
        os.utime(file, (time.time() - 1000 * age,) * 2)
    assert {file.name.split("-")[0] for file in new_home.glob("cache/*.arrays")} == {
        "new",
        "recent",
    }


BUILD = """
import os, sys, time, numpy
from graphwsd.base.storage import cached
def build():
    print("built")
    time.sleep(0.5)
    return {"a": numpy.arange(3)}
if sys.argv[1:]:
    os.fsync = lambda file: os.kill(os.getpid(), 9)
print(cached("x", "key", build)["a"])
"""


def test_two_first_runs_build_once(new_home):
    runs = [subprocess.Popen([sys.executable, "-c", BUILD], stdout=subprocess.PIPE) for _ in "ab"]
    assert sorted(run.communicate()[0] for run in runs) == [b"[0 1 2]\n", b"built\n[0 1 2]\n"]


def test_a_killed_build_leaves_nothing_behind_the_next(new_home):
    assert subprocess.run([sys.executable, "-c", BUILD, "die"]).returncode == -signal.SIGKILL
    assert len(list(new_home.glob("cache/.*.part"))) == 1
    assert subprocess.check_output([sys.executable, "-c", BUILD]) == b"built\n[0 1 2]\n"
    assert {file.suffix for file in (new_home / "cache").iterdir()} <= {".arrays", ".lock"}


def test_sorted_strings_are_found_alike_before_and_after_their_tables_are_built():
    strings = SortedStrings(Strings.pack("x", ["a", "b_c", "é", "𝔞"]), "x")
    wanted = {"": (None, 0), "a": (0, 0), "b": (None, 1), "𝔞": (3, 3), "𝔟": (None, 4)}
    for _ in range(500):
        assert {text: (strings.find(text), strings.place(text)) for text in wanted} == wanted
    assert "positions" in vars(strings)
