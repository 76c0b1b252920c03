"""The edits file on WordNet, without a server."""

import pickle

import pytest

from graphwsd import Disambiguator, GraphwsdError, open_lexicon
from graphwsd.lexicon.lineage import Lineage

LINES = """# Our words
add smartphone under telephone.n.01 | a mobile phone that runs apps
add pull request under request.n.01 | a proposed change to source code
add cellie to cellphone.n.01
prefer driver.n.04
bass.n.08 | | weigh the bass; bass supplier
none Slack
"""
TEXT = "The driver on my smartphone crashed. We use Slack for each pull request."


def answers(text, *method, **settings):
    return {a.text: a.synset for a in Disambiguator(*method, **settings).disambiguate(text)}


@pytest.fixture
def edits(write, wordnet):
    return write("our.edits", LINES)


@pytest.mark.parametrize("method", ["ppr", "first-sense", "hybrid", "lesk", "chains"])
def test_every_method_knows_the_new_words(edits, method):
    found = answers(TEXT, method, edits=edits)
    assert found["smartphone"] == "smartphone.n.01"
    assert found["pull request"] == "pull_request.n.01"
    assert "Slack" not in found
    assert found["driver"] == "driver.n.04"


def test_without_the_file_nothing_is_changed(edits):
    answers(TEXT, edits=edits)
    found = answers("The driver parked. The slack in the rope grew.")
    assert (found["driver"], "smartphone" in answers(TEXT)) == ("driver.n.01", False)


def test_a_spelling_with_a_capital_leaves_the_word_alone(edits):
    assert "slack" in answers("Take up the slack in the rope.", edits=edits)


def test_a_word_of_the_users_is_not_left_without_a_sense(write, wordnet):
    edits = write("own.edits", "add build under software.n.01\nprefer build.n.03\n")
    assert answers("The nightly build is red.", edits=edits)["build"] == "build.n.03"


def test_a_phrase_decides_only_where_it_occurs(edits):
    text = "They weighed the bass before the concert."
    assert answers(text)["bass"] != answers(text, edits=edits)["bass"] == "bass.n.08"
    text = "He plays bass in a band."
    assert answers(text)["bass"] == answers(text, edits=edits)["bass"]


def test_a_new_synset_is_context_for_other_words(write, wordnet):
    edits = write("e", "add zorbfish under freshwater_fish.n.01\nadd zorbo under guitar.n.01")
    fish, music = (answers(f"A {w} and a bass.", edits=edits) for w in ("zorbfish", "zorbo"))
    assert wordnet.synset(fish["bass"]).lexfile in ("noun.animal", "noun.food")
    assert wordnet.synset(music["bass"]).lexfile == "noun.artifact"


def test_words_far_from_any_edit_keep_their_answers(edits):
    text = "We fished from the bank of the river, and the old crane waded past."
    assert Disambiguator(edits=edits).disambiguate(text) == Disambiguator().disambiguate(text)


def test_new_words_need_no_new_signatures_but_a_changed_hierarchy_does(edits, write):
    assert Lineage.of(open_lexicon(edits=edits)).same_network
    cut = write("cut", "unlink dog.n.01 hypernym canine.n.02")
    assert not Lineage.of(open_lexicon(edits=cut)).same_network


def test_the_variable_serves_every_command_and_the_option_overrides_it(cli, edits, monkeypatch):
    monkeypatch.setenv("GRAPHWSD_EDITS", edits)
    first, *others = cli.rows("senses", "driver")
    assert (first["synset"], first["frequency"]) == ("driver.n.04", 95)
    assert sum(row["frequency"] for row in others) <= 6
    assert "telephone.n.01" in cli("related", "smartphone").stdout
    assert cli.rows("similarity", "cellie", "cellphone")[0]["similarity"] == pytest.approx(1)
    assert "a phrase of your edits" in cli("explain", "We weigh the bass.").stdout
    assert "no word 'cellie'" in cli.error("senses", "cellie", "--edits", "")
    assert "edits apply" in cli.error("disambiguate", "x", "--store", "neo4j", status=2)


def test_a_changed_file_counts_at_the_next_run(cli, write):
    for sense in ("driver.n.04", "driver.n.05"):
        edits = write("e", f"prefer {sense}")
        assert cli.rows("disambiguate", "the driver", "--edits", edits)[0]["synset"] == sense


def test_workers_have_the_edits(cli, edits, write):
    command = ["disambiguate", "-i", write("a.txt", f"{TEXT}\n" * 300), "--edits", edits]
    command += ["--with", "hypernyms"]
    assert cli.rows(*command, "--jobs", 2) == cli.rows(*command)
    wsd = Disambiguator(edits=edits)
    assert pickle.loads(pickle.dumps(wsd)).disambiguate(TEXT) == wsd.disambiguate(TEXT)


