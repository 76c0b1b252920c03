"""Input that is too large ends in an answer that names its limits, or in a refusal."""

from itertools import combinations

import numpy as np
import pytest

from graphwsd import Disambiguator, sentence_graphs
from graphwsd.graph import interpretations
from tests.made_up import lexicon_of, problem_of

TEXT = "The bank raised its interest rates to cut the cost of the run on the market."


@pytest.fixture(scope="module")
def long_sentence(wordnet):
    """The 500 most ambiguous nouns."""
    words = np.argsort(-np.diff(wordnet.sense_start), kind="stable").tolist()
    return " ".join(
        [wordnet.lemma(word) for word in words[:2000] if wordnet.pos(word) == "n"][:500]
    )


def test_a_long_sentence(cli, long_sentence, tmp_path):
    file = tmp_path / "long.txt"
    file.write_text("c\n" + " ".join(f"{word}#n#{word}#1" for word in long_sentence.split()))
    command = ["disambiguate", "-i", file, "--input-format", "ukb", "--format", "keys"]
    whole = cli(*command, "-m", "degree")
    assert (len(whole.stdout.splitlines()), whole.stderr) == (500, "")
    limited = cli(*command, "-m", "pagerank")
    assert len(limited.stdout.splitlines()) == 500
    assert "its graph has those of up to 4 edges, not 6" in limited.stderr


def test_a_length_that_was_asked_for_is_never_lowered(cli):
    error = cli.error("disambiguate", TEXT, "-m", "pagerank", "-O", "length=12", status=2)
    assert "Too many paths of 9 edges in the context of 'bank' in sentence 0" in error
    assert "-O length=8" in error
    assert cli("disambiguate", TEXT, "-m", "pagerank", "-O", "length=8").stderr == ""


def test_degree_takes_any_length(cli):
    assert cli("disambiguate", TEXT, "-m", "degree", "-O", "length=12").stderr == ""


def test_python_warns_of_a_lowered_length(wordnet):
    with pytest.warns(UserWarning, match="up to 2 edges, not 6"):
        [graph] = sentence_graphs(TEXT, budget=3000)
    assert graph.edges.tolist() == sentence_graphs(TEXT, length=2)[0].edges.tolist()


def test_python_warns_when_it_disambiguates_on_a_lowered_length(wordnet):
    with pytest.warns(UserWarning, match="up to 2 edges, not 6"):
        Disambiguator("kpp", budget=3000).disambiguate(TEXT)


def test_a_dense_edge_file(cli, wordnet, tmp_path):
    ids = [wordnet.synset_ids[synset] for synset in range(0, 6000, 20)]
    ids += [wordnet.synset(name).id for name in ("bank.n.01", "market.n.01")]
    file = tmp_path / "dense.tsv"
    file.write_text("".join(f"{a}\t{b}\n" for a, b in combinations(ids, 2)))
    notes = cli("disambiguate", TEXT, "-m", "kpp", "--edges", file).stderr
    assert "its graph has those of up to 3 edges, not 6" in notes


def test_the_default_length_follows_the_network(home):
    names = [f"{lemma}.n.0{number}" for lemma in "abc" for number in (1, 2)]
    lexicon = lexicon_of(dict.fromkeys(names, ""), combinations(names, 2))
    problem = problem_of(lexicon, "a.n b.n")
    notes = Disambiguator("degree", lexicon=lexicon).score(problem).notes
    assert notes == ["The network is dense, so paths have up to 3 edges (-O length)."]
    assert Disambiguator("degree", lexicon=lexicon, length=6).score(problem).notes == []


def test_degree_s_reasons_say_when_their_paths_are_shorter(drink_lexicon):
    method = Disambiguator("degree", lexicon=drink_lexicon, budget=3).method
    [reason] = method.explain(problem_of(drink_lexicon, "drink.v milk.n"), 0)
    assert reason.text == "1 path of up to 2 edges to milk.n"


def test_betweenness_refuses_a_huge_graph(cli, monkeypatch):
    monkeypatch.setattr("graphwsd.methods.local_measures._CROSSINGS", 1e-3)
    error = cli.error("disambiguate", TEXT, "-m", "betweenness", status=2)
    assert "Betweenness would take too long" in error
    assert "-O length=5" in error


def test_a_shortened_search_is_reported(cli, monkeypatch):
    monkeypatch.setattr(interpretations, "WORK", 10_000)
    assert "took fewer steps" in cli("disambiguate", TEXT, "-m", "entropy").stderr
