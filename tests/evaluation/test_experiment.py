from dataclasses import dataclass

import numpy as np
import pytest

from benchmarks import datasets
from graphwsd.base.errors import InputError, UsageError
from graphwsd.evaluation import evaluate
from graphwsd.graph.sentence import SentenceGraph
from graphwsd.methods.base import Method, Scores, option

#: Each instance's lemma, tag, and gold sense. Their sense numbers are 1, 2, 1, 2 and 1.
SENTENCES = [
    [("bank", "NOUN", "bank%1:17:01::"), ("fish", "VERB", "fish%2:33:00::")],
    [("river", "NOUN", "river%1:17:00::"), ("bank", "NOUN", "bank%1:14:00::")],
    [("loan", "NOUN", "loan%1:21:00::")],
]


def write_set(folder, sentences=SENTENCES):
    xml, gold = [], []
    for s, sentence in enumerate(sentences):
        xml.append(f'<sentence id="d0.s{s}">')
        for t, (lemma, tag, key) in enumerate(sentence):
            xml.append(
                f'<instance id="d0.s{s}.t{t}" lemma="{lemma}" pos="{tag}">{lemma}</instance>'
            )
            gold.append(f"d0.s{s}.t{t} {key}\n")
        xml.append("</sentence>")
    (folder / "x.data.xml").write_text(f'<corpus><text id="d0">{"".join(xml)}</text></corpus>')
    (folder / "x.gold.key.txt").write_text("".join(gold))
    return folder / "x.data.xml"


@pytest.fixture
def small(tmp_path, wordnet):
    return write_set(tmp_path)


@dataclass(kw_only=True)
class Nth(Method):
    """Takes the sense of one number, and is sure of it for nouns alone."""

    number: int = option(1, "The sense to take.")

    def score(self, problem):
        noun = np.array([problem.lexicon.pos(word) == "n" for word in problem.word])
        values = -abs(problem.rank - self.number).astype(float)
        return Scores(values, np.where(noun[problem.owner], 0.95, 0.25))


def scores(result, field="f1", subset="all"):
    return {row["method"]: row[field] for row in result.rows if row["subset"] == subset}


def test_the_first_sense_on_all(cli, data):
    rows = cli.rows("evaluate", datasets.all_words(), "-m", "first-sense", "--by", "first")
    assert [(r["method"], r["subset"], r["instances"], round(r["f1"], 1)) for r in rows[:3]] == [
        ("first-sense", "all", 7253, 65.2),
        ("first-sense", "gold first", 4728, 100),
        ("first-sense", "gold not first", 2525, 0),
    ]
    assert (rows[3]["method"], rows[3]["f1"]) == ("random", pytest.approx(38.8, abs=1.5))


def test_evaluate_scores_what_disambiguate_answers(cli, data, tmp_path):
    xml, keys = datasets.all_words("semeval2007"), tmp_path / "keys"
    settings = ("-m", "degree", "--no-prior", "-O", "length=3", "--seed", 7)
    cli("disambiguate", "-i", xml, *settings, "--format", "keys", "-o", keys)
    rows = cli.rows("evaluate", xml, *settings, "--answers", keys, "--baseline", "keys", "-j", 2)
    assert (rows[0]["method"], rows[0]["difference"], rows[0]["p_value"]) == ("degree", 0, 1)


def test_the_baselines_stand_beside_even_without_the_prior(small):
    result = evaluate(small, Nth, prior=False, number=2)
    assert list(scores(result)) == ["Nth", "first-sense", "random"]
    assert (result.row("Nth")["f1"], result.row("first-sense")["f1"]) == (60, 60)


def test_breakdowns_and_filters(small):
    rows = evaluate(small, "first-sense", by="all").rows
    assert [(r["subset"], r["instances"], r["f1"]) for r in rows if r["method"] != "random"] == [
        ("all", 5, 60), ("n", 4, 75), ("v", 1, 0),
        ("1 sense", 1, 100), ("2-3 senses", 2, 50), ("7-10 senses", 2, 50),
        ("gold first", 3, 100), ("gold not first", 2, 0),
    ]  # fmt: skip
    row = evaluate(small, "first-sense", pos="NOUN", polysemous=True).row("first-sense")
    assert (row["instances"], row["f1"]) == (3, 66.667)


def test_options_and_sweeps_go_to_the_methods_that_have_them(small):
    result = evaluate(small, [Nth, "degree"], sweep={"number": [1, 3]}, length="2")
    assert list(scores(result))[:3] == ["Nth number=1", "Nth number=3", "degree"]
    assert list(scores(result).values())[:2] == [60, 40]
    assert result.row("Nth number=3")["settings"]["options"] == {"number": 3}
    assert result.row("degree")["settings"]["options"]["length"] == 2


def test_the_command_reads_lists_and_ranges(cli, small):
    sweeps = ("--sweep", "length=2..3", "--sweep", "relations=hypernym,antonym;wordnet")
    rows = cli.rows("evaluate", small, "-m", "degree,random", "first-sense", *sweeps, "--by=none")
    assert [row["method"] for row in rows] == [
        "degree length=2 relations=hypernym,antonym",
        "degree length=2 relations=wordnet",
        "degree length=3 relations=hypernym,antonym",
        "degree length=3 relations=wordnet",
        "random",
        "first-sense",
    ]


