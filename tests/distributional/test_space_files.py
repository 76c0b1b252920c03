import mmap
import pickle

import numpy as np
import pytest
from gensim.models import KeyedVectors

from graphwsd.base.errors import InputError
from graphwsd.base.storage import ArrayFormat
from graphwsd.distributional import word2vec
from graphwsd.distributional.space import FORMAT
from graphwsd.spaces import build_space, open_space
from tests.space_fixtures import FARM, conllu


def test_a_stored_space_is_mapped_and_answers_alike(farm):
    space = open_space(farm)
    assert isinstance(space.arrays["weights"].base.base.obj, mmap.mmap)
    assert space.neighbours("cats") == build_space(texts=[FARM]).neighbours("cats")


@pytest.mark.parametrize("dimensions", ["all", "svd:5"])
def test_gensim_reads_what_is_exported(cli, tmp_path, dimensions):
    (space := build_space(texts=[FARM], dimensions=dimensions)).save(tmp_path / "a.space")
    cli("space", "export", tmp_path / "a.space", "-o", tmp_path / "a.txt")
    theirs = KeyedVectors.load_word2vec_format(tmp_path / "a.txt")
    assert theirs.index_to_key == list(space.units)
    assert (theirs.vectors == space.dense(np.arange(len(space)))).all()
    assert theirs.similarity("cats", "dogs") == pytest.approx(
        space.similarity("cats", "dogs"), 1e-4
    )


@pytest.mark.parametrize("header", [True, False])
def test_what_gensim_writes_is_imported(cli, tmp_path, header):
    theirs = KeyedVectors(4)
    words = ["Paris", "paris", "naïve", "no\u00a0break", "#", "7"]
    theirs.add_vectors(words, np.random.default_rng(0).random((6, 4)))
    theirs.save_word2vec_format(tmp_path / "a.txt", write_header=header)
    cli("space", "import", tmp_path / "a.txt", "-o", tmp_path / "a.space")
    space = open_space(tmp_path / "a.space")
    assert (space.vectors == theirs.vectors).all()
    assert [row[1:] for row in space.neighbours("Paris")] == [
        (word, pytest.approx(cosine, 1e-4)) for word, cosine in theirs.most_similar("Paris")
    ]
    assert "no contexts" in cli.error("space", "contexts", tmp_path / "a.space", "paris")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("2 2\na 1 2\nb 1\n", "line 3: .* a word and 2 finite"),
        ("a 1 nan\n", "line 1"),
        ("a 1 1e99\n", "line 1"),
        ("3 2\na 1 2\n", "promises 3 words; it has 1"),
        ("", "no vectors"),
    ],
)
def test_faulty_vectors(tmp_path, text, message):
    (tmp_path / "a.txt").write_text(text)
    with pytest.raises(InputError, match=message):
        word2vec.read(tmp_path / "a.txt")


def test_files_that_are_no_space(cli, farm, tmp_path):
    ArrayFormat("space", FORMAT.version + 1, "").write(tmp_path / "new", {}, {})
    (tmp_path / "cut").write_bytes(farm.read_bytes()[:-100])
    (tmp_path / "text").write_text(FARM)
    for name, message in {
        "new": "newer",
        "cut": "truncated",
        "text": "not a graphwsd space",
    }.items():
        assert message in cli.error("space", "neighbours", tmp_path / name, "cats")


@pytest.mark.parametrize(
    ("text", "options", "message"),
    [
        ("", [], "The corpus is empty"),
        (" ... \n", ["--units", "lemmas"], "The corpus is empty"),
        ("the of and", [], "None of the corpus's 3 words has a context"),
        (FARM, ["--dimensions", "300"], "13 units and 13 contexts, so it cannot give 300"),
        (FARM, ["--dimensions", "top:14"], "at most top:13"),
        (FARM, ["--context", "dependency"], "dependency contexts need parsed text"),
        (
            conllu("Cats//NOUN/_/_"),
            ["--context", "dependency", "--input-format", "conllu"],
            "sentence 1 has no parse",
        ),
    ],
)
def test_a_failed_build_says_why_and_keeps_the_old_space(cli, farm, text, options, message):
    before = farm.read_bytes()
    assert message in cli.error("space", "build", "-o", farm, *options, input=text)
    assert farm.read_bytes() == before
    assert list(farm.parent.iterdir()) == [farm]


def test_a_space_never_replaces_its_corpus(cli, tmp_path):
    (path := tmp_path / "a.txt").write_text(FARM)
    for source in (path, tmp_path):
        assert "is an input too" in cli.error("space", "build", "-i", source, "-o", path, status=2)
    assert path.read_text() == FARM


def test_an_unknown_word_gets_near_spellings(cli, farm):
    assert "Near spellings: trucks." in cli.error("space", "neighbours", farm, "truks")
    assert "Near spellings: petrol." in cli.error("space", "collocations", "petrl", input=FARM)


def test_a_space_can_be_sent_to_a_worker(farm):
    space = open_space(farm)
    assert pickle.loads(pickle.dumps(space)).neighbours("cats") == space.neighbours("cats")
