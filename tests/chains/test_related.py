"""The weighted-edge query: known answers on the mirror, and Neo4j held equal to it."""

import numpy as np
import pytest

from benchmarks import datasets
from graphwsd import Disambiguator, GraphwsdError
from graphwsd.chains import Chainer
from graphwsd.database.connection import Database
from graphwsd.graph.source import Mirror
from graphwsd.methods.chains.cohesion import noun_terms
from graphwsd.text.readers import read_documents
from tests.made_up import lexicon_of

METHODS = ("barzilay-elhadad", "silber-mccoy", "galley-mckeown", "chains")
EVERYTHING = {
    "synonym": 10, "antonym": 7, "hypernym": 4, "instance_hypernym": 4, "part_holonym": 4,
    "member_holonym": 3, "derivation": 2.5, "topic_domain": 2, "sibling": 1, "ancestor": 1,
}  # fmt: skip
ZOO = lexicon_of(
    {
        "being.n.01": "", "animal.n.01": "", "mammal.n.01": "", "carnivore.n.01": "",
        "dog.n.01": "hound: a pet", "dog.n.02": "", "cat.n.01": "", "tail.n.01": "",
    },
    [
        ("animal.n.01", "being.n.01"), ("mammal.n.01", "animal.n.01"),
        ("carnivore.n.01", "mammal.n.01"), ("dog.n.01", "carnivore.n.01"),
        ("dog.n.02", "carnivore.n.01"), ("cat.n.01", "carnivore.n.01", "hypernym", 0.5),
        ("tail.n.01", "cat.n.01", "part_holonym"), ("dog.n.01", "cat.n.01", "chases", 3.0),
    ],
)  # fmt: skip


def query(source, lemmas, weights, pos="n"):
    """Each pair as `"lemma/number lemma/number": (what the second is to the first, weight)`."""
    senses = [sense for lemma in lemmas.split() for sense in source.lexicon.senses(lemma, pos)]
    senses.sort(key=lambda sense: sense.index)
    related = source.related(np.array([sense.index for sense in senses], int), weights)
    names = [f"{sense.lemma}/{sense.number}" for sense in senses]
    pairs = {
        f"{names[a]} {names[b]}": (related.name(at), related.weight[at])
        for at, (a, b) in enumerate(zip(related.here, related.there, strict=True))
    }
    return pairs, dict(zip(names, related.total, strict=True))


@pytest.fixture(params=["mirror", "neo4j"])
def zoo(request, home):
    if request.param == "mirror":
        return Mirror(ZOO)
    name = request.getfixturevalue("load_made_up")(ZOO)
    return Disambiguator("chains", lexicon=name, store="neo4j").source


def test_pairs_and_totals(zoo):
    weights = {"synonym": 10, "sibling": 2, "part_holonym": 4}
    pairs, totals = query(zoo, "dog hound cat tail", weights)
    assert {pair: found for pair, found in pairs.items() if pair.startswith(("cat", "dog"))} == {
        "cat/1 dog/1": ("sibling", 1),  # times the 0.5 of cat's edge
        "cat/1 dog/2": ("sibling", 1),
        "cat/1 hound/1": ("sibling", 1),
        "cat/1 tail/1": ("part_meronym", 4),
        "dog/1 cat/1": ("sibling", 1),
        "dog/1 hound/1": ("synonym", 10),
        "dog/2 cat/1": ("sibling", 1),
        "dog/2 hound/1": ("sibling", 2),
    }
    assert totals == {"cat/1": 7, "dog/1": 11, "dog/2": 3, "hound/1": 13, "tail/1": 4}


def test_an_ancestor_is_two_or_three_steps_up(zoo):
    pairs, _ = query(zoo, "hound carnivore mammal animal being", {"ancestor": 1})
    assert [pair for pair in pairs if "hound" in pair] == [
        *("animal/1 hound/1", "hound/1 animal/1", "hound/1 mammal/1", "mammal/1 hound/1")
    ]
    assert pairs["animal/1 hound/1"] == ("descendant", 1)


