"""`related`, and pictures of networks."""

from itertools import combinations
from xml.etree import ElementTree

import pytest

from graphwsd import find_related

SVG = "{http://www.w3.org/2000/svg}"


def boxes(picture):
    """Each label's rectangle."""
    nodes = [g for g in ElementTree.fromstring(picture).iter(f"{SVG}g") if g.get("class") == "node"]
    sides = ("x", "y", "width", "height")
    return [
        (g.find(f"{SVG}text").text, [float(g.find(f"{SVG}rect").get(s)) for s in sides])
        for g in nodes
    ]


def assert_apart(found):
    for (_, a), (_, b) in combinations(found, 2):
        assert any(a[i] + a[i + 2] <= b[i] or b[i] + b[i + 2] <= a[i] for i in (0, 1))


def test_a_senses_relations_and_paths(cli):
    rows = cli.rows("related", "dog.n.01")
    pairs = [(row["relation"], row["synset"]) for row in rows]
    assert pairs[:2] == [("hypernym", "canine.n.02"), ("hypernym", "domestic_animal.n.01")]
    assert {("hyponym", "puppy.n.01"), ("part_meronym", "flag.n.07")} <= {*pairs}
    assert [len(row["path"]) for row in rows if row["path"]] == [9, 14]
    assert [
        r["synset"] for r in cli.rows("related", "good.a.01") if r["relation"] == "antonym"
    ] == ["bad.a.01"]
    assert {r["relation"] for r in cli.rows("related", "dog.n.01", "--relations", "holonym")} == {
        "member_holonym", "part_meronym", "hypernym_path",
    }  # fmt: skip


def test_two_senses(cli, wordnet):
    found = find_related("dog.n.01", "cat.n.01", relations="hypernym")
    assert found.common_hypernyms == [wordnet.synset("carnivore.n.01")]
    assert [hop.name for hop in found.shortest_path] == ["hypernym", "hyponym", "hypernym"]
    assert find_related("dog.n.01", "canine.n.02").common_hypernyms == [
        wordnet.synset("canine.n.02")
    ]
    assert "No path" in cli("related", "dog.n.01", "eat.v.01", "--relations", "hypernym").stderr
    assert "several senses" in cli.error("related", "dog", status=2)


@pytest.mark.parametrize(
    "senses", [["car.n.01"], ["good.a.01"], ["dog.n.01", "oak.n.02"], ["fortnightly.r.01"]]
)
def test_no_label_is_on_another(cli, senses):
    found = boxes(cli("related", *senses, "--format", "svg").stdout)
    assert senses[0] in dict(found)
    assert_apart(found)


def test_a_hierarchy_stands_in_layers(cli):
    found = dict(boxes(cli("related", "car.n.01", "--format", "svg").stdout))
    assert len(found) >= 60
    heights = [found[name][1] for name in ("entity.n.01", "vehicle.n.01", "car.n.01", "cab.n.03")]
    assert heights == sorted({*heights})
    assert "Choose fewer" in cli.error("related", "city.n.01", "--format", "svg", status=2)


def test_users_text_stays_text_in_a_picture(cli, write, open_page):
    edits = write("e", "add <b>x</b> under dog.n.01 | </title><script>document.title='x'</script>")
    html = cli("related", "<b>x</b>.n.01", "--edits", edits, "--format", "html").stdout
    page = open_page(html)
    assert page.title() == "<b>x</b>.n.01"
    assert page.locator("b").count() == 0
    assert "<b>x</b>.n.01" in page.locator("svg text").all_text_contents()


def test_a_querys_paths_are_drawn(cli, database):
    found = boxes(cli("cypher", "neighbourhood", "-p", "word=violin", "--format", "svg").stdout)
    assert {"violin", "violin.n.01", "bowed_stringed_instrument.n.01"} <= dict(found).keys()
    assert_apart(found)
    assert "nothing to draw" in cli.error("cypher", "RETURN 1", "--format", "svg", status=2)
    assert "LIMIT" in cli.error("cypher", "MATCH (n:Synset) RETURN n", "--format", "svg", status=2)
