from dataclasses import replace

import pytest

from benchmarks import datasets
from graphwsd import Disambiguator, GraphwsdError, evaluate, train
from graphwsd.learning.examples import read_examples
from graphwsd.learning.model import FORMAT
from graphwsd.learning.rules import METHODS
from graphwsd.text.glosses import Glosses
from graphwsd.text.readers.plain import from_text
from tests.made_up import lexicon_of

TEXT = "The plant has long roots. Workers left the plants."
BANK_ROWS = [
    ("Ducks nest on the bank.", "bank", "bank.n.01"),
    ("The ducks left the bank.", "bank", "bank.n.01"),
    ("A clerk left the bank.", "bank", "bank.n.02"),
    ("Clerks smile at the bank.", "bank", "bank.n.02"),
]


def labelled(annotations):
    return [(each.text, each.lemma, each.key) for each in annotations if not each.synset]


@pytest.mark.parametrize("method", METHODS)
def test_train_then_disambiguate(cli, example_table, plant_rows, tmp_path, method):
    cli("train", example_table(plant_rows), "-m", method, "-o", tmp_path / "m")
    rows = cli.rows("disambiguate", TEXT, "--model", tmp_path / "m")
    assert [(r["text"], r["key"], r["basis"]) for r in rows if r["lemma"] == "plant"] == [
        ("plant", "living", "context"),
        ("plants", "factory", "context"),
    ]
    assert rows == cli.rows("disambiguate", TEXT, "-m", method, "--model", tmp_path / "m")


@pytest.mark.parametrize("method", METHODS)
def test_labels_that_are_senses(wordnet, tmp_path, method):
    train(BANK_ROWS, method).save(tmp_path / "m")
    found = Disambiguator(model=tmp_path / "m").disambiguate("Ducks, a bank. Clerks, a bank.")
    assert [each.id for each in found if each.lemma == "bank"] == ["09213565-n", "08420278-n"]


def test_an_unseen_word_falls_back_to_ppr(plant_model):
    text = "The bank lent money to the plant."
    [bank, *_] = Disambiguator(model=plant_model).disambiguate(text)
    assert bank == replace(Disambiguator().disambiguate(text)[0], basis="fallback")


def test_the_word_is_labelled_inside_a_multiword_and_as_a_verb(plant_model):
    wsd = Disambiguator(model=plant_model)
    found = wsd.disambiguate("The power plant burns coal. We plant roots in soil.")
    assert labelled(found) == [("plant", "plant", "factory"), ("plant", "plant", "living")]
    assert [each.text for each in found[:3]] == ["power", "plant", "burns"]


@pytest.mark.parametrize("word", ["Zorblat", "banana-door", "Acme X100", "C++"])
def test_a_word_that_wordnet_lacks(wordnet, tmp_path, word):
    rows = [(f"We ate a ripe {word} .", word, "food"), (f"We shut a heavy {word} .", word, "thing")]
    train(rows).save(tmp_path / "m")
    wsd, lemma = Disambiguator(model=tmp_path / "m"), word.lower().replace(" ", "_")
    found = wsd.disambiguate(f"They eat ripe {word} by the bank.")
    assert labelled(found) == [(word, lemma, "food")]
    assert [each.basis for each in found if each.lemma == "bank"] == ["fallback"]
    assert [each.lemma for each in wsd.disambiguate(word)] == [lemma]


def test_a_pin_overrules_the_model(plant_model):
    wsd = Disambiguator(model=plant_model, pins={"plant": "plant.n.03"})
    assert [(a.synset, a.basis) for a in wsd.disambiguate("A plant.")] == [("plant.n.03", "pinned")]


def test_alternatives_are_the_labels(plant_model):
    [found] = Disambiguator(model=plant_model, top=5).disambiguate(TEXT)[:1]
    assert [each.key for each in found.alternatives] == ["living", "factory"]
    assert sum(each.confidence for each in found.alternatives) == pytest.approx(1, abs=1e-3)


def test_explain_shows_the_deciding_rule(cli, plant_rows, tmp_path):
    train(plant_rows, "decision-list").save(tmp_path / "m")
    text = "Many workers from all over town hate one plant"
    shown = cli("explain", text, "--word", "plant", "--model", tmp_path / "m").stdout
    assert "deciding rule: worker (within 50 words)" in shown
    assert "factory" in shown


def test_naive_bayes_is_explained_by_the_features_that_tell_labels_apart(wordnet, tmp_path):
    rows = [("It is a green plant", "plant", "living"), ("It is a steel plant", "plant", "factory")]
    train(rows).save(tmp_path / "m")
    wsd = Disambiguator(model=tmp_path / "m")
    problem = wsd.problem(next(wsd.blocks([from_text("It is a green plant")])))
    reasons = wsd.method.explain(problem, len(problem.terms) - 1)
    assert {(reason.candidate, reason.text) for reason in reasons} == {
        *((0, f"green (within {size} words)") for size in (4, 50)),
        *((0, text) for text in ("green [plant]", "a green [plant]", "green [plant] <edge>")),
        (0, "ADJ [plant]"),
    }


