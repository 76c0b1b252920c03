import networkx as nx
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from benchmarks.datasets import all_words
from graphwsd import Disambiguator, Lexicon
from graphwsd.base.arrays import meetings
from graphwsd.evaluation import evaluate
from graphwsd.graph.kernels.push import push_all
from graphwsd.graph.source import Mirror
from graphwsd.lexicon import Edges
from graphwsd.methods.ppr import Ppr
from graphwsd.text.readers.plain import from_text
from tests.made_up import lexicon_of, problem_of


@pytest.fixture(scope="module")
def wsd(wordnet):
    return Disambiguator()


def senses(wsd, text):
    return {word.text: word.synset for word in wsd.disambiguate(text)}


def test_a_signature_is_personalised_pagerank_over_the_root_of_strength():
    graph = nx.les_miserables_graph()
    name = {node: f"{node.lower()}.n.01" for node in graph}
    edges = [(name[a], name[b], "also_see", w) for a, b, w in graph.edges(data="weight")]
    lexicon = lexicon_of(dict.fromkeys([*name.values(), "alone.n.01"], ""), edges)
    found = push_all(Mirror(lexicon).network(), restart=0.2, tolerance=1e-9, width=10)
    exact = nx.pagerank(graph, 0.8, {"Cosette": 1}, tol=1e-12, max_iter=500)
    scaled = {name[n]: exact[n] / graph.degree(n, "weight") ** 0.5 for n in graph}
    row = lexicon.synset("cosette.n.01").index
    ours = [lexicon.synset_names[node] for node in found["nodes"][row]]
    assert found["values"][row] == pytest.approx([scaled[node] for node in ours], rel=1e-3)
    assert found["values"][row] == pytest.approx(sorted(scaled.values())[:-11:-1], rel=1e-3)
    alone = lexicon.synset("alone.n.01").index
    assert found["values"][alone].tolist() == pytest.approx([0.2] + [0] * 9)


@given(st.lists(st.integers(0, 9)), st.lists(st.integers(0, 9)))
def test_meetings_are_all_the_equal_pairs(these, those):
    here, there = meetings(np.array(these, int), np.array(those, int), 10)
    expected = [(i, j) for i, a in enumerate(these) for j, b in enumerate(those) if a == b]
    assert list(zip(here.tolist(), there.tolist(), strict=True)) == expected


def test_scopes_sum_the_words_that_they_hold(wsd):
    text = "The crane lifted steel to the top of the old bank. Birds sang. A crane ate a fish."
    [block] = wsd.blocks([from_text(text)])
    found = wsd.method.features(wsd.problem(block))
    context, table = found.context, found.evidence["likeness block"].table
    for scope in ("window", "nearby", "block"):
        expected = [
            table[row, context.column[context.scopes(term)[scope]]].sum()
            for row, term in zip(context.row, context.owner, strict=True)
        ]
        assert getattr(context, scope)(table) == pytest.approx(expected, rel=1e-4)


def test_the_graph_alone_decides_on_a_wordnet_of_ones_own(home):
    names = ["zib.n.01", "zib.n.02", "link.n.01", "quo.n.01", "far.n.01", "off.n.01"]
    edges = [("zib.n.02", "link.n.01"), ("quo.n.01", "link.n.01"), ("zib.n.01", "far.n.01")]
    lexicon = lexicon_of(dict.fromkeys(names, ""), edges)
    ppr = Ppr(source=Mirror(lexicon))
    near = ppr.score(problem_of(lexicon, "zib.n quo.n"))
    assert near.probabilities[1] > 0.9
    assert not near.fallback[0]
    silent = ppr.score(problem_of(lexicon, "zib.n off.n zib.n"))
    assert silent.values[0] > silent.values[1]
    assert silent.fallback[0]


@pytest.mark.parametrize(
    ("text", "word", "synset"),
    [
        ("The bank raised its interest rates.", "bank", "depository_financial_institution.n.01"),
        ("We fished from the bank of the river.", "bank", "bank.n.01"),
        ("The mouse and keyboard plug into the computer.", "mouse", "mouse.n.04"),
        ("The crane waded in the marsh among herons.", "crane", "crane.n.05"),
        ("The crane hoisted steel beams onto the roof.", "crane", "crane.n.04"),
        ("They flew to Turkey in spring.", "Turkey", "turkey.n.02"),
        ("They saw a turkey in the barn.", "turkey", "turkey.n.01"),
    ],
)
def test_the_context_decides(wsd, text, word, synset):
    assert senses(wsd, text)[word] == synset


