"""The Lesk family on the two classic examples, and on WordNet."""

import math
from dataclasses import replace

import numpy as np
import pytest

from benchmarks import datasets
from graphwsd import Disambiguator
from graphwsd.evaluation import evaluate
from graphwsd.graph.source import Mirror
from graphwsd.lexicon.build import SenseRecord, SynsetRecord, build_lexicon
from graphwsd.methods.lesk import ExtendedLesk, IdfLesk, OriginalLesk, SimplifiedLesk
from graphwsd.text.glosses import Glosses
from tests.made_up import lexicon_of, problem_of

NAMES = ("lesk", "lesk-idf", "lesk-original", "lesk-extended")
KINDS = (SimplifiedLesk, IdfLesk, OriginalLesk, ExtendedLesk)
BANK = (
    "The bank can guarantee deposits will eventually cover future tuition costs because it invests "
    "in adjustable-rate mortgage securities."
)
PINE_CONE = {
    "pine.n.01": "kinds of evergreen tree with needle-shaped leaves",
    "pine.n.02": "waste away through sorrow or illness",
    "cone.n.01": "solid body which narrows to a point",
    "cone.n.02": "something of this shape whether solid or hollow",
    "cone.n.03": "fruit of a certain evergreen tree",
}


@pytest.fixture(scope="module")
def banks():
    glosses = {
        "bank.n.01": [
            "a financial institution that accepts deposits and channels the money into lending "
            "activities",
            "he cashed a check at the bank",
            "that bank holds the mortgage on my home",
        ],
        "bank.n.02": [
            "sloping land (especially the slope beside a body of water)",
            "they pulled the canoe up on the bank",
            "he sat on the bank of the river and watched the currents",
        ],
        **{f"{word}.n.01": [""] for word in ("deposit", "mortgage", "tuition", "canoe")},
    }
    synsets = [
        SynsetRecord(n, "n", n, [n[:-5]], gloss[0], gloss[1:]) for n, gloss in glosses.items()
    ]
    senses = [SenseRecord(f"{n[:-5]}%{n}", n[:-5], n, int(n[-1])) for n in glosses]
    meta = {"title": "Banks", "language": "en", "source": "a test"}
    return build_lexicon(meta, synsets, senses, [], {})


def explained(kind, lexicon, *sentences, term=0, **options):
    """A term's scores, and its reasons by sense number."""
    method, problem = kind(source=Mirror(lexicon), **options), problem_of(lexicon, *sentences)
    reasons = [(problem.rank[r.candidate], r.text) for r in method.explain(problem, term)]
    return method.score(problem).values[problem.candidates(term)].tolist(), reasons


def test_bank(banks):
    bank = Disambiguator("lesk", lexicon=banks, top=2).disambiguate(BANK)[0]
    assert [(a.synset, a.score) for a in bank.alternatives] == [("bank.n.01", 2), ("bank.n.02", 0)]
    assert bank.basis == "context"
    _, reasons = explained(SimplifiedLesk, banks, "bank.n deposit.n tuition.n mortgage.n")
    assert reasons == [(1, "overlap: deposit, mortgage")]


def test_pine_cone():
    lexicon = lexicon_of(PINE_CONE)
    shared = "overlap: evergreen, tree"
    assert explained(OriginalLesk, lexicon, "pine.n cone.n") == ([2, 0], [(1, shared)])
    assert explained(OriginalLesk, lexicon, "pine.n cone.n", term=1) == ([0, 0, 2], [(3, shared)])


def test_the_context_is_the_set_of_the_sentences_other_words(banks):
    text = "bank.n canoe.n canoe.n bank.n", "deposit.n mortgage.n"
    assert explained(SimplifiedLesk, banks, *text) == ([0, 1], [(2, "overlap: canoe")])


def test_idf_and_the_prior():
    glosses = {"bat.n.01": "night thing", "bat.n.02": "ball", "night.n.01": "night thing"}
    lexicon = lexicon_of(glosses | {"ball.n.01": "thing", "thing.n.01": ""}, (), {"bat.n.01": 1})
    text, overlaps = "bat.n thing.n night.n ball.n", [math.log(5 / 3 * 5 / 2), math.log(5)]
    scores, reasons = explained(IdfLesk, lexicon, text, prior=False)
    assert scores == pytest.approx(overlaps)
    assert reasons == [(1, "overlap: night, thing"), (2, "overlap: ball")]
    assert explained(IdfLesk, lexicon, text)[0] == pytest.approx(overlaps + 7 * np.log([0.8, 0.2]))
    assert explained(SimplifiedLesk, lexicon, text)[0] == [2, 1]
    assert explained(SimplifiedLesk, lexicon, text, common=2)[0] == [1, 1]


