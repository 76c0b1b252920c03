"""The real WordNet 3.0, against Princeton's published statistics and against NLTK."""

import shutil
from collections import Counter

import numpy as np
import pytest

from benchmarks.datasets import corpus, nltk_data
from graphwsd import Disambiguator, GraphwsdError, Synset
from graphwsd.graph.source import Mirror
from graphwsd.loaders.gloss_links import with_gloss_links
from graphwsd.loaders.wordnet import read_wordnet, split_gloss


@pytest.fixture(scope="module")
def nltk_wordnet(data):
    import nltk

    nltk.data.path.insert(0, str(nltk_data()))
    yield nltk.corpus.wordnet
    nltk.data.path.pop(0)


def test_nothing_is_dropped(wordnet):
    assert Counter(wordnet.synset_pos.tobytes().decode()) == {
        "n": 82_115,
        "v": 13_767,
        "a": 18_156,
        "r": 3_621,
    }
    assert sum(".s." in name[-6:] for name in wordnet.synset_names) == 10_693
    assert (len(wordnet.words), len(wordnet.sense_keys)) == (155_287, 206_941)
    assert wordnet.meta["pointers"] == 377_592


def test_the_network_has_each_linked_pair_once(wordnet):
    network = Mirror(wordnet, "wordnet").network()
    assert len(network.neighbours) == 2 * 183_789
    assert np.count_nonzero(network.degree == 0) == 1_009


@pytest.mark.parametrize(
    ("reference", "id"),
    [
        ("bank%1:17:01::", "09213565-n"),
        ("bank%1:17:00::", "09213434-n"),
        (" Bank.N.01 ", "09213565-n"),
        ("09213565-n", "09213565-n"),
        ("huge%5:00:01:large:00", "01387319-a"),
        ("huge.s.01", "01387319-a"),
        ("01387319-s", "01387319-a"),
        ("automobile.n.01", "02958343-n"),
        ("forget.v.02", "00609100-v"),
        ("restrain.v.01", "02422663-v"),
    ],
)
def test_keys_names_and_ids_all_find_a_synset(wordnet, reference, id):
    assert wordnet.synset(reference).id == id


@pytest.mark.parametrize("reference", ["", "bank", "bank.n.00", "bank.n.99", "bank..1", "x%1"])
def test_an_unknown_sense_is_named(wordnet, reference):
    with pytest.raises(GraphwsdError, match="Unknown sense"):
        wordnet.synset(reference)


def test_senses_come_in_order_with_their_counts(wordnet):
    senses = wordnet.senses("Bank", "n")[:3]
    assert [(s.number, s.key, s.count) for s in senses] == [
        (1, "bank%1:17:01::", 25),
        (2, "bank%1:14:00::", 20),
        (3, "bank%1:17:00::", 2),
    ]
    assert [len(wordnet.senses(word)) for word in ("break", "cut", "run")] == [75, 70, 57]
    assert all(wordnet.senses(word) for word in ("null", "nan", "none", "true", "false"))
    assert wordnet.exceptions["geese", "n"] == ["goose"]


def test_relations_keep_their_direction_and_their_senses(wordnet):
    bicycle = wordnet.synset("bicycle.n.01")
    assert len(bicycle.related("part_meronym")) == 9
    assert [s.name for s in bicycle.related("hypernym")] == ["wheeled_vehicle.n.01"]
    assert bicycle in bicycle.related("hypernym")[0].related("hyponym")
    cheap, inexpensive = wordnet.senses("cheap")[0], wordnet.senses("inexpensive")[0]
    assert cheap.synset == inexpensive.synset
    assert [sense.lemma for sense in cheap.related("antonym")] == ["expensive"]
    assert inexpensive.related("antonym") == []


def test_hypernyms_have_no_cycle(wordnet):
    assert wordnet.to_igraph("hypernym,instance_hypernym").is_dag()


def test_igraph_and_networkx_get_the_same_edges(wordnet):
    ours, theirs = wordnet.to_igraph("antonym"), wordnet.to_networkx("antonym")
    assert ours.vcount() == theirs.number_of_nodes() == 117_659
    assert ours.ecount() == theirs.number_of_edges() == 7_979
    cheap = wordnet.synset("cheap.a.01").id
    [(_, _, edge)] = theirs.out_edges(cheap, data=True)
    assert edge == ours.es[ours.incident(cheap, "out")[0]].attributes()
    assert (edge["source_key"], edge["target_key"]) == ("cheap%3:00:00::", "expensive%3:00:00::")


@pytest.mark.parametrize(
    ("gloss", "parts"),
    [
        ("a dog; a pet", ("a dog; a pet", [])),
        ('set down:"a laid table"; "stones"  ', ("set down", ["a laid table", "stones"])),
        ('wrong; "a sin; a shame"- Poe', ("wrong", ["a sin; a shame- Poe"])),
        ('a mark (as in: "x"); "sign it"', ('a mark (as in: "x")', ["sign it"])),
    ],
)
def test_a_gloss_is_a_definition_and_examples(gloss, parts):
    assert split_gloss(gloss) == parts


def test_a_zip_of_princetons_copy_gives_the_same_lexicon(wordnet, data, tmp_path):
    """In CI the default index comes from Debian's copy, whose offsets differ."""
    archive = shutil.make_archive(tmp_path / "wordnet", "zip", corpus("wordnet").parent, "wordnet")
    assert with_gloss_links(read_wordnet(tmp_path / archive)).digest == wordnet.digest


def test_names_and_lemmas_are_nltks(wordnet, nltk_wordnet):
    for index in range(0, len(wordnet), 37):
        ours = Synset(wordnet, index)
        theirs = nltk_wordnet.synset_from_pos_and_offset(ours.pos, int(ours.id[:8]))
        assert (ours.name, ours.lemmas, ours.lexfile) == (
            theirs.name(),
            theirs.lemma_names(),
            theirs.lexname(),
        )


def test_an_annotation_gives_nltks_synset(wordnet, nltk_wordnet):
    words = Disambiguator("first-sense").disambiguate("A huge crowd watched the Earth turn.")
    assert len(words) == 5
    assert [word.to_nltk().name() for word in words] == [word.synset for word in words]


@pytest.mark.parametrize(
    ("file", "keep", "message"),
    [
        ("data.noun", 5000, r"data.noun, line \d+: this is not in WordNet's database format"),
        ("index.sense", None, "lacks index.sense"),
        ("data.adv", 0, "truncated or from another version"),
    ],
)
def test_a_damaged_copy_is_named(data, tmp_path, file, keep, message):
    copy = shutil.copytree(corpus("wordnet"), tmp_path / "wordnet")
    if keep is None:
        (copy / file).unlink()
    else:
        (copy / file).write_bytes((copy / file).read_bytes()[:keep])
    with pytest.raises(GraphwsdError, match=message):
        read_wordnet(copy)
