"""Ablations, labels, all pairs and the instances on which methods differ."""

from pathlib import Path

import pytest

from benchmarks.datasets import all_words
from graphwsd import Disambiguator, GraphwsdError, evaluate
from graphwsd.lexicon.relations import WORDNET, ChosenRelations
from tests.evaluation.test_experiment import Nth, write_set


@pytest.fixture
def small(tmp_path, wordnet):
    return write_set(tmp_path)


def test_a_minus_leaves_a_relation_out():
    chosen = ChosenRelations.of("wordnet, -Derivation,-meronym")
    kept = {name for name in WORDNET if name != "derivation" and "holonym" not in name}
    assert set(filter(chosen.allows, [*WORDNET, "gloss"])) == kept
    alone = ChosenRelations.of("-hyponym")
    assert [alone.allows(name) for name in ("hypernym", "antonym", "gloss")] == [False, True, True]
    assert not alone.in_paths("gloss")
    with pytest.raises(GraphwsdError, match=r"'derivaton'. Did you mean 'derivation'\? Choose"):
        ChosenRelations.of("wordnet,-derivaton")


def test_a_minus_alone_keeps_each_methods_default(wordnet):
    ppr, degree = (Disambiguator(name, relations="-usage").method for name in ("ppr", "degree"))
    assert (ppr.setting, degree.path_length) == ("prior, vectors", 6)


def test_named_gloss_links_are_in_paths_without_the_prior_too(wordnet):
    plain, bare = (
        Disambiguator("degree", relations="wordnet,gloss", prior=prior).source
        for prior in (True, False)
    )
    assert plain.mean_degree == bare.mean_degree > 10
    assert "gloss" not in bare.walked


def test_an_ablation_gives_the_rows_of_separate_runs(wordnet, data, write):
    edges = write("mine.tsv", "research.n.01\treport.v.01\n")
    settings = {"data": all_words("semeval2007"), "methods": "degree", "by": (), "sample": 1}
    found = evaluate(**settings, relations="hypernym,gloss", edges=edges, ablate=True, jobs=2)
    separate = {
        "gloss": {"relations": "hypernym", "edges": edges},
        "hypernym": {"relations": "gloss", "edges": edges},
        "mine.tsv": {"relations": "hypernym,gloss"},
    }
    names = [f"degree without {name}" for name in separate]
    assert [*found.answers] == ["degree", *names, "first-sense", "random"]
    for name, own in zip(names, separate.values(), strict=True):
        alone = evaluate(**settings, **own, length=3)  # the whole network's, also without gloss
        assert found.answers[name].keys == alone.answers["degree"].keys
        row, whole = found.row(name), found.row("degree")["f1"]
        assert row["baseline"] == "degree"
        assert row["difference"] == pytest.approx(row["f1"] - whole, abs=0.01)
    assert found.answers[names[0]].keys != found.answers["degree"].keys
    assert "against" in found.render()


def test_a_users_parameter_is_swept(small):
    def power_of_degree(graph, power=1):
        return (1.0 + graph.degrees) ** power

    found = evaluate(small, power_of_degree, sweep={"power": ["-1", "0.5"]})
    low, high = (found.answers[f"power_of_degree power={power}"] for power in ("-1", "0.5"))
    assert low.keys != high.keys == evaluate(small, "degree").answers["degree"].keys
    assert high.settings["options"]["power"] == 0.5


def test_labels(cli, small):
    given = [small, "-m", "degree", "--sweep", "length=2,3", "--pairs", "--format", "latex"]
    labels = ["--label", "degree=Degree", "--label", "degree length=3=Ours & L=3"]
    table = cli("evaluate", *given, *labels).stdout
    assert "Degree length=2 vs Ours \\& L=3" in table
    assert "\ndegree" not in table
    assert "Unknown row to label: 'degre'" in cli.error(
        "evaluate", *given, "--label", "degre=x", status=2
    )
    row = evaluate(small, "degree", labels={"random": "Chance"}).row("random")
    assert (row["method"], row["label"]) == ("random", "Chance")


