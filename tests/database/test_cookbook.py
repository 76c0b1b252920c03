"""The cookbook's values on the whole of WordNet."""

import numpy as np
import pytest

from graphwsd.database.statements import recipe, recipe_names
from graphwsd.evaluation.sentence_graphs import sentence_graphs
from graphwsd.similarity.wordnet import WordNetSimilarity

LOOK_UPS = [name for name in recipe_names() if "This is a survey" not in recipe(name).text]


@pytest.fixture
def run(cli, database):
    def values(name, **parameters):
        given = [f"--param={key}={value}" for key, value in parameters.items()]
        return [list(row.values()) for row in cli.rows("cypher", name, *given)]

    return values


def firsts(rows):
    return [row[0] for row in rows]


def names(path):
    return [node["properties"].get("name") for node in path["nodes"]]


def sorted_names(synsets):
    return sorted(synset.name for synset in synsets)


def test_words(run, wordnet):
    senses = run("senses")
    assert sorted(row[2] for row in senses) == sorted(s.key for s in wordnet.senses("bank"))
    assert senses[0][:5] == ["n", 1, "bank%1:17:01::", "bank.n.01", 25]
    assert [row[3] for row in run("senses", word=" Hot Dog")][2] == "frank.n.02"
    assert [len(run("senses", word=word)) for word in ("null", "1", "'}) RETURN 1 //")] == [2, 2, 0]
    assert run("synonyms")[0] == ["car.n.01", ["auto", "automobile", "machine", "motorcar"]]
    assert run("antonyms") == [["cheap.a.01", "expensive", "expensive.a.01"]]
    assert run("antonyms", word="inexpensive") == []
    assert run("derivations") == [["deciding", "n"], ["decision", "n"], ["decisive", "a"]]
    assert run("entailments") == [["snore.v.01", "entailment", "sleep.v.01"]]
    assert run("starts-with", prefix="Hot D") == [["hot_dog", "n"]]
    assert run("irregular-form") == [["n", ["goose"]]]
    assert run("most-ambiguous", limit=3) == [["break", 75], ["cut", 70], ["run", 57]]


@pytest.mark.parametrize("reference", ["car.n.01", "02958343-n", "car%1:06:00::", "Auto.n.01"])
def test_a_synset_by_any_reference(run, reference):
    [row] = run("synset", synset=reference)
    assert row[:3] == ["car.n.01", "02958343-n", "noun.artifact"]
    assert row[4] == ["he needs a car to get to work"]


def test_the_hierarchy(run, wordnet):
    paths = run("hypernym-paths")
    assert [(edges, path[1], path[-1]) for edges, path in paths] == [
        (8, "domestic_animal.n.01", "entity.n.01"),
        (13, "canine.n.02", "entity.n.01"),
    ]
    below = [wordnet.synset("dog.n.01")]
    assert firsts(run("hyponyms")) == sorted_names(below[0].related("hyponym"))
    for synset in below:
        below += synset.related("hyponym")
    assert sorted(firsts(run("all-hyponyms"))) == sorted_names(below[1:]) and len(below) == 190
    planets = firsts(run("instances"))
    assert len(planets) == 10 and planets[:3] == ["earth.n.01", "evening_star.n.01", "jupiter.n.01"]
    sisters = ["bass_fiddle.n.01", "cello.n.01", "viol.n.01", "viola.n.03"]
    assert run("sisters") == [["bowed_stringed_instrument.n.01", name] for name in sisters]
    assert run("lowest-common-hypernym") == [["musical_instrument.n.01", 8, 6]]


def test_parts_and_domains(run, wordnet):
    parts = sorted_names(wordnet.synset("bicycle.n.01").related("part_meronym"))
    assert run("parts") == [[part, "part"] for part in parts] and len(parts) == 9
    inherited = run("inherited-parts")
    assert len(inherited) == 7 and inherited[1] == ["axle.n.01", "wheeled_vehicle.n.01"]
    assert run("wholes") == [["canis.n.01", "member"], ["pack.n.06", "member"]]
    terms = sorted_names(set(wordnet.synset("chess.n.02").related("topic_member")))
    assert firsts(run("domain-terms")) == terms and len(terms) == 26