def test_the_heaviest_relation_stands(zoo):
    assert query(zoo, "hound cat", {"sibling": 4, "chases": 1})[0]["hound/1 cat/1"] == ("chases", 3)
    assert query(zoo, "hound cat", {"sibling": 8, "chases": 1})[0]["hound/1 cat/1"] == (
        "sibling",
        4,
    )


def test_nothing_related(zoo):
    assert query(zoo, "tail being", {"hypernym": 1}) == ({}, {"being/1": 0, "tail/1": 0})
    assert query(zoo, "dog cat", {})[0] == {}


def test_antonymy_holds_between_senses(wordnet):
    pairs, _ = query(Mirror(wordnet), "cheap inexpensive expensive", {"antonym": 7}, "a")
    assert pairs == {"cheap/1 expensive/1": ("antonym", 7), "expensive/1 cheap/1": ("antonym", 7)}


def test_neo4j_follows_what_users_write(load_made_up, run_cypher):
    name = load_made_up(ZOO)
    run_cypher(
        """MATCH (c:Synset {id: 'carnivore.n.01', lexicon: $name}), (t:Synset {id: 'tail.n.01',
        lexicon: $name}) CREATE (c)-[:HYPONYM {weight: '2'}]->(t)""",
        name=name,
    )
    source = Disambiguator("chains", lexicon=name, store="neo4j").source
    weights = {"hypernym": 4, "sibling": 1, "ancestor": 0.25}
    pairs, _ = query(source, "tail hound carnivore mammal", weights)
    assert {pair: found for pair, found in pairs.items() if pair.startswith("tail")} == {
        "tail/1 carnivore/1": ("hypernym", 8),
        "tail/1 hound/1": ("sibling", 2),
        "tail/1 mammal/1": ("ancestor", 0.5),
    }
    run_cypher("MATCH ({lexicon: $name})-[r:HYPONYM]->() SET r.weight = 'much'", name=name)
    with pytest.raises(GraphwsdError, match=r"carnivore.* and tail.* negative or no number"):
        query(source, "tail carnivore", weights)


def test_neo4j_equals_the_mirror_on_real_documents(database, data, tmp_path):
    (edges := tmp_path / "edges.txt").write_text("money.n.01 year.n.01 2\nman.n.01 way.n.01\n")
    mirror, live = (Disambiguator("chains", store=s, edges=edges) for s in ("mirror", "neo4j"))

    found = set()
    for block in mirror.blocks(read_documents(datasets.all_words("semeval2007"))):
        problem = mirror.problem(block)
        senses = np.unique(problem.sense[noun_terms(problem)[problem.owner]])
        ours, theirs = (w.source.related(senses, EVERYTHING | {"added": 5}) for w in (mirror, live))
        for column in ("here", "there", "relation", "forward", "weight", "total"):
            assert getattr(theirs, column).tolist() == getattr(ours, column).tolist(), column
        found |= {ours.relations[code] for code in ours.relation}
    assert found >= {"added", "ancestor", "antonym", "hypernym", "sibling", "synonym"}


@pytest.fixture(scope="module")
def story(data):
    return (datasets.corpus("gutenberg") / "carroll-alice.txt").read_text("latin-1")[:11_000]


@pytest.mark.parametrize("method", METHODS)
def test_both_stores_give_the_same_chains(database, story, method):
    chains = Chainer(method).chain(story).chains
    assert len(chains) > 20
    assert Chainer(method, store="neo4j").chain(story).chains == chains


def test_the_number_of_queries_is_fixed(database, story, monkeypatch):
    chainer, read, asked = Chainer(store="neo4j"), Database.read, []
    monkeypatch.setattr(
        Database, "read", lambda db, name, **given: asked.append(name) or read(db, name, **given)
    )
    chainer.chain(story[:500])
    chainer.chain(story)
    assert asked == ["candidates", "relationship_types", "related"] * 2