def test_each_sentence_graph_is_built_once(small, monkeypatch):
    built, build = [], SentenceGraph.of
    monkeypatch.setattr(SentenceGraph, "of", lambda *a: built.append(list(a[2])) or build(*a))
    evaluate(small, ["degree", "pagerank", "kpp"], sweep={"threshold": [0, 1]})
    assert built.count(["river.n", "bank.n"]) == 1


def test_confidence_trades_recall_for_precision(small):
    result = evaluate(small, Nth, sweep={"min-confidence": [0, 0.5]})
    every, sure = result.row("Nth min_confidence=0.0"), result.row("Nth min_confidence=0.5")
    assert (every["answered"], every["precision"], every["recall"]) == (5, 60, 60)
    assert (sure["answered"], sure["precision"], sure["recall"]) == (4, 75, 60)
    assert result.row("first-sense")["answered"] == 5
    assert result.row("first-sense")["calibration_error"] is None
    assert result.row("Nth min_confidence=0.0", "v")["calibration_error"] == 0.25


def test_keys_that_the_lexicon_lacks_are_left_out_and_counted(tmp_path, wordnet):
    more = [("bank", "NOUN", "bank%1:99:99::"), ("bank", "NOUN", "bank.n.01")]
    result = evaluate(write_set(tmp_path, [*SENTENCES, more]), "first-sense")
    assert (result.rows[0]["instances"], result.rows[0]["f1"]) == (6, 66.667)
    assert result.notes == [
        "Instances without a gold key in WordNet 3.0: 1. The scores are of the other 6."
    ]


def test_a_target_without_senses_lowers_recall_alone(tmp_path, wordnet):
    row = evaluate(write_set(tmp_path, [*SENTENCES, [("zzz", "NOUN", "dog%1:05:00::")]]), Nth).rows[
        0
    ]
    assert (row["instances"], row["precision"], row["recall"]) == (6, 60, 50)


def test_semcors_own_tags_are_left_out_of_the_counts(tmp_path, wordnet):
    # WordNet counts 25 of the first sense and 20 of the second. Less these six, the second leads.
    word = '<wf cmd="done" pos="NN" lemma="bank" wnsn="1" lexsn="1:17:01::">bank</wf>'
    for name, times in [("br-a01", 1), ("br-a02", 6), ("br-a03", 1)]:
        (tmp_path / f"{name}.xml").write_text(f"<c><p><s>{word * times}</s></p></c>")
    row = evaluate(tmp_path, "first-sense").rows[0]
    assert (row["instances"], row["f1"], row["settings"]["own_tags_left_out"]) == (8, 25, True)
    assert evaluate(tmp_path, "first-sense", sample=1).rows[0]["instances"] == 6


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["-O", "lenght=3"], "Did you mean 'length'"),
        (["--sweep", "colour=1,2"], "Unknown setting to sweep"),
        (["--sweep", "length=3,x"], "length cannot be 'x'"),
        (["--sweep", "length="], "takes a list"),
        (["--sweep", "length=1..999999"], "must rise, by less than 100"),
        (["--sweep", "length=2,3", "-O", "length=3"], "both set and swept"),
        (["--sweep", "min-confidence=0,7"], "min_confidence cannot be '7'"),
        (["-O", "jobs=2"], "Unknown option"),
        (["--min-confidence", "0.5"], "degree gives no confidence"),
        (["--baseline", "lesk"], "Unknown baseline"),
        (["--plot", "f1.png"], "must end in .svg"),
        (["--by", "colour"], "Unknown breakdown"),
        (["--pos", "r"], "No instance is left"),
        (["--model", "x"], "None of these methods takes a model"),
    ],
)
def test_wrong_usage_is_named(cli, small, arguments, message):
    assert message in cli.error("evaluate", small, "-m", "degree", *arguments, status=2)


def test_bad_data_is_named(cli, small):
    gold = small.with_name("x.gold.key.txt")
    assert "absent.xml: No such file" in cli.error("evaluate", small.with_name("absent.xml"))
    assert "does not exist" in cli.error("evaluate", small, "-o", small.with_name("no") / "out")
    gold.write_text("other.t0 bank%1:17:01::")
    assert "no key for any instance" in cli.error("evaluate", small, "-m", "random")
    small.write_text(small.read_text().replace("s0.t1", "s0.t0"))
    with pytest.raises(InputError, match=r"2 instances have the id d0\.s0\.t0"):
        evaluate(small, "random")


def test_examples_are_cross_validated_and_refuse_what_they_cannot_honour(cli, tmp_path):
    ends = ["wilted.,plant,living", "closed.,plant,factory"] * 4
    rows = [f"In {1990 + n // 2} the plant {end}" for n, end in enumerate(ends)]
    (table := tmp_path / "plant.csv").write_text("\n".join(["sentence,word,label", *rows]))
    asked = ("evaluate", table, "-m", "naive-bayes", "--folds", 2)
    assert cli.rows(*asked)[0]["f1"] == 100
    last = cli(*asked, "--confusion", "--format", "latex").stdout.splitlines()[-3]
    assert last.replace(" ", "") == r"naive-bayes&plant.n&living&0&4\\"
    assert "--no-prior is for all-words data" in cli.error(*asked, "--no-prior", status=2)


def test_two_measures_of_one_name_are_refused(small):
    with pytest.raises(UsageError, match="Two measures are called <lambda>"):
        evaluate(small, [lambda graph: graph.degrees, lambda graph: -graph.degrees])
