"""Every command finds the same senses for what a user types."""

import pickle
import subprocess
import sys

import pytest

from graphwsd import Disambiguator, GraphwsdError, Lexicon, open_lexicon, train

SPELLINGS = [
    *("n02139199", "02139199n", "wn:02139199n", "2139199-n", "omw-en-02139199-n"),
    *("eng-30-02139199-n", "bat#n#1", "BAT.N.1", "Synset('bat.n.01')"),
]
ROWS = [("A bat flew by.", "bat", "bat.n.01"), ("He swung a wooden bat.", "bat", "bat.n.05")]


@pytest.mark.parametrize("spelling", SPELLINGS)
def test_any_spelling_of_an_id(spelling, cli):
    assert {row["synset"] for row in cli.rows("senses", spelling)} == {"bat.n.01"}
    assert cli.rows("similarity", spelling, "owl", "--measure", "path")[0]["as1"] == "bat.n.01"
    [row] = cli.rows("disambiguate", "a bat", "--pin", f"bat={spelling}")
    assert (row["synset"], row["basis"]) == ("bat.n.01", "pinned")


@pytest.mark.parametrize("id", ["bn:02139199n", "oewn-02139199-n"])
def test_an_id_of_another_inventory_is_not_taken_for_ours(id, wordnet):
    assert wordnet.find_synset(id) is None


@pytest.mark.parametrize(("plural", "other"), [("gates", "fence"), ("fields", "meadow")])
def test_a_plural_that_is_a_name_too(plural, other, cli):
    [[many], [one]] = (cli.rows("similarity", word, other) for word in (plural, plural[:-1]))
    assert many["as1"] == one["as1"]
    assert many["similarity"] == pytest.approx(one["similarity"], abs=0.05)


def test_a_space_of_lemmas_takes_inflected_words(cli, write):
    text = write("t.txt", "Geese eat grass. Goats eat grass.")
    cli("space", "build", "-i", text, "--units", "lemmas", "-o", "s")
    assert cli.rows("space", "neighbours", "s", "geese")[0]["neighbour"] == "goat_n"


def test_parts_of_speech_by_name(wordnet):
    assert wordnet.senses("fast", "adv") == wordnet.senses("fast", "r") != []
    assert wordnet.senses("owl", "noun") == wordnet.senses("owl", "n") != []
    with pytest.raises(GraphwsdError, match="Unknown part of speech 'det'"):
        wordnet.senses("owl", "det")


def test_twins_are_equal(wordnet):
    owl = wordnet.synset("owl.n.01")
    twins = {owl, open_lexicon().synset("owl.n.01"), pickle.loads(pickle.dumps(owl))}
    assert twins == {owl} != {wordnet.synset("bat.n.01")}
    assert owl.senses == Lexicon.open(str(wordnet.path)).synset("owl.n.01").senses


@pytest.mark.parametrize(
    ("text", "word", "sense"),
    [
        ("The court imposed a record fine on the firm.", "fine", "fine.n.01"),
        ("Fed Cuts Rates", "cut", "reduce.v.01"),
    ],
)
def test_a_pin_overrules_the_taggers_doubt(text, word, sense):
    found = Disambiguator(pins={word: sense}).disambiguate(text)
    assert [(a.synset, a.basis) for a in found if a.lemma == word] == [(sense, "pinned")]


def test_a_pin_leaves_a_plain_verb_alone():
    found = Disambiguator(pins={"fine": "fine.n.01"}).disambiguate("They will fine the firm.")
    assert (found[0].lemma, found[0].pos) == ("fine", "v")


def test_a_model_need_not_be_saved_first(wordnet):
    wsd = Disambiguator(model=train(ROWS))
    assert [a.synset for words in wsd.pipe(["a wooden bat"], jobs=2) for a in words][
        -1
    ] == "bat.n.05"


def test_a_model_outlives_an_added_sense(cli, write, own_home, wordnet):
    from graphwsd.indexes import save_index
    from tests.made_up import lexicon_of

    synsets = {"bat.n.01": "an animal", "bat.n.02": "a club"}
    before = save_index(lexicon_of(synsets), "before")
    save_index(lexicon_of({"ant.n.01": "an insect", **synsets}), "after")
    rows = [ROWS[0], (*ROWS[1][:2], "bat.n.02")]
    train(rows, lexicon=before).save("bat.model")
    [row] = cli.rows("disambiguate", "a wooden bat", "--model", "bat.model", "--lexicon", "after")
    assert row["synset"] == "bat.n.02"
    assert "lacks most of its senses" in cli.error("disambiguate", "bat", "--model", "bat.model")


def test_workers_need_no_main_guard(write, wordnet):
    script = """import multiprocessing, graphwsd
multiprocessing.set_start_method("spawn", force=True)
print([a[0].synset for a in graphwsd.Disambiguator("first-sense").pipe(["an owl"], jobs=2)])"""
    done = subprocess.run([sys.executable, write("job.py", script)], capture_output=True, text=True)
    assert (done.stdout, done.stderr) == ("['owl.n.01']\n", "")
