import csv
import io
import json
from dataclasses import dataclass
from html.parser import HTMLParser
from xml.etree.ElementTree import fromstring

import networkx
import numpy as np
import pytest

from graphwsd import Disambiguator
from graphwsd.base.errors import UsageError
from graphwsd.explanation import explain
from graphwsd.methods.base import Method, Reason, Scores
from tests.explanation_fixtures import HOSTILE, tagged

SVG = "{http://www.w3.org/2000/svg}"
TEXT = "We fished from the bank of the river."
CONFIDENCE = "A percentage is the method's confidence that the sense is right."
SCORE = "The sense with the highest score wins."
WEIGHT = "The number beside a reason is its weight: the larger, the more it favours the sense."


def test_the_terminal_shows_scores_and_named_paths(riverside):
    wsd = Disambiguator("degree", lexicon=riverside)
    assert str(explain(wsd, tagged("river bank mud"), "Bank")).splitlines() == [
        "bank (bank, n): bank.n.02, context",
        "  1  bank.n.02  score 2        sloping land",
        "          0.5  1 path to mud: bank.n.02 <-found_on- mud.n.01",
        "        0.125  1 path to river: bank.n.02 -hypernym-> slope.n.01 -hyponym-> shore.n.01"
        " -part_holonym-> river.n.01",
        f"  2  bank.n.01  score 1        a lender {HOSTILE}",
        "          0.5  1 path to mud: bank.n.01 -<b>-> mud.n.02",
        "  3  bank.n.03  score 0        a row of things",
        "",
        SCORE,
        WEIGHT,
    ]


def test_the_legend_explains_each_kind_of_number_that_is_shown(cli):
    def legend(*options):
        return cli("explain", TEXT, *options).stdout.split("\n\n")[-1].splitlines()

    count = "A count is how often the sense occurs in the wordnet's sample of tagged text."
    assert legend("--word", "bank") == [CONFIDENCE, SCORE, WEIGHT, count]
    assert legend("--word", "river") == [CONFIDENCE]


def test_top_and_paths_limit_what_is_kept(riverside):
    wsd = Disambiguator("degree", lexicon=riverside, top=1)
    [candidate] = explain(wsd, tagged("river bank mud"), paths=1)["bank"].candidates
    assert [evidence.word for evidence in candidate.evidence] == ["mud"]


def test_json_lines(explained):
    river, bank, _ = map(json.loads, explained.render("jsonl").splitlines())
    assert (river["basis"], river["candidates"][0]["evidence"]) == ("only-sense", [])
    assert (bank["start"], bank["synset"]) == (6, "bank.n.02")
    assert [each["score"] for each in bank["candidates"]] == [2, 1, 0]
    assert bank["candidates"][0]["evidence"][0] == {
        "weight": 0.5,
        "text": "1 path to mud",
        "word": "mud",
        "start": 12 + len(HOSTILE),
        "path": [
            {"source": "bank.n.02", "relation": "found_on", "target": "mud.n.01", "forward": False}
        ],
    }


def test_csv_has_a_row_for_each_piece_of_evidence(explained):
    rows = csv.DictReader(io.StringIO(explained.render("csv")))
    assert [(r["rank"], r["weight"], r["word"]) for r in rows if r["text"] == "bank"] == [
        ("1", "0.5", "mud"), ("1", "0.125", "River"), ("2", "0.5", "mud"), ("3", "", ""),
    ]  # fmt: skip


def test_graphml(explained):
    graph = networkx.parse_graphml(explained.render("graphml"), force_multigraph=True)
    assert graph.nodes["bank.n.01"]["definition"] == f"a lender {HOSTILE}"
    chosen = {name for name, chosen in graph.nodes(data="chosen") if chosen}
    assert chosen == {"river.n.01", "bank.n.02", "mud.n.01"}
    assert {edge for edge in graph.edges(data="relation") if edge[2] != "candidate"} == {
        ("mud.n.01", "bank.n.02", "found_on"),
        ("bank.n.01", "mud.n.02", "<b>"),
        ("bank.n.02", "slope.n.01", "hypernym"),
        ("slope.n.01", "shore.n.01", "hyponym"),
        ("shore.n.01", "river.n.01", "part_holonym"),
    }


def test_svg(explained):
    picture = fromstring(explained["bank"]._repr_svg_())
    texts = {text.text for text in picture.iter(f"{SVG}text")}
    assert texts >= {"bank.n.02", "score 2", "hypernym", "slope.n.01", "<b>", "River", "mud"}
    assert f"a lender {HOSTILE}" in {title.text for title in picture.iter(f"{SVG}title")}