@pytest.mark.parametrize(
    ("name", "measure", "dog_and_cat"),
    [("path-similarity", "path", 1 / 5), ("wu-palmer", "wu-palmer", 6 / 7)],
)
def test_similarities(run, wordnet, name, measure, dog_and_cat):
    assert run(name) == [[pytest.approx(dog_and_cat), "carnivore.n.01"]]
    similarity = WordNetSimilarity(wordnet, measure)
    for a, b in ("person.n.01",) * 2, ("paris.n.01", "dog.n.01"), ("walk.v.01", "swim.v.01"):
        [[expected]] = similarity.matrix(*(np.array([wordnet.synset(s).index]) for s in (a, b)))
        assert run(name, a=a, b=b)[0][0] == pytest.approx(expected)


def test_paths(run):
    [[edges, path]] = run("shortest-path")
    assert edges == 4
    # Several paths are that short, and the order of the load decides among them.
    assert names(path)[1:4] in [
        ["fiddle.v.03", "music.n.03", "trumpet.v.02"],
        ["fiddle.v.03", "play.v.07", "trumpet.v.02"],
        ["violinist.n.01", "musician.n.01", "trumpeter.n.01"],
    ]
    assert firsts(run("shortest-path", a="cornet.n.01")) == [0]
    neighbours = [names(path)[-1] for [path] in run("neighbourhood")]
    assert len(neighbours) == 11 and neighbours[:2] == ["violin.n.01", "amati.n.02"]
    paths = [names(path) for [path] in run("connections")]
    assert paths[0] == ["beverage.n.01", "milk.n.01"]
    assert ["drink.v.01", "beverage.n.01", "milk.n.01"] in paths


@pytest.mark.parametrize("length", [1, 3, 6])
def test_the_sentence_graph_is_the_one_that_degree_measures(run, length):
    [graph] = sentence_graphs("They drink milk.", length=length)
    assert run("sentence-graph", length=length) == [
        [word[:-2], graph.synset(node).name, graph.degrees[node]]
        for word in ("drink.v", "milk.n")
        for node in graph.senses[word]
    ]


def test_search(run):
    assert firsts(run("search-definitions")) == ["bank.n.01"]
    assert firsts(run("search-definitions", text='(slopes  of "land\\ water:')) == ["bank.n.01"]
    assert run("search-definitions", text="") == []


def test_surveys(run):
    counts = dict(run("relation-counts"))
    assert (len(counts), counts["HYPERNYM"], counts["ANTONYM"]) == (18, 89_089, 7_979)
    assert run("my-edges") == []


@pytest.mark.parametrize("name", LOOK_UPS)
def test_no_look_up_scans_the_wordnet(database, name):
    def scans(plan):
        kind, details = plan["operatorType"], plan["args"].get("Details", "")
        ours = any(label in details for label in (":Word", ":Sense", ":Synset", ":Inflection"))
        own = [kind] if kind.startswith("All") or ("Scan" in kind and ours) else []
        return own + [scan for child in plan.get("children", []) for scan in scans(child)]

    with database.session() as session:
        result = session.run(f"EXPLAIN {recipe(name).text}", recipe(name).defaults)
        assert scans(result.consume().plan) == []


def test_list_and_show(cli):
    rows = {row["name"]: row for row in cli.rows("cypher", "--list")}
    assert rows["antonyms"] == {
        "name": "antonyms",
        "parameters": "word",
        "summary": "A word's antonyms.",
    }
    assert (
        '// :param {word: "bank", lexicon: "default"}\nMATCH'
        in cli("cypher", "senses", "--show").stdout
    )
