import json
from collections import Counter

import pytest

from graphwsd.base.errors import GraphwsdError
from graphwsd.learning.pseudowords import pseudoword


def test_nothing_gives_the_answer_away(wordnet):
    texts = ["An apple fell. It rained. Two Doors and a door shut.", "A door-knob. Outdoors."]
    assert [tuple(row) for row in pseudoword(texts, ["door", "apple"], wordnet)] == [
        ("A door-apple fell.", "door-apple.n", "apple", "0", "1"),
        ("Two door-apple and a door-apple shut.", "door-apple.n", "door", "0", "1"),
        ("Two door-apple and a door-apple shut.", "door-apple.n", "door", "0", "2"),
    ]


def test_balanced(wordnet):
    rows = pseudoword(
        ["A door."] * 9 + ["A banana."] * 3, ["banana", "door"], wordnet, balanced=True
    )
    assert Counter(row.label for row in rows) == {"banana": 3, "door": 3}


def test_a_word_that_is_missing_or_alone(wordnet):
    with pytest.raises(GraphwsdError, match="never has 'banana'"):
        pseudoword(["A door."], ["banana", "door"], wordnet)
    with pytest.raises(GraphwsdError, match="two or more different words"):
        pseudoword(["A door."], ["door", "Door"], wordnet)


def test_from_a_corpus_to_a_score(cli, tmp_path):
    text = "We ate a ripe banana.\nShe locked the wooden door.\n" * 5
    examples, corpus = tmp_path / "a.csv", tmp_path / "a.jsonl"
    options = ("--input-format", "lines", "-o", examples, "--corpus", corpus)
    cli("pseudowords", "banana", "door", *options, input=text)
    [row] = cli.rows("evaluate", examples, "--folds", 5)
    assert (row["method"], row["instances"], row["f1"]) == ("naive-bayes", 10, 100)
    assert json.loads(corpus.read_text().splitlines()[0])["text"] == "We ate a ripe banana-door."