def test_a_figure_of_too_many_words_is_refused(riverside):
    found = explain(Disambiguator("random", lexicon=riverside), tagged("bank " * 50 + "mud"))
    with pytest.raises(UsageError, match=r"51 words are too many.*--word"):
        found.render("svg")


def test_a_notebook_gets_the_page_in_a_sandbox(explained):
    parser, tags = HTMLParser(), []
    parser.handle_starttag = lambda name, attributes: tags.append((name, dict(attributes)))
    parser.feed(explained._repr_html_())
    [(name, attributes)] = tags
    assert (name, attributes["sandbox"]) == ("iframe", "allow-scripts")
    assert attributes["srcdoc"] == explained.render("html")


@dataclass(kw_only=True)
class Labeller(Method):
    def score(self, problem):
        labels = {0: [("WET", 0.75), ("DRY", 0.25)]}
        return Scores(np.zeros(len(problem.sense)), labels=labels, words={0: "ford.n"})

    def explain(self, problem, term):
        return [Reason(1, 1.0, "rule: sand"), Reason(0, 3.0, "rule: mud", term=1)]


def test_a_users_own_labels_are_explained_by_their_rules(riverside):
    found = explain(Disambiguator(Labeller, lexicon=riverside), tagged("river mud"), "ford")
    assert str(found).splitlines() == [
        "river (ford, n): WET, context",
        "  1  WET   75%",
        "            3  rule: mud",
        "  2  DRY   25%",
        "            1  rule: sand",
        "",
        CONFIDENCE,
        WEIGHT,
    ]
    texts = [text.text for text in fromstring(found.render("svg")).iter(f"{SVG}text")]
    drawn = ["river", "3", "rule: mud", "WET", "75%", "rule: sand: 1", "DRY", "25%", "mud"]
    assert texts == [*drawn, CONFIDENCE, WEIGHT]


def test_a_global_measure_lists_its_best_interpretations(riverside):
    found = explain(Disambiguator("density", lexicon=riverside), tagged("bank mud"))
    assert str(found).split("\n\n")[-2].splitlines()[:2] == [
        "Best interpretations (exhaustive: 4 of 4 scored)",
        "  1  1        bank=bank.n.01 mud=mud.n.02",
    ]
    best = found["mud"].to_dict()["interpretations"]["best"]
    assert [each["score"] for each in best] == [1, 1, 0, 0]


@pytest.mark.parametrize("method", ["ppr", "degree"])
def test_paths_are_wordnets_and_lead_to_the_word_that_they_name(cli, wordnet, method):
    [word] = cli.rows("explain", TEXT, "--word", "bank", "-m", method)
    answers = cli.rows("disambiguate", TEXT, "-m", method)
    assert {name: word[name] for name in answers[0]} in answers
    assert len(word["candidates"]) == 10
    lemmas = {answer["start"]: answer["lemma"] for answer in answers}
    routes = [(c["synset"], e) for c in word["candidates"] for e in c["evidence"] if e["path"]]
    assert "river" in {evidence["word"] for _, evidence in routes}
    for at, evidence in routes:
        for link in evidence["path"]:
            assert link["source"] == at
            ends = [wordnet.synset(at), wordnet.synset(at := link["target"])]
            source, target = ends if link["forward"] else reversed(ends)
            assert target in source.related(link["relation"])
        assert lemmas[evidence["start"]] in {sense.lemma for sense in wordnet.synset(at).senses}


@pytest.mark.parametrize(
    ("name", "beginning"),
    [("why.HTML", "<!doctype"), ("why.svg", "<svg"), ("why.graphml", "<?xml"), ("why.txt", "bank")],
)
def test_the_ending_chooses_the_format(cli, tmp_path, name, beginning):
    cli("explain", TEXT, "-m", "degree", "--word", "bank", "-o", tmp_path / name)
    assert (tmp_path / name).read_text().startswith(beginning)


def test_wrong_usage_is_named_and_spares_the_file(cli, tmp_path):
    (page := tmp_path / "why.html").write_text("old")
    asked = ("explain", TEXT, "-m", "degree")
    assert "Did you mean 'bank'?" in cli.error(*asked, "--word", "bnak", "-o", page, status=2)
    assert page.read_text() == "old"
    assert "no format for the ending .png" in cli.error(*asked, "-o", "why.png", status=2)


@pytest.mark.parametrize("format", ["table", "jsonl"])
def test_text_without_words_gives_nothing(cli, format):
    assert cli("explain", "?!", "-m", "degree", "--format", format).stdout == ""
