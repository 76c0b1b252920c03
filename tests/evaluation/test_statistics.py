import numpy as np
import pytest
from scipy import stats
from statsmodels.stats.multitest import multipletests

from graphwsd.evaluation import statistics
from graphwsd.evaluation.comparison import Answers, compare
from graphwsd.evaluation.instances import Instances


def tallies(*credits):
    """Sentences of one instance, which every system answers."""
    credit = np.array(credits, float).T
    return np.stack([credit, np.full_like(credit, 2)], axis=-1)


def test_the_interval_is_the_binomials_where_sentences_have_one_instance():
    [bounds] = statistics.intervals(tallies(np.arange(1000) < 650))
    assert bounds == pytest.approx(np.array(stats.binom.interval(0.95, 1000, 0.65)) / 10, abs=0.25)


def test_the_test_is_the_sign_test_where_sentences_have_one_instance():
    baseline = [1] * 30 + [0] * 45 + [1] * 100
    system = [0] * 30 + [1] * 45 + [1] * 100
    same, other = statistics.p_values(tallies(baseline, system), [(0, 0), (1, 0)])
    assert same == 1
    assert other == pytest.approx(stats.binomtest(45, 75).pvalue, abs=0.02)


def test_copies_of_an_instance_in_one_sentence_add_no_certainty():
    def row(copies):
        ids = [(f"d0.s{s}.t{t}", s) for s in range(40) for t in range(copies)]
        instances = Instances({id: ["yes"] for id, _ in ids}, None)
        systems = [
            Answers(name, {id: ["yes" if sentence < right else "no"] for id, sentence in ids})
            for name, right in [("baseline", 20), ("system", 24)]
        ]
        found = compare(instances, systems, baseline="baseline").row("system")
        return found["f1"], found["f1_low"], found["f1_high"], found["difference"], found["p_value"]

    assert row(10) == row(1) == (60, 45, 75, 10, pytest.approx(2 / 2**4, abs=0.02))


def test_calibration_error_weighs_each_bins_gap():
    confidence = np.array([0.95, 1.0, 0.95, 1.0, 0.25, 0.25])
    credit = np.array([1, 1, 1, 0, 1, 0])
    assert statistics.calibration_error(confidence, credit) == pytest.approx((0.9 + 0.5) / 6)


def test_holm_agrees_with_statsmodels():
    chances = np.random.default_rng(0).random(30).round(2) ** 3
    assert statistics.holm(chances) == pytest.approx(multipletests(chances, method="holm")[1])


def test_all_pairs_agree_with_scipy_and_statsmodels():
    right = np.random.default_rng(1).random((4, 300)) < np.array([[0.6], [0.63], [0.7], [0.72]])
    instances = Instances({f"t{n}": ["yes"] for n in range(300)}, None)
    systems = [
        Answers(
            str(at), {id: ["yes" if x else "no"] for id, x in zip(instances.gold, own, strict=True)}
        )
        for at, own in enumerate(right)
    ]
    pairs = compare(instances, systems).pairs()
    samples = [right[[int(pair["method"]), int(pair["other"])]] * 1.0 for pair in pairs]
    settings = {"permutation_type": "samples", "n_resamples": 5000, "random_state": 0}
    theirs = [
        stats.permutation_test(each, lambda a, b, axis: (a - b).mean(axis), **settings).pvalue
        for each in samples
    ]
    ours = {name: [pair[name] for pair in pairs] for name in ("difference", "p_value", "p_holm")}
    assert ours["difference"] == pytest.approx([100 * (a - b).mean() for a, b in samples], abs=1e-3)
    assert ours["p_value"] == pytest.approx(theirs, abs=0.03)
    assert ours["p_holm"] == pytest.approx(
        multipletests(ours["p_value"], method="holm")[1], abs=1e-5
    )
    assert len(pairs) == 6
