import json

import numpy as np
import pytest

from graphwsd import Disambiguator
from graphwsd.learning.features import ExampleFeatures
from graphwsd.learning.rounds import SEED_VOTE, UNLABELLED, rounds
from graphwsd.learning.yarowsky import bootstrap

#: Each sense is a chain of words, and only its first is a seed. The frame never tells.
CHAINS = {
    "living": ["flower", "leaf", "root", "soil", "garden"],
    "factory": ["manufacturing", "worker", "union", "strike", "wage"],
    "spy": ["spy", "agent", "secret", "audience", "trick"],
}
SEEDS = {"living": "flower", "factory": "manufacturing"}
OPTIONS = ("--word", "plant", "--sense", "living=flower", "--sense", "factory=manufacturing")


def corpus(labels=("living", "factory")):
    return [
        (f"There is the plant , with the {a} and the {b} .", label)
        for label in labels
        for a, b in [*zip(CHAINS[label], CHAINS[label][1:], strict=False)] * 3
    ]


TEXTS, GOLD = zip(*corpus(), strict=True)


@pytest.fixture
def run(cli, tmp_path):
    """Bootstrap from the lines of `TEXTS`."""

    def run(*options, status=0):
        options = ("--input-format", "lines", "-o", tmp_path / "m", *options)
        return cli("bootstrap", *options, input="\n".join(TEXTS), status=status)

    return run


def test_labels_spread_one_link_a_round(wordnet):
    result = bootstrap(TEXTS, "plant", SEEDS)
    assert [(each.added, each.converged) for each in result.rounds] == [(6, False)] * 4 + [
        (0, True)
    ]
    assert tuple(row.label for row in result.tagged) == GOLD


def test_three_senses(wordnet):
    texts, gold = zip(*corpus(CHAINS), strict=True)
    result = bootstrap(texts, "plant", {**SEEDS, "spy": ["spy"]})
    assert tuple(row.label for row in result.tagged) == gold


def test_the_command_reports_rounds_prints_rules_and_writes_a_model(run, cli, tmp_path):
    result = run(*OPTIONS, "--format", "jsonl", "--top", 3, "--tagged", tmp_path / "a.csv")
    assert (
        "Seeds: living 3, factory 3, unlabelled 18\nRound 1: living 6, factory 6" in result.stderr
    )
    rules = [json.loads(line) for line in result.stdout.splitlines()]
    assert rules[0] == {
        "word": "plant.n",
        "weight": 2.56,  # log(6.5 / 0.5)
        "rule": "leaf (within 50 words)",
        "label": "living",
    }
    assert rules == cli.rows("rules", tmp_path / "m", "--top", 3)
    assert [row["rule"] for row in rules[3:]] == ["otherwise"]
    found = Disambiguator(model=tmp_path / "m").disambiguate(
        "Plants pay wages. Plants fill gardens."
    )
    assert [each.key for each in found if each.lemma == "plant"] == ["factory", "living"]
    assert "24 examples" in cli("train", tmp_path / "a.csv", "-o", tmp_path / "n").stderr


def test_one_sense_per_discourse(wordnet):
    texts = [*TEXTS, f"{TEXTS[-1]} There is the plant , with it ."]
    assert bootstrap(texts, "plant", SEEDS).rounds[4].label[-1] == 1
    assert bootstrap(texts, "plant", SEEDS, discourse=False).rounds[4].label[-1] == UNLABELLED


def test_a_corpus_in_one_file_is_not_one_discourse(wordnet):
    notes = []
    result = bootstrap([" ".join(TEXTS)], "plant", SEEDS, report=notes.append)
    assert tuple(row.label for row in result.tagged) == GOLD
    assert "one sense per discourse is not used" in notes[1]


def test_even_a_seed_can_be_taken_back():
    """The last example has the seed of label 0, and the 20 features of label 1."""
    label = np.array([0] * 9 + [1] * 10)
    features = ExampleFeatures(np.repeat(range(19), 20), (20 * label[:, None] + range(20)).ravel())
    seeds = SEED_VOTE * np.eye(2)[[*label[:-1], 0]]
    first, second, *_ = rounds(features, seeds, np.arange(19))
    assert (first.label[-1], second.label.tolist(), second.changed) == (0, label.tolist(), 1)


def test_a_high_threshold_stops_the_spread(wordnet):
    assert len(bootstrap(TEXTS, "plant", SEEDS, threshold=0.99).tagged) == 6


def test_a_seed_with_the_word_in_it_marks_that_occurrence(wordnet):
    text = "Plant life thrives near the power plants, and near one plant."
    result = bootstrap([text], "plant", {"a": "plant life", "b": "power plant"})
    assert result.rounds[0].label.tolist() == [0, 1, UNLABELLED]


def test_tagged_examples_as_seeds(run, example_table):
    rows = [("A plant with a flower", "living"), ("A plant for manufacturing", "factory")]
    result = run("--word", "plant", "--examples", example_table(rows, ("sentence", "label")))
    assert "living 13, factory 13, unlabelled 0" in result.stderr


def test_senses_and_seeds_from_the_graph(wordnet, tmp_path):
    result = bootstrap(TEXTS, "plant")
    keys = {"factory": "plant%1:06:01::", "living": "plant%1:03:00::"}
    assert "flower" in result.seeds[keys["living"]]
    assert [row.label for row in result.tagged] == [keys[label] for label in GOLD]
    result.model.save(tmp_path / "m")
    [plant, *_] = Disambiguator(model=tmp_path / "m").disambiguate("The plant has a leaf.")
    assert (plant.synset, plant.basis) == ("plant.n.02", "context")


@pytest.mark.parametrize(
    ("options", "status", "message"),
    [
        ((*OPTIONS, "--sense", "living=cactus"), 0, "never in a sentence with 'plant': 'cactus'"),
        ((*OPTIONS, "--sense", "spy=mole"), 1, "The seeds of spy are never in a sentence"),
        (OPTIONS[:4], 2, "has one only: living"),
        ((*OPTIONS[:4], "--sense", "Living=leaf"), 2, "has one only: living"),
        ((*OPTIONS, "--sense", "spy"), 2, "spy has no seeds"),
        ((*OPTIONS, "--sense", "spy=Plants"), 2, "'Plants' is the word itself"),
        ((*OPTIONS, "--sense", "spy=flower"), 1, "No example is left for living"),
        ((*OPTIONS, "--sense", "bank.n.01=leaf"), 2, "bank.n.01 is not a sense of 'plant'"),
        ((*OPTIONS, "--word", "bank"), 1, "never has the word 'bank'"),
        (("--word", "zorblat"), 2, "no senses for zorblat.n"),
    ],
)
def test_bad_seeds_and_senses_are_named(run, tmp_path, options, status, message):
    assert message in run(*options, status=status).stderr
    assert (tmp_path / "m").exists() == (status == 0)
