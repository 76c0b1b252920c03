"""Slips that must not cost a user a file or give a wrong figure."""

from pathlib import Path

import pytest

from graphwsd import Disambiguator


def test_a_forgotten_input_option_empties_no_file(cli, write):
    write("notes.txt", "precious")
    assert "use -i" in cli.error("disambiguate", "missing.txt", "-o", "notes.txt", status=2)
    assert Path("notes.txt").read_text() == "precious"


def test_answers_beside_their_gold_are_refused(cli, write):
    gold = write("gold.key", "d0.s0.t0 bank.n.01\n")
    both = write("k.csv", "id,system,gold\nd0.s0.t0,bank.n.03,bank.n.01\n")
    assert "system, gold all have senses" in cli.error("score", gold, both)


def test_copies_of_an_example_stay_in_one_fold(cli, write):
    rows = [f"A plant {word}.,plant,{n % 2}" for n, word in enumerate(["ab", "cd", "ef", "gh"])]
    table = write("p.csv", "\n".join(["sentence,word,label", *rows * 3]))
    assert "up to the number of documents, 4" in cli.error(
        "evaluate", table, "--folds", "5", status=2
    )


@pytest.mark.parametrize(
    "html",
    [
        "<p hidden>cat <b>dog</b></p><p>owl</p>",
        "<p hidden>cat<p>owl",
        "<ul><li hidden>cat<ul><li>dog</ul><li>owl</ul>",
        "<ul><li hidden><p>cat</p></ul>owl",
        "<table><tr hidden><td>cat</td><td>dog<tr><td>owl</table>",
    ],
)
def test_hidden_elements_that_need_no_end_tag(html, wordnet, write):
    assert [a.text for a in Disambiguator().read(write("a.html", html))] == ["owl"]


def test_centrality_names_an_estimate_and_a_graph_without_edges(cli):
    under = ["centrality", "--under", "dog.n.01"]
    assert "estimate" in cli(*under, "--measure", "closeness", "--sample", "5").stderr
    assert "estimate" not in cli(*under, "--measure", "closeness").stderr
    assert "no edge" in cli.error(*under, "--relations", "antonym", status=2)


def test_markdown_with_bare_returns(wordnet, write):
    file = write("a.md", b"# Dogs\r\rAn owl `ran`.\r")
    assert [a.text for a in Disambiguator().read(file)] == ["Dogs", "owl"]