def test_a_phrase_of_n_words_counts_n_times_n():
    lexicon = lexicon_of({"p.n.01": "red hot iron", "q.n.01": "red hot iron", "r.n.01": ""})
    method = ExtendedLesk(source=Mirror(lexicon))
    phrases = method.glosses.phrases
    [lengths] = [(phrases.lemmas[phrases.of_synset.take(np.array([0]))[1]] >= 0).sum(axis=1)]
    assert lengths.tolist() == [1, 1, 1, 2, 2, 3]
    shares = method.extended(np.array([0])).toarray()[0] ** 2
    assert sorted(shares * 3**2) == pytest.approx([1, 1, 1, 2, 2, 2])


def test_extended_lesk_reads_related_glosses_and_prefers_phrases():
    synsets = {
        "seal.n.01": "", "seal.n.02": "", "x.n.01": "sea, cold", "y.n.01": "in the cold sea",
        "floe.n.01": "cold sea",
    }  # fmt: skip
    lexicon = lexicon_of(
        synsets, [("seal.n.01", "x.n.01"), ("y.n.01", "seal.n.02", "part_holonym")]
    )
    (words, phrase), reasons = explained(ExtendedLesk, lexicon, "seal.n floe.n", prior=False)
    assert reasons == [(1, "overlap with floe.n: cold, sea"), (2, "overlap with floe.n: cold sea")]
    assert 0 < words < phrase
    limited = ExtendedLesk(source=Mirror(lexicon, "hypernym"), prior=False)
    assert limited.score(problem_of(lexicon, "seal.n floe.n")).values[1] == 0


def test_extended_reasons_add_up_to_the_score():
    lexicon = lexicon_of(PINE_CONE)
    method = ExtendedLesk(source=Mirror(lexicon), prior=False)
    problem = problem_of(lexicon, "cone.n pine.n")
    [reason] = method.explain(problem, 0)
    assert (reason.text, reason.term) == ("overlap with pine.n: evergreen tree", 1)
    assert method.score(problem).values[:3] == pytest.approx([0, 0, reason.weight])


@pytest.mark.parametrize("kind", KINDS)
def test_no_overlap_is_a_fallback(kind, banks):
    method = kind(source=Mirror(banks))
    for text in ("bank.n tuition.n", "bank.n", "tuition.n"):
        problem = problem_of(banks, text)
        assert method.score(problem).fallback.all()
        assert method.explain(problem, 0) == []


@pytest.mark.parametrize("kind", KINDS)
def test_without_the_prior_counts_and_order_change_nothing(wordnet, kind):
    method = kind(source=Mirror(wordnet, gloss_links=False), prior=False, prior_weight=3)
    problem = problem_of(wordnet, "bank.n deposit.n river.n mortgage.n")
    shuffled = replace(problem, count=problem.count[::-1], rank=problem.rank[::-1])
    values = method.score(problem).values
    assert values.any()
    assert method.score(shuffled).values.tolist() == values.tolist()


def test_signatures_are_lemmas_without_stop_words(wordnet):
    glosses = Glosses(wordnet)

    def lemmas(bags, row):
        return {glosses.vocabulary[lemma] for lemma in bags.take(np.array([row]))[1]}

    goose = wordnet.synset("gaggle.n.01").index  # "a flock of geese"
    assert lemmas(glosses.signatures, goose) == {"flock", "goose"}
    bank = wordnet.synset("bank.n.02").index
    assert lemmas(glosses.signatures, bank) - lemmas(glosses.definitions, bank) == {
        *("cash", "check", "bank", "hold", "mortgage", "home")
    }
    assert lemmas(glosses.words, wordnet.word("body_of_water", "n")) == {"body", "water"}
    assert lemmas(glosses.words, wordnet.word("be", "v")) == set()


def test_signatures_are_computed_once(banks, monkeypatch):
    first = Glosses(banks)
    monkeypatch.delattr("graphwsd.text.glosses._read")
    assert list(Glosses(banks).vocabulary) == list(first.vocabulary)


def test_explain_shows_the_overlapping_words(cli):
    assert (
        "overlap: deposit, mortgage" in cli("explain", BANK, "-m", "lesk", "--word", "bank").stdout
    )


def test_accuracy_on_semeval2007(wordnet, data):
    result = evaluate(datasets.all_words("semeval2007"), NAMES)
    assert [round(result.row(name)["f1"], 1) for name in NAMES] == [54.1, 57.8, 37.1, 58.0]
