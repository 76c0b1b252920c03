import shutil
import subprocess
from pathlib import Path

import pytest
from click.shell_completion import ShellComplete

from benchmarks.timing import GRAPHWSD
from graphwsd.cli import main
from graphwsd.indexes import save_index
from tests.made_up import lexicon_of

#: Each loads the script as the docs say, and prints what it offers for `-m lesk-`.
SHELLS = {
    "bash": """
        eval "$(_GRAPHWSD_COMPLETE=bash_source graphwsd)"
        COMP_WORDS=(graphwsd disambiguate -m lesk-) COMP_CWORD=3
        _graphwsd_completion graphwsd
        printf '%s\\n' "${COMPREPLY[@]}"
    """,
    "zsh": """
        autoload -U compinit && compinit -D -u
        eval "$(_GRAPHWSD_COMPLETE=zsh_source graphwsd)"
        compadd() { print -l ${(P)@[-1]} }  # the real one works only at a prompt
        words=(graphwsd disambiguate -m lesk-) CURRENT=4
        $_comps[graphwsd]
    """,
    "fish": """
        _GRAPHWSD_COMPLETE=fish_source graphwsd | source
        complete --do-complete 'graphwsd disambiguate -m lesk-'
    """,
}


def offered(line):
    *words, last = line.split(" ")
    return [item.value for item in ShellComplete(main, {}, "", "").get_completions(words, last)]


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("dis", ["disambiguate"]),
        ("space nei", ["neighbours"]),
        ("disambiguate --sh", ["--shards", "--shard-size"]),
        ("disambiguate --format p", ["parquet"]),
        ("explain -m hy", ["hybrid", "hybrid-kb"]),
        ("evaluate data -m ppr,deg", ["ppr,degree"]),
        ("disambiguate --relations wordnet,hyp", ["wordnet,hypernym", "wordnet,hyponym"]),
        ("nearest --relations ant", ["antonym"]),
        ("senses --lexicon ", []),
    ],
)
def test_what_is_offered_with_an_empty_home(line, expected, tmp_path, monkeypatch):
    monkeypatch.setenv("GRAPHWSD_HOME", str(tmp_path))
    assert offered(line) == expected
    assert [*tmp_path.iterdir()] == []


def test_indexes_and_their_own_relations_are_offered(tmp_path, monkeypatch):
    monkeypatch.setenv("GRAPHWSD_HOME", str(tmp_path))
    edges = [("a.n.01", "b.n.01", "treats")]
    save_index(lexicon_of({"a.n.01": "one", "b.n.01": "two"}, edges), "medical")
    assert offered("senses --lexicon m") == ["medical"]
    assert offered("disambiguate --lexicon medical --relations tr") == ["treats"]


@pytest.mark.parametrize("shell", SHELLS)
def test_in_the_shell(shell, tmp_path):
    if not shutil.which(shell):
        pytest.skip(f"{shell} is not installed")
    folders = [Path(GRAPHWSD).parent, Path(shutil.which(shell)).parent, "/usr/bin", "/bin"]
    env = {"PATH": ":".join(map(str, folders)), "HOME": str(tmp_path)}
    done = subprocess.run([shell, "-c", SHELLS[shell]], env=env, capture_output=True, text=True)
    assert sorted(done.stdout.split()) == ["lesk-extended", "lesk-idf", "lesk-original"], done
