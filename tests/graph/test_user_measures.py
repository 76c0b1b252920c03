import re
import sys

import networkx as nx
import numpy as np
import pytest

from graphwsd import GraphwsdError
from graphwsd.graph.interpretations import density

MODULE = '''
def edges(graph):
    """The number of edges."""
    return graph.degrees

def broken(graph):
    return 1 / 0
'''


@pytest.fixture
def folder(tmp_path, monkeypatch):
    (tmp_path / "my_measures.py").write_text(MODULE)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", [*sys.path])
    yield tmp_path
    sys.modules.pop("my_measures", None)


@pytest.mark.parametrize(
    "measure",
    [
        lambda graph: graph.degrees,
        lambda graph: graph.degrees[graph.candidates],
        lambda graph: graph.to_igraph().degree(),
        lambda graph: dict(graph.to_networkx().degree),
        lambda graph: {node: degree for node, degree in enumerate(graph.degrees) if degree},
    ],
)
def test_a_local_measure_gives_a_list_or_a_dict(drink_lexicon, solve, measure):
    expected = solve(drink_lexicon, "degree", "drink.v milk.n")
    assert solve(drink_lexicon, measure, "drink.v milk.n") == expected


@pytest.mark.parametrize("measure", [density, lambda graph: nx.density(graph.to_networkx())])
def test_one_number_makes_a_global_measure(drink_lexicon, solve, measure):
    expected = solve(drink_lexicon, "density", "drink.v milk.n")
    assert solve(drink_lexicon, measure, "drink.v milk.n") == expected


def test_a_sense_on_no_path_never_wins_on_negative_scores(drink_lexicon, solve):
    words = solve(drink_lexicon, lambda graph: -len(graph.edges), "drink.v milk.n")
    assert [word.synset for word in words] == ["drink.v.02", "milk.n.01"]


@pytest.mark.parametrize(
    ("measure", "problem"),
    [
        (lambda graph: graph.to_igraph().closeness(), "nan for drink.v.03, which has no edges"),
        (lambda graph: np.inf, "it gave inf for a graph of 15 nodes"),
        (lambda graph: 1 if len(graph) == 15 else np.nan, "it gave nan for a graph of 5 nodes"),
        (lambda graph: None, "it gave a NoneType. Give a number for each of the 15 nodes"),
        (lambda graph: [1, 2], "it gave a list of shape (2,)"),
        (lambda graph: {"beer": 1}, "its key 'beer' is no node's number or synset id"),
        (lambda graph: graph.colour, "AttributeError: 'SentenceGraph' object has no attribute"),
    ],
)
def test_a_faulty_measure_is_named(drink_lexicon, solve, measure, problem):
    where = "<lambda> failed on the context of 'drink.v' in sentence 0 of test: "
    with pytest.raises(GraphwsdError, match=f"{re.escape(where)}.*{re.escape(problem)}"):
        solve(drink_lexicon, measure, "drink.v milk.n")


@pytest.mark.parametrize("name", ["my_measures:edges", "my_measures.py:edges", "registered"])
def test_a_measure_on_the_command_line(cli, folder, name):
    package = folder / "mine-1.dist-info"
    package.mkdir()
    (package / "METADATA").write_text("Name: mine\nVersion: 1\n")
    (package / "entry_points.txt").write_text("[graphwsd.methods]\nregistered = my_measures:edges")
    if name == "registered":
        sys.path.append(str(folder))
    text = "She drinks milk."
    for command in (["disambiguate", text, "--top", 3], ["explain", text]):
        ours, built_in = (cli(*command, "-m", each).stdout for each in (name, "degree"))
        assert ours.replace(name, "degree") == built_in


def test_evaluate_takes_a_measure_in_worker_processes(cli, folder):
    (folder / "a.ukb").write_text("c\ndrink#v#1#1 milk#n#2#1\n")
    (folder / "a.key").write_text("1 drink%2:34:00::\n2 milk%1:13:01::\n")
    data = ["a.ukb", "--input-format", "ukb", "--gold", "a.key", "--jobs", 2]
    rows = cli.rows("evaluate", *data, "-m", "my_measures:edges", "-m", "degree")
    f1 = {row["method"]: row["f1"] for row in rows if row["subset"] == "all"}
    assert f1["my_measures:edges"] == f1["degree"] > 0


@pytest.mark.parametrize(
    ("name", "status", "message"),
    [
        ("my_measures:broken", 1, r"my_measures:broken failed .*ZeroDiv.*my_measures.py, line 7"),
        ("my_measures:absent", 2, r"Cannot load the measure my_measures:absent: .*'absent'$"),
        ("my_measures.py:absent", 2, "my_measures.py defines no 'absent'"),
        ("absent:edges", 2, "No module named 'absent'$"),
    ],
)
def test_failures_on_the_command_line(cli, folder, name, status, message):
    error = cli.error("disambiguate", "She drinks milk.", "-m", name, status=status)
    assert re.search(message, error)


def tilted(graph, power=1, *, upside_down=False, name=None, length=0):
    assert (name, length) in ((None, 0), ("x", 0))
    return graph.connected * (1.0 + graph.degrees) ** (-power if upside_down else power)


def test_a_measures_parameters_are_options(drink_lexicon, solve):
    def drink(**options):
        return solve(drink_lexicon, tilted, "drink.v milk.n", **options)[0].synset

    assert drink() == drink(power="0.5", name="x", length=3) == "drink.v.01"
    assert drink(power=-1) == drink(upside_down="yes") == "drink.v.02"
    with pytest.raises(GraphwsdError, match=r"'powr'. Did you mean 'power'\? .* upside_down, name"):
        drink(powr=2)
    with pytest.raises(GraphwsdError, match="power cannot be 'much'"):
        drink(power="much")
    with pytest.raises(GraphwsdError, match="no default for k; give -O k=VALUE"):
        solve(drink_lexicon, lambda graph, k: graph.degrees, "drink.v milk.n")


def test_a_parameter_whose_name_is_taken_is_named(cli):
    said = cli("disambiguate", "She drinks milk.", "-m", f"{__file__}:tilted").stderr
    assert "parameter length keeps its default" in said
