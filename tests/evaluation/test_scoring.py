import pytest

from graphwsd.evaluation import score

GOLD = """\
one.d0.s0.t0 bank%1:17:01::
one.d0.s0.t1 run%2:38:00:: run%2:38:04::
two.d0.s0.t0 huge%5:00:01:large:00
two.d0.s0.t1 car%1:06:00::
"""


@pytest.fixture
def files(tmp_path):
    def write(answers, gold=GOLD):
        (tmp_path / "gold").write_text(gold)
        (tmp_path / "answers").write_text(answers)
        return tmp_path / "gold", tmp_path / "answers"

    return write


def figures(row):
    return row["instances"], row["precision"], row["recall"], row["f1"]


@pytest.mark.parametrize(("name", "f1"), [("sref-kb", 73.5), ("glossbert", 76.9)])
def test_published_answers_get_their_published_score(cli, data, name, f1):
    gold, answers = data / "wsd/ALL/ALL.gold.key.txt", data / f"wsd/predictions/{name}.ALL.key.txt"
    rows = {row["subset"]: row for row in cli.rows("score", gold, answers)}
    assert round(rows["all"]["f1"], 1) == f1
    assert {subset: row["instances"] for subset, row in rows.items()} == {
        "all": 7253, "senseval2": 2282, "senseval3": 1850, "semeval2007": 455,
        "semeval2013": 1644, "semeval2015": 1022, "n": 4300, "v": 1652, "a": 955, "r": 346,
    }  # fmt: skip


def test_an_instance_gets_the_share_of_its_answers_that_are_gold(files):
    answers = """one.d0.s0.t0 bank%1:17:01:: bank%1:14:00::
        one.d0.s0.t1 run%2:38:04::
        two.d0.s0.t1 auto%1:06:00::"""  # of the right synset, but another word's sense
    result = score(*files(answers))
    assert figures(result.row("answers")) == (4, 50, 37.5, 42.857)
    assert figures(result.row("answers", "one")) == (2, 75, 75, 75)
    assert figures(result.row("answers", "v")) == (1, 100, 100, 100)


def test_keys_alone_need_no_lexicon(files):
    assert score(*files(GOLD), lexicon="absent").row("answers")["f1"] == 100


def test_names_and_ids_stand_for_keys_on_either_side(files, wordnet):
    other = "one.d0.s0.t0 09213565-n\ntwo.d0.s0.t0 huge.s.01\ntwo.d0.s0.t1 car.n.02\n"
    assert figures(score(*files(other)).row("answers")) == (4, 66.667, 50, 57.143)
    assert figures(score(*files(GOLD, gold=other)).row("answers", "n")) == (2, 50, 50, 50)


def test_no_answers_score_zero(files):
    assert figures(score(*files("")).row("answers")) == (4, 0, 0, 0)


def test_what_cannot_be_right_is_noted(files):
    result = score(*files("one.d0.s0.t0 bank%1:17:01::\none.d0.s0.t1 None\nc.1 car%1:06:00::"))
    assert figures(result.row("answers")) == (4, 50, 25, 33.333)
    assert [note.split(": ", 1)[1] for note in result.notes] == [
        "ids that are not scored: 1 (c.1)",
        "answers that name no sense count as wrong: 1 (None)",
    ]


def test_answers_for_another_set_and_empty_gold_are_refused(cli, files):
    assert "such as d0.s0.t0, is a gold one" in cli.error("score", *files("d0.s0.t0 car%1:06:00::"))
    assert "no line with an instance id" in cli.error("score", *files(GOLD, gold="\n"))