def test_without_context_the_commonest_sense_is_a_fallback(wsd):
    [word] = wsd.disambiguate("the bank")
    assert (word.synset, word.basis) == ("depository_financial_institution.n.01", "fallback")


def test_confidences_are_a_distribution(wordnet):
    [_, bank, _] = Disambiguator(top=99).disambiguate("We fished from the bank of the river.")
    confidences = [each.confidence for each in bank.alternatives]
    assert (len(confidences), bank.alternatives[0].key) == (10, bank.key)
    assert 0.98 < sum(confidences) < 1.001  # the rest is the doubt about the reading
    assert confidences == sorted(confidences, reverse=True)


def test_a_pin_moves_its_neighbours(wordnet):
    def pitcher(pin):
        words = Disambiguator(pins={"Bat": pin}, top=9).disambiguate("The pitcher held a bat.")
        assert (words[-1].synset, words[-1].basis) == (pin, "pinned")
        return {each.synset: each.confidence for each in words[0].alternatives}["pitcher.n.01"]

    assert pitcher("bat.n.02") > pitcher("bat.n.01")  # a turn at baseball, and the animal


def test_without_the_prior_counts_order_and_gloss_links_change_nothing(wordnet):
    text = "The pitcher broke the glass, and water ran over the table. Nobody saw the seal."
    counts = {**wordnet.arrays, "sense_count": wordnet.sense_count[::-1].copy()}
    edges = wordnet.edges.only(set(wordnet.edges.relations) - {"gloss"})
    other = Lexicon.assemble(wordnet.meta, counts, [edges])
    # Not the notes: like any text, their phrases are lemmatised with the help of the counts.
    ours, theirs = (
        Disambiguator(lexicon=each, prior=False, relations="wordnet") for each in (wordnet, other)
    )
    [block] = ours.blocks([from_text(text)])
    problem = ours.problem(block)
    shuffled = type(problem).of(block, theirs.source)
    assert not np.array_equal(problem.count, shuffled.count)
    assert ours.score(problem).values == pytest.approx(theirs.score(shuffled).values)


def test_relations_wordnet_leaves_out_the_vectors(wordnet):
    assert Disambiguator(relations="wordnet").method.setting == "prior, graph"
    assert Disambiguator(relations="wordnet,gloss").method.setting == "prior, vectors"


TEXT = "We fished from the bank of the river. Rain fell. Birds sang. The bank raised a loan."


@pytest.mark.parametrize("number", range(2, 11))
def test_a_heavy_edge_decides_for_any_sense_and_only_nearby(wsd, tmp_path, number):
    wanted = wsd.lexicon.synset(f"bank.n.{number:02}").name
    (tmp_path / "edges").write_text(f"{wanted} river.n.01 20\n")
    before = wsd.disambiguate(TEXT)
    after = Disambiguator(edges=tmp_path / "edges").disambiguate(TEXT)
    assert after[1].synset == wanted != before[1].synset
    assert after[3:] == before[3:]


def test_a_lexicons_own_added_edges_count_as_a_file_of_them_does(wordnet, tmp_path):
    ends = [[wordnet.synset(name).index] for name in ("bank.n.07", "river.n.01")]
    edited = wordnet.with_edges(Edges.of_one_kind(*ends, 1, "near", "user"))
    assert edited.meta["network_digest"] == wordnet.meta["network_digest"]
    (tmp_path / "edges").write_text("river.n.01 bank.n.07")
    by_file = Disambiguator(edges=tmp_path / "edges").disambiguate(TEXT)
    assert Disambiguator(lexicon=edited).disambiguate(TEXT) == by_file
    assert by_file != Disambiguator().disambiguate(TEXT)


def test_accuracy_holds(wordnet, data):
    """The floors that the project promises. docs/benchmarks.md has the figures."""
    plain = evaluate(all_words(), ["ppr"])
    assert round(plain.row("first-sense")["f1"], 1) == 65.2
    assert plain.row("ppr")["f1"] >= 69
    assert plain.row("ppr")["calibration_error"] < 0.05
    added = evaluate(all_words(), ["ppr"], edges=[data / "syntagnet" / "collocations.yaml"])
    assert added.row("ppr")["f1"] >= 72.5
