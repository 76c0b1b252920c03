from math import log

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from graphwsd.base.errors import GraphwsdError
from graphwsd.learning import classifiers
from graphwsd.learning.dataset import Dataset
from graphwsd.learning.features import KINDS, Example, describe, extract, new_vocabulary
from graphwsd.learning.training import learn
from graphwsd.text.document import Token
from tests.made_up import lexicon_of

LEXICON = lexicon_of(
    {
        "bass.n.01": "a low voice",
        "bass.n.02": "a fish with spiny fins",
        "bass.n.03": "a guitar with thick strings",
        "fish.n.01": "an animal with fins",
        "fin.n.01": "part of a fish",
    }
)


def example(text, label="", doc="", word="bass"):
    """Words are nouns unless they have a tag, as in `the/DET`."""
    pairs = [[*each.split("/"), "NOUN"][:2] for each in text.split()]
    tokens = [Token(form, 0, 0, tag, form.lower()) for form, tag in pairs]
    at = [token.lemma for token in tokens].index(word)
    return Example(f"{word}.n", tokens, at, at + 1, (label,), doc)


def described(examples, window):
    vocabulary = new_vocabulary()
    features = extract(examples, window, vocabulary)
    found = [set() for _ in examples]
    for row, feature in zip(*features, strict=True):
        found[row].add(describe(feature, list(vocabulary).__getitem__, "bass", window))
    return found


def test_the_features_of_a_sentence():
    text = "far band an/DET electric/ADJ Guitar and/CCONJ bass player"
    assert described([example(text)], 5) == [
        {
            *("written bass", "guitar _ [bass]", "and [bass]", "[bass] player", "[bass] _ <edge>"),
            *("tagged NOUN", "NOUN _ [bass]", "CCONJ [bass]", "[bass] NOUN", "[bass] _ <EDGE>"),
            *("guitar and [bass]", "and [bass] player", "[bass] player <edge>"),
            *(f"{word} (within 4 words)" for word in ("electric", "guitar", "player")),
            *(f"{word} (within 5 words)" for word in ("band", "electric", "guitar", "player")),
        }
    ]


sides = st.lists(st.sampled_from(["fish", "rod", "band", "the/DET", "play/VERB"]), max_size=6)
texts = st.builds(lambda before, after: " ".join([*before, "bass", *after]), sides, sides)


@given(st.lists(texts, max_size=5), st.integers(0, 7))
def test_no_feature_comes_from_another_example(sentences, window):
    examples = [*map(example, sentences)]
    assert described(examples, window) == [described([each], window)[0] for each in examples]


@given(st.lists(st.tuples(texts, st.sampled_from("abc")), max_size=8), texts)
def test_naive_bayes_is_its_formula(rows, text):
    rows = [("fish bass", "a"), ("bass band", "b"), *rows]
    examples = [example(*row) for row in rows]
    vocabulary, labels = new_vocabulary(), sorted({label for _, label in rows})
    *seen, asked = (set(extract([e], 50, vocabulary).feature) for e in [*examples, example(text)])
    m, logs = classifiers.BAYES_SMOOTHING, []
    for label in labels:
        own = [features for features, row in zip(seen, rows, strict=True) if row[1] == label]
        prior = (len(own) + 1) / (len(rows) + len(labels))
        logs.append(
            classifiers.LABEL_WEIGHTS[-1] * log(prior)
            + sum(
                classifiers.LABEL_WEIGHTS[classifiers.GROUPS[feature % len(KINDS)]]
                * log(
                    (sum(feature in each for each in own) + m * prior) / ((len(rows) + m) * prior)
                )
                for feature in asked
            )
        )
    found = learn(examples, "naive-bayes", LEXICON).predict([example(text)])
    assert found.probability == pytest.approx(np.exp(logs) / np.exp(logs).sum(), rel=1e-4)


def test_calibration_trusts_the_group_of_features_that_tells():
    """Only a distant word tells the label, and the prior is no help."""
    draw = np.random.RandomState(0)
    examples = [
        example(f"{far} of/ADP of/ADP of/ADP of/ADP w{draw.randint(9)} bass", label)
        for far, label in [("fish", "a"), ("band", "b")] * 100
    ]
    found = learn(examples, "naive-bayes", LEXICON).predict(examples[:1])
    uncalibrated = learn(examples[:98], "naive-bayes", LEXICON).predict(examples[:1])
    assert uncalibrated.probability[0] < 0.9 < found.probability[0]


FISH_AND_MUSIC = [
    *[example("river of/ADP the/DET bass", "fish")] * 3,
    example("river of/ADP the/DET bass", "music"),
    *[example("band of/ADP the/DET bass", "music")] * 2,
]


def test_a_decision_list_is_ordered_by_smoothed_log_likelihood():
    rows = learn(FISH_AND_MUSIC, "decision-list", LEXICON, window=4).table()
    assert [(row["weight"], row["rule"], row["label"]) for row in rows] == [
        (round(log(2.5 / 0.5), 2), "band (within 4 words)", "music"),
        (round(log(3.5 / 1.5), 2), "river (within 4 words)", "fish"),
        (0, "otherwise", "fish"),
    ]


def test_only_the_first_rule_of_a_list_decides():
    model = learn(FISH_AND_MUSIC, "decision-list", LEXICON)
    found = model.predict([example("river band bass"), example("bass")])
    assert found.probability == pytest.approx([1 / 6, 5 / 6, 0.5, 0.5])
    assert found.informed.tolist() == [True, False]


def test_balance_gives_a_rare_label_its_due():
    """`river` is in a quarter of the common label's examples, and in all of the rare one's."""
    rows = (
        [("river bass", "common")] * 3
        + [("band bass", "common")] * 9
        + [("river bass", "rare")] * 2
    )
    data = Dataset.of([example(*row) for row in rows], LEXICON, 5)
    answers = [
        classifiers.decision_list(data, balance).apply(data.word, data.features).best()[-1]
        for balance in (0, 1)
    ]
    assert answers == [0, 1]


def test_a_word_with_sense_keys_has_all_its_senses_and_any_other_only_its_labels():
    keys = [example("bass", "bass%bass.n.02"), example("fish", "x", word="fish")]
    inventory = Dataset.of(keys, LEXICON, 5).inventory
    assert inventory.labels == [*(f"bass%bass.n.0{n}" for n in (1, 2, 3)), "x"]
    assert inventory.own.tolist() == [False, True]


def test_too_many_labels_are_refused():
    with pytest.raises(GraphwsdError, match="4,097 labels"):
        Dataset.of([example("bass", str(n)) for n in range(4097)], LEXICON, 5)


def test_folds_share_out_labels_and_keep_documents_whole():
    data = Dataset.of([example("bass", "ab"[n // 20], f"d{n}") for n in range(30)], LEXICON, 5)
    assert np.bincount(data.folds(5) * 2 + data.label).tolist() == [4, 2] * 5
    assert data.folds(5, seed=1).tolist() != data.folds(5).tolist()
    data = Dataset.of([example("bass", "ab"[n % 2], f"d{n // 6}") for n in range(30)], LEXICON, 5)
    assert sorted(map(set, data.folds(5).reshape(5, 6).tolist()), key=min) == [
        {n} for n in range(5)
    ]
