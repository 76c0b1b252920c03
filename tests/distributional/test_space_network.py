"""A space's way into disambiguation: as edges, and as a method."""

import numpy as np
import pytest

from graphwsd import Disambiguator, GraphwsdError
from graphwsd.distributional.links import links
from graphwsd.graph.source import Mirror
from graphwsd.indexes import save_index
from graphwsd.lexicon.names import index_path
from graphwsd.loaders.edge_lists import read_edges
from graphwsd.methods.distributional import Distributional
from graphwsd.spaces import build_space
from tests.made_up import lexicon_of, problem_of

LEXICON = lexicon_of(
    {
        "bank.n.01": "a firm that lends money",
        "bank.n.02": "land beside water",
        "shore.n.01": "land beside a sea",
        "land.n.01": "ground",
        "loan.n.01": "money that is lent",
        "debt.n.01": "money that is owed",
        "river.n.01": "flowing water",
    },
    [("bank.n.02", "land.n.01"), ("shore.n.01", "land.n.01")],
)
TEXT = "Bank mud. Shore mud. Loan rate. Debt rate."
EDGES = {("bank.n.02", "shore.n.01", 1), ("loan.n.01", "debt.n.01", 1)}


@pytest.fixture
def space(tmp_path):
    build_space(texts=[TEXT]).save(path := tmp_path / "mud.space")
    return path


@pytest.mark.parametrize("dimensions", ["all", "svd:4"])
def test_neighbours_are_joined_at_their_related_senses(dimensions):
    found = links(build_space(texts=[TEXT], dimensions=dimensions), LEXICON, min_count=1)
    assert {(a.synset.name, b.synset.name, weight) for a, b, weight in found} == EDGES


def test_the_file_of_edges_is_one_that_edges_reads(cli, space, tmp_path, request):
    save_index(LEXICON, name := f"space-{tmp_path.parent.name}")
    request.addfinalizer(index_path(name).unlink)
    cli("space", "edges", space, "--min-count", 1, "--lexicon", name, "-o", tmp_path / "e.csv")
    edges, names = read_edges(tmp_path / "e.csv", LEXICON), LEXICON.synset_names
    rows = zip(edges.source, edges.target, edges.weight.tolist(), strict=True)
    assert {(names[a], names[b], weight) for a, b, weight in rows} == EDGES


def test_edges_in_neo4j_are_added_asked_about_and_removed(cli, space, load_made_up, run_cypher):
    name = load_made_up(LEXICON)
    lexicon = ("--lexicon", name)

    def count():
        query = "MATCH ({lexicon: $name})-[r:DISTRIBUTIONAL]->() RETURN count(r)"
        return run_cypher(query, name=name)[0][0]

    for _ in range(2):  # the second replaces the first
        cli("space", "link", space, "--min-count", 1, *lexicon)
    assert count() == 2
    assert cli.rows("cypher", "space-neighbours", *lexicon) == [
        {"sense": "bank.n.02", "neighbour": "shore.n.01", "cosine": 1, "space": "mud"}
    ]
    assert [
        (r["relation"], r["edges"]) for r in cli.rows("cypher", "space-agreement", *lexicon)
    ] == [
        ("none", 1),
        ("sibling", 1),
    ]
    assert [r["sense"] for r in cli.rows("cypher", "space-discoveries", *lexicon)] == ["loan.n.01"]

    cli("space", "link", space, "--min-count", 1, "--name", "other", *lexicon)
    run_cypher(
        "MATCH (a:Synset {name: 'river.n.01', lexicon: $name}) CREATE (a)-[:DISTRIBUTIONAL]->(a)",
        name=name,
    )
    assert "No edges are named 'mad'" in cli.error("space", "unlink", "mad", *lexicon)
    cli("space", "unlink", "mud", *lexicon)
    assert count() == 3
    cli("space", "unlink", *lexicon)
    assert count() == 1  # the user's own


@pytest.mark.parametrize(("context", "sense"), [("loan.n", 0), ("river.n", 1)])
def test_the_method_follows_the_space(context, sense):
    texts = ["loan money lends firm", "river water land flowing"]
    method = Distributional(source=Mirror(LEXICON), space=build_space(texts=texts))
    problem = problem_of(LEXICON, f"bank.n {context}")
    scores = method.score(problem)
    assert scores.values[:2].argmax() == sense
    assert scores.probabilities[:2].sum() == pytest.approx(1)
    [reason] = method.explain(problem, 0)
    assert (reason.candidate, reason.term) == (sense, 1)
    assert reason.weight == pytest.approx(
        scores.values[sense] - 0.82 * np.log(problem.prior[sense])
    )


def test_a_word_without_context_falls_back():
    method = Distributional(source=Mirror(LEXICON))
    assert method.score(problem_of(LEXICON, "bank.n bank.n")).fallback.tolist() == [True, True]


def test_the_method_needs_no_space_of_the_users(wordnet):
    wsd = Disambiguator("distributional")
    found = {w.lemma: w.synset for w in wsd.disambiguate("The bank lends money to its customers.")}
    assert found["bank"] == "depository_financial_institution.n.01"


def test_a_space_of_senses_refuses_another_lexicon(wordnet):
    space = build_space(texts=["A bank by the river."], units="senses", method="first-sense")
    with pytest.raises(GraphwsdError, match="Give the --lexicon that it was built with"):
        links(space, LEXICON, min_count=1)
