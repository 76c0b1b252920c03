"""The chain algorithms on small wordnets, and against plain second implementations."""

import itertools
import tracemalloc

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from graphwsd import Disambiguator
from graphwsd.chains import Chainer, lexical_chains
from graphwsd.graph.source import Mirror
from graphwsd.methods.chains import BarzilayElhadad, Chains, GalleyMcKeown, SilberMcCoy
from graphwsd.methods.choice import choose
from tests.made_up import lexicon_of, problem_of

NAMES = ("barzilay-elhadad", "silber-mccoy", "galley-mckeown", "chains")
METHODS = (BarzilayElhadad, SilberMcCoy, GalleyMcKeown, Chains)


def solved(kind, lexicon, *sentences, **options):
    """The problem, its scores, and the name of each term's synset."""
    method = kind(source=Mirror(lexicon), **options)
    problem = problem_of(lexicon, *sentences)
    scores = method.score(problem)
    best = choose(problem, scores, prior=method.prior, seed=method.seed).best
    return problem, scores, [lexicon.synset_names[synset] for synset in problem.synset[best]]


@pytest.mark.parametrize("prior", [True, False])
@pytest.mark.parametrize("method", NAMES)
def test_machine_goes_with_the_devices_and_not_with_the_person(kenny, kenny_lexicon, method, prior):
    first, *others = lexical_chains(kenny, method, lexicon=kenny_lexicon, prior=prior)
    assert [(member.text, member.synset) for member in first.members] == [
        ("machine", "machine.n.01"),
        ("microcomputers", "microcomputer.n.01"),
        ("machines", "machine.n.01"),
        ("device", "device.n.01"),
        ("microcomputers", "microcomputer.n.01"),
        ("pump", "pump.n.01"),
    ]
    assert first.score == 2
    assert [[m.synset for m in chain.members] for chain in others] == [["mr.n.01", "person.n.01"]]


def test_the_passage_in_wordnet(wordnet, kenny):
    assert lexical_chains(kenny)[0].words == ["machine", "microcomputer", "device", "pump"]


def test_the_first_words_alone_make_machine_a_person(kenny_lexicon):
    *_, senses = solved(BarzilayElhadad, kenny_lexicon, "mr.n person.n machine.n")
    assert senses == ["mr.n.01", "person.n.01", "machine.n.02"]


def test_the_strongest_chain_claims_a_word_against_the_greater_sum():
    """`x` would add 7 to `a`, and only 4 to the far stronger chain of `b` and `c`."""
    lexicon = lexicon_of(
        {"x.n.01": "", "x.n.02": "", "a.n.01": "", "b.n.01": "c: two words"},
        [("x.n.01", "a.n.01", "antonym"), ("x.n.02", "b.n.01")],
    )
    text, weights = "x.n a.n b.n c.n", "hypernym=2"
    assert solved(BarzilayElhadad, lexicon, text, weights=weights)[2][0] == "x.n.02"
    assert (
        solved(BarzilayElhadad, lexicon, text, weights=weights, interpretations=1)[2][0] == "x.n.01"
    )


def test_pruning_bounds_a_text_in_which_everything_is_related():
    """5 to the power of 150 interpretations, of which the best has every word's last sense."""
    words = [f"w{number}" for number in range(150)]
    lexicon = lexicon_of(
        {f"{word}.n.0{sense}": "" for word in ["top", *words] for sense in range(1, 6)},
        [(f"{w}.n.0{s}", f"top.n.0{s}", "hypernym", s) for w in words for s in range(1, 6)],
    )
    tracemalloc.start()
    text = " ".join(f"{word}.n" for word in words)
    *_, senses = solved(BarzilayElhadad, lexicon, text, weights="sibling=1", segment=16)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert senses == [f"{word}.n.05" for word in words]
    assert peak < 60e6


BASS = lexicon_of(
    {
        "bass.n.01": "",
        "bass.n.02": "",
        "fish.n.01": "",
        "voice.n.01": "",
        "go.v.01": "",
        "go.v.02": "",
    },
    [("bass.n.01", "voice.n.01"), ("bass.n.02", "fish.n.01")],
    {"bass.n.01": 3},
)
TWO_TOPICS = ("voice.n bass.n", *["go.v"] * 5, "fish.n fish.n bass.n")


def test_only_silber_and_mccoy_let_a_word_have_two_senses():
    def basses(kind, **options):
        return [name for name in solved(kind, BASS, *TWO_TOPICS, **options)[2] if "bass" in name]

    assert basses(SilberMcCoy, weights="repetition=0.5") == ["bass.n.01", "bass.n.02"]
    assert basses(GalleyMcKeown) == basses(BarzilayElhadad) == ["bass.n.02"] * 2


@pytest.mark.parametrize("kind", METHODS)
def test_other_words_and_unrelated_nouns_fall_back(kind):
    _, scores, senses = solved(kind, BASS, "go.v bass.n bass.n")
    assert senses == ["go.v.01", "bass.n.01", "bass.n.01"]
    assert scores.fallback.all()
    assert solved(kind, BASS, "go.v")[2] == ["go.v.01"]
    assert solved(kind, BASS, "go.v bass.n fish.n")[1].fallback.tolist() == [True, False, False]