def test_the_same_examples_give_the_same_file(cli, example_table, plant_rows, tmp_path):
    cli("train", example_table(plant_rows), "-o", tmp_path / "a")
    cli("train", example_table(plant_rows), "-o", tmp_path / "b", "--jobs", 2)
    assert (tmp_path / "a").read_bytes() == (tmp_path / "b").read_bytes()


SENSES = [("A plant grew.", "plant", "plant.n.02"), ("A plant shut.", "plant", "plant.n.01")]


def test_a_wrong_model_is_named(cli, plant_model, tmp_path):
    def error(*arguments, status=1):
        return cli.error("disambiguate", "plant", *arguments, status=status)

    assert "needs --model FILE" in error("-m", "naive-bayes", status=2)
    assert "is a naive-bayes model" in error("-m", "corpus-lesk", "--model", plant_model, status=2)
    assert "no such file" in error("--model", tmp_path / "none")
    replace(FORMAT, version=2).write(tmp_path / "new", *FORMAT.read(plant_model))
    assert "a newer format (2)" in error("--model", tmp_path / "new")
    (tmp_path / "cut").write_bytes(plant_model.read_bytes()[:-100])
    assert "truncated" in error("--model", tmp_path / "cut")
    with pytest.raises(GraphwsdError, match=r"another wordnet \(WordNet 3.0\).*\(Made up\)"):
        train(SENSES).on(lexicon_of({"plant.n.01": "a plant"}))


def test_training_refuses_one_sense_and_spares_its_input(cli, example_table, plant_rows, tmp_path):
    path = example_table(plant_rows[:4])
    assert "'plant' has one sense only (living)" in cli.error("train", path, "-o", tmp_path / "m")
    assert not (tmp_path / "m").exists()
    assert "is an input" in cli.error("train", path, "-o", path, status=2)


def test_evaluate_a_model_with_a_word_that_it_lacks(cli, plant_model, plant_rows, example_table):
    rows = [*plant_rows[:3], (plant_rows[4][0], "plant", "living"), ("A bat", "bat", "x")]
    found = cli.rows("evaluate", example_table(rows), "--model", plant_model)
    assert [(r["subset"], r["instances"], r["precision"], r["recall"]) for r in found] == [
        ("all", 5, 75, 60),
        ("bat.n", 1, 0, 0),
        ("plant.n", 4, 75, 75),
    ]


def test_cross_validation_never_sees_the_example_that_it_answers(cli, example_table):
    """Each label but the first has one example, which only a leak could get right."""
    rows = [(f"A green plant {n}", "plant", "living") for n in range(4)]
    rows += [(f"The {label} plant", "plant", label) for label in ("car", "steel")]
    options = ("evaluate", example_table(rows), "-m", "naive-bayes", "--folds", 6)
    assert [row["f1"] for row in cli.rows(*options)] == [66.667]
    table = {row["gold"]: row for row in cli.rows(*options, "--confusion")}
    assert [table[gold][f"as {gold}"] for gold in ("car", "living", "steel")] == [0, 4, 0]
    assert "up to the number of examples, 6" in cli.error(*options[:-1], 7, status=2)


def test_a_table_of_senses_tests_any_method(wordnet, example_table, plant_rows):
    [row] = evaluate(example_table(BANK_ROWS), ["first-sense"]).rows
    assert row["f1"] == 50
    with pytest.raises(GraphwsdError, match="'living' is not one"):
        evaluate(example_table(plant_rows), ["ppr"])


def test_interest_by_cross_validation(wordnet, data):
    sample = datasets.corpus("senseval") / "interest.pos"
    bayes, majority = evaluate(sample, ["naive-bayes", "majority"], folds=10).rows
    assert (majority["instances"], majority["f1"]) == (2368, 52.872)
    assert 91 <= bayes["f1_low"] < bayes["f1"] < bayes["f1_high"] < 95
    assert (bayes["baseline"], bayes["p_value"]) == ("majority", 0.0005)


def test_corpus_lesk_adds_idf_of_words_from_gloss_and_examples(wordnet):
    model, glosses = train(BANK_ROWS, "corpus-lesk"), Glosses(wordnet)
    text = "Ducks and clerks by the river at a bank"
    found = model.predict(read_examples([(text, "bank", "bank.n.01")], wordnet))
    words = ("duck", "river", "clerk")
    duck, river, clerk = (glosses.idf[glosses.vocabulary.positions[word]] for word in words)
    assert found.score[:3] == pytest.approx([duck + river, clerk, 0], abs=1e-3)


def test_a_model_of_the_evaluation_xml_knows_its_own_text(cli, data, tmp_path):
    xml = datasets.all_words("semeval2007")
    cli("train", xml, "-m", "decision-list", "-o", tmp_path / "m")
    rows = cli.rows("evaluate", xml, "--model", tmp_path / "m")
    assert next(r["f1"] for r in rows if (r["method"], r["subset"]) == ("model", "all")) > 90
