"""A score counts every instance, and every spelling of a sense."""

import pytest

BAT, CLUB = "02139199-n", "02806379-n"


@pytest.fixture
def scored(cli, write):
    def score(gold, answers):
        [row] = cli.rows("score", write("g.key", gold), write("a.key", answers), "--by", "none")
        return row["f1"], row["instances"]

    return score


@pytest.mark.parametrize(
    ("answers", "f1"),
    [(f"c1 w1 {CLUB}\nc2 w1 {BAT}", 0), (f"c2 w1 {CLUB}\nc1 w1 {BAT}", 100), (f"c2 w1 {BAT}", 0)],
)
def test_an_id_may_recur_in_other_contexts(answers, f1, scored):
    assert scored(f"c1 w1 {BAT}\nc2 w1 {CLUB}", answers) == (f1, 2)


def test_an_answer_that_could_be_for_two_instances_is_refused(cli, write):
    gold, answers = write("g.key", f"c1 w1 {BAT}\nc2 w1 {CLUB}"), write("a.key", f"w1 {BAT}")
    assert "w1 is in several contexts" in cli.error("score", gold, answers)


@pytest.mark.parametrize(
    ("gold", "answer"),
    [
        ("tiny%3:00:00:small:00", "tiny%5:00:00:small:00"),
        ("tiny%5:00:00:small:00", "tiny%3:00:00:small:00"),
        ("bat%1:05:00::", "wn:02139199n"),
        ("n02139199", "bat#n#1"),
    ],
)
def test_spellings_of_a_sense_are_equal(gold, answer, scored):
    assert scored(f"d0.s0.t0 {gold}", f"d0.s0.t0 {answer}") == (100, 1)


@pytest.mark.parametrize("key", ["bn:00008977n", "99999999-n"])
def test_gold_keys_of_another_inventory_are_refused(key, cli, write):
    gold, answers = write("g.key", f"d0.s0.t0 {key}"), write("a.key", "d0.s0.t0 bat%1:05:00::")
    assert f"no gold key, such as {key}, names a sense" in cli.error("score", gold, answers)