@pytest.mark.parametrize("kind", METHODS)
def test_without_the_prior_a_tie_is_drawn_once_for_a_word(kind):
    text = "bass.n bass.n bass.n bass.n"
    drawn = {tuple(solved(kind, BASS, text, prior=False, seed=seed)[2]) for seed in range(12)}
    assert drawn == {("bass.n.01",) * 4, ("bass.n.02",) * 4}


def test_the_default_weighs_links_against_the_prior():
    _, scores, senses = solved(Chains, BASS, "bass.n fish.n")
    assert scores.values[:2] == pytest.approx(np.log([4 / 4.5, 0.5 / 4.5 * (1 + 9)]))
    assert senses[0] == "bass.n.02"
    assert solved(Chains, BASS, "bass.n fish.n", context=0.5)[2][0] == "bass.n.01"


@pytest.mark.parametrize("method", NAMES)
def test_an_added_edge_and_a_pin_count(wordnet, tmp_path, method):
    (edges := tmp_path / "edges.txt").write_text("crane.n.04 seaport.n.01 20\n")
    text = "The crane stood in the seaport."

    def crane(**settings):
        return Disambiguator(method, **settings).disambiguate(text)[0].synset

    assert crane() == crane(edges=edges, weights="added=0") == "crane.n.01"
    assert crane(edges=edges) == "crane.n.04"
    assert crane(edges=edges, pins={"crane": "crane.n.05"}) == "crane.n.05"


def test_relations_limit_the_table(kenny, kenny_lexicon):
    chains = Chainer(lexicon=kenny_lexicon, relations="antonym").chain(kenny).chains
    assert [chain.words for chain in chains] == [["machine"], ["microcomputer"]]


@pytest.mark.parametrize(
    ("kind", "weights"), [(BarzilayElhadad, [16, 8, 8, 8]), (SilberMcCoy, [1, 1, 1, 1])]
)
def test_explain_names_the_links(kenny_lexicon, kind, weights):
    problem = problem_of(
        kenny_lexicon,
        "person.n machine.n microcomputer.n",
        "machine.n device.n microcomputer.n pump.n mr.n",
    )
    reasons = kind(source=Mirror(kenny_lexicon), weights="sibling=0").explain(problem, 1)
    assert [reason.weight for reason in reasons] == weights
    assert {(problem.rank[r.candidate], r.text, r.term, r.path[0].forward) for r in reasons} == {
        (1, "hyponym: microcomputer.n", 2, False),
        (1, "hypernym: device.n", 4, True),
        (1, "hyponym: pump.n", 6, False),
        (2, "hypernym: person.n", 0, True),
    }


WORDS = "abcd"
SYNSETS = [f"{word}.n.0{number}" for word in WORDS for number in (1, 2)]
TABLE = {"hypernym": (1, 0.5, 0.3, 0.3), "sibling": (1, 0.3, 0.2, 0)}


@given(
    st.lists(st.tuples(*[st.sampled_from(SYNSETS)] * 2), max_size=8),
    st.lists(st.tuples(st.lists(st.sampled_from(WORDS), max_size=3), st.booleans()), max_size=12),
)
def test_galley_and_mckeown_sum_over_every_pair_of_nouns(edges, sentences):
    lexicon = lexicon_of(dict.fromkeys(SYNSETS, ""), edges)
    problem = problem_of(lexicon, "a.n", *(" ".join(f"{w}.n" for w in s) for s, _ in sentences))
    paragraph = [0, *itertools.accumulate(int(breaks) for _, breaks in sentences)]
    for sentence, number in zip(problem.block.sentences, paragraph, strict=True):
        sentence.paragraph = number
    nouns = [(lexicon.lemma(w), s) for w, s in zip(problem.word, problem.sentence, strict=True)]

    def distance(one, other):
        apart = abs(one - other)
        return [apart <= 1, apart <= 3, paragraph[one] == paragraph[other], True].index(True)

    def weights(a, b):
        if (a, b) in edges or (b, a) in edges:
            return TABLE["hypernym"]
        siblings = any((a, c) in edges and (b, c) in edges for c in SYNSETS)
        return TABLE["sibling"] if siblings else (0,) * 4

    expected = [
        sum(
            weights(name, f"{other}.n.0{number}")[distance(here, there)]
            for (word, here), (other, there) in itertools.product(nouns, nouns)
            if word == name[0] != other
            for number in (1, 2)
        )
        for name in map(lexicon.synset_names.__getitem__, problem.synset)
    ]
    method = GalleyMcKeown(source=Mirror(lexicon))
    assert method.score(problem).values == pytest.approx(expected)

    cohesion, _ = method.solve(problem)
    for (at, (_, here)), (word, first) in itertools.product(
        enumerate(nouns), enumerate(cohesion.first)
    ):
        others = [s for i, (w, s) in enumerate(nouns) if w == nouns[first][0] and i != at]
        nearest = min((distance(here, there) for there in others), default=3)
        assert cohesion.distance(np.array([at]), np.array([word])) == nearest