@pytest.mark.parametrize(
    "saved",
    [
        LINES.replace("\n", "\r\n").encode("utf-8-sig"),
        LINES.replace("\n", "\r").encode("utf-16"),
        LINES.replace("add ", "\n  ADD\t").replace("prefer", "Prefer").replace("under", "Under"),
        LINES.replace("Slack", "“Slack”  # a product").encode("cp1252"),
        LINES.replace("driver.n.04", "driver%1:10:00::") + LINES,
    ],
)
def test_a_file_as_people_save_it(edits, write, saved):
    assert open_lexicon(edits=write("saved", saved)) == open_lexicon(edits=edits)


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("prefer driver.n.44", "unknown sense 'driver.n.44'"),
        ("prefer cat dog.n.01", "not a sense of 'cat'"),
        ("prefer depository_financial_institution.n.01", "as in: bank depository"),
        ("add zorb beside dog.n.01", "add WORD under SENSE"),
        ("add zorb", "add WORD under SENSE"),
        ("prefers driver.n.04", "a line begins with add, prefer"),
        ("driver.n.04 | often", "from 0 to 100"),
        ("driver.n.04 | 101", "from 0 to 100"),
        ("link dog.n.01 cat.n.01 -1", "a weight is a number"),
        ("link dog.n.01 cat.n.01 nan", "a weight is a number"),
        ("link dog.n.01", "link SENSE"),
        ("unlink dog.n.01 hypernym cat.n.01", "no such edge"),
        ("remove cat from dog.n.01", "has no word 'cat'"),
        ('synset dog.n.01 definition="open', "not closed"),
        ("synset dog.n.01 colour=red", "no colour="),
        ("synset dog.n.01 name=cat.n.01", "has the name cat.n.01 already"),
        ("synset dog.n.01 lemmas=cat", "only orders and spells"),
        ("order bank bank.n.01 bank.v.01", "one part of speech"),
        ("none", "none SPELLING"),
        ("none Slack | our chat", "none SPELLING"),
        ("add zorb under dog.n.01 - a dog", "add WORD under SENSE"),
    ],
)
def test_a_bad_line_is_named(write, wordnet, line, message):
    with pytest.raises(GraphwsdError, match="e, line 3: ") as error:
        open_lexicon(edits=write("e", f"none Slack\n\n{line}\n"))
    assert message in str(error.value)


def test_a_file_of_edges_is_an_edits_file(write, wordnet):
    edges = write("e.csv", "virus.n.01,laptop.n.01,9\n")
    text = "A virus on my laptop."
    assert answers(text, edits=edges) == answers(text, edges=edges) != answers(text)


@pytest.mark.parametrize("method", ["ppr", "degree"])
def test_names_that_the_user_adds_are_found(write, wordnet, method):
    edits = write(
        "e", "add Outlook under software.n.01\nadd C#, .NET under programming_language.n.01"
    )
    found = answers("I use Outlook with C# and .NET, and my outlook is good.", method, edits=edits)
    assert (found["Outlook"], found["C#"], found[".NET"]) == ("outlook.n.04", "c#.n.01", "c#.n.01")
    assert found["outlook"] != "outlook.n.04"


@pytest.mark.parametrize(
    ("typed", "clean"),
    [
        ("none Windows, Red Hat // products", "none Windows\nnone Red Hat"),
        ("none 'Windows',‘Red Hat’", "none Windows\nnone Red Hat"),
        (
            "add cellie, mobi to cellphone.n.01",
            "add cellie to cellphone.n.01\nadd mobi to cellphone.n.01",
        ),
        ("driver.n.04 | | flash it, sign it |", "driver.n.04||flash it;sign it"),
    ],
)
def test_lists_and_quotes_as_people_type_them(write, wordnet, typed, clean):
    assert open_lexicon(edits=write("a", typed)) == open_lexicon(edits=write("b", clean))


def test_a_new_senses_key_does_not_depend_on_other_lines(write, wordnet):
    line = "add ticket under request.n.01"
    files = write("a", line), write("b", f"add ticket under slip.n.10\n{line}")
    one, other = (open_lexicon(edits=file).senses("ticket", "n")[-1] for file in files)
    assert (one.key, one.number + 1) == (other.key, other.number)


def test_a_second_file_or_a_missing_one_is_refused(cli, edits):
    assert "one file" in cli.error("senses", "dog", "--edits", edits, "--edits", edits, status=2)
    assert "no such edits file" in cli.error("senses", "dog", "--edits", "missing")