def test_pairs_are_of_the_methods_that_were_asked_for(cli, small):
    def pairs(methods):
        rows = cli.rows("evaluate", small, "-m", methods, "--pairs")
        return [(row["method"], row["other"]) for row in rows]

    assert pairs("ppr,lesk,random") == [("ppr", "lesk"), ("ppr", "random"), ("lesk", "random")]
    assert pairs("lesk") == [("lesk", "first-sense")]
    gold = small.with_name("x.gold.key.txt")
    assert "only one system" in cli.error("score", gold, gold, "--pairs", status=2)


def test_differences(small):
    found = evaluate(small, Nth, number=2).differences()
    assert [(row["word"], row["right"]) for row in found] == [
        ("bank", "b"),
        ("fish", "a"),
        ("bank", "a"),
        ("loan", "b"),
    ]
    assert found[2] | {"gold_definition": "", "a_definition": "", "b_definition": ""} == {
        "instance": "d0.s1.t1",
        "word": "bank",
        "right": "a",
        "gold": "depository_financial_institution.n.01",
        "a": "depository_financial_institution.n.01",
        "b": "bank.n.01",
        "sentence": "river bank",
        **dict.fromkeys(["gold_definition", "a_definition", "b_definition"], ""),
        **dict.fromkeys(["gold_key", "a_key"], "bank%1:14:00::"),
        "b_key": "bank%1:17:01::",
        "start": 6,
        "a_method": "Nth",
        "b_method": "first-sense",
    }
    assert found[2]["b_definition"].startswith("sloping land")


def test_differences_of_key_files_as_a_page(cli, small, write, browser):
    a, b = write("a.key", "d0.s1.t1 bank.n.01\n"), write("b.key", "d0.s1.t1 bank%1:14:00::\n")
    given = ["evaluate", small, "--answers", a, "--answers", b, "--differences"]
    cli(*given, "--label", "b.key=<i>Ours", "-o", "errors.html")
    page = browser.new_page()
    page.goto(Path("errors.html").absolute().as_uri())
    assert page.locator("details[open] summary").inner_text() == "Only <i>Ours is right: 1"
    assert page.locator("article .text").inner_text() == "river bank"
    assert page.locator("article .wrong").inner_text().startswith("bank.n.01 sloping land")
    assert "compares two rows" in cli.error(*given, "-m", "ppr,lesk,degree", status=2)
    assert "Only --differences" in cli.error("evaluate", small, "-o", "x.html", status=2)


def test_a_sweep_over_networks_records_each_rows_path_length(small):
    found = evaluate(small, "degree", sweep={"relations": ["wordnet", "wordnet,gloss"]})
    rows = [f"degree relations={each}" for each in ("wordnet", "wordnet,gloss")]
    assert [found.row(row)["settings"]["options"]["length"] for row in rows] == [6, 3]
    assert f"{rows[1]}: context=sentence window=10 words=all length=3" in found.render()


def test_a_sweep_leaves_relations_out_of_those_that_are_given(cli, small):
    given = ["evaluate", small, "-m", "degree", "--relations", "hypernym", "--relations", "antonym"]
    [row, *_] = cli.rows(*given, "--sweep", "relations=-antonym")
    assert row["settings"]["relations"] == "hypernym,antonym,-antonym"
    assert "both set and swept" in cli.error(*given, "--sweep", "relations=wordnet", status=2)


def test_the_rows_of_an_ablation_are_paired_only_with_their_whole(small):
    found = evaluate(small, ["degree", "kpp"], relations="hypernym,antonym", ablate=True)
    without = [(m, f"{m} without {r}") for m in ("degree", "kpp") for r in ("antonym", "hypernym")]
    pairs = [(pair["method"], pair["other"]) for pair in found.pairs()]
    assert sorted(pairs) == sorted([*without, ("degree", "kpp")])


@pytest.mark.parametrize("label", ["degree=", "degree=Degree,kpp=Key player"])
def test_a_label_that_is_empty_or_holds_another_is_refused(cli, small, label):
    message = cli.error("evaluate", small, "-m", "degree,kpp", "--label", label, status=2)
    assert "one --label for each" in message
