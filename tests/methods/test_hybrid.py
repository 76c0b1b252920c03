"""`hybrid` with its own encoder, and `hybrid-kb` with the stock one, which a test downloads."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

from benchmarks.datasets import all_words
from graphwsd import Disambiguator, GraphwsdError
from graphwsd.evaluation import evaluate
from graphwsd.graph.source import Mirror
from graphwsd.lexicon.build import EdgeRecord, SenseRecord, SynsetRecord, build_lexicon
from graphwsd.vectors import encoder
from graphwsd.vectors.synsets import SynsetVectors
from graphwsd.vectors.tuned import FILE, FORMAT, TunedModel
from tests.made_up import lexicon_of

SENTENCE = "She runs a small company."


@pytest.fixture(scope="module")
def hybrid(wordnet):
    return Disambiguator("hybrid")


@pytest.fixture(scope="module")
def untrained(wordnet):
    return Disambiguator("hybrid-kb")


@pytest.fixture
def folder(untrained, tmp_path):
    for file in encoder._files(encoder.DEFAULT_ENCODER):
        shutil.copy(file, tmp_path)
    return tmp_path


def run(method, **environment):
    command = [sys.executable, "-m", "graphwsd", "disambiguate", "-m", method, SENTENCE]
    environment = os.environ | {"HF_ENDPOINT": "http://127.0.0.1:1"} | environment
    return subprocess.run(command, capture_output=True, text=True, env=environment)


@pytest.mark.parametrize(
    ("text", "synset"),
    [(SENTENCE, "operate.v.01"), ("She runs faster than me.", "run.v.01")],
)
def test_the_encoder_reads_the_sentence(hybrid, text, synset):
    assert hybrid.disambiguate(text)[0].synset == synset


def test_the_encoder_takes_part_in_the_reading(hybrid):
    """A word with one sense has the confidence of its reading alone."""
    text = "We bought a laptop from Baker."
    ours, plain = (wsd.sense(text, "laptop") for wsd in (hybrid, Disambiguator()))
    assert ours.basis == "only-sense"
    assert 0.9 < ours.confidence != plain.confidence
    assert hybrid.sense(text, "Baker") is None


def test_an_answer_does_not_depend_on_the_other_texts_or_on_jobs(hybrid):
    texts = ["A much longer text comes first, with many words about rivers and banks.", SENTENCE]
    alone = hybrid.disambiguate(SENTENCE, doc="1")
    assert list(hybrid.pipe(texts))[1] == list(hybrid.pipe(texts, jobs=2))[1] == alone


def test_a_long_sentence_is_windowed_and_loses_no_word(hybrid, untrained):
    words = ["the", "heron", "stood", "near", "antidisestablishmentarianism", "\u200b", "[SEP]"]
    vectors = untrained.method.reader.encode(words * 200)[:, -1]
    assert len(vectors) == 1400
    alone = untrained.method.reader.encode(words)[:, -1]
    assert ((vectors @ alone.T)[1::7].argmax(axis=1) == 1).all()  # every heron is still a heron
    found = hybrid.disambiguate("the dog chased a cat and " * 75)
    assert [word.lemma for word in found] == ["dog", "chase", "cat"] * 75


@pytest.mark.parametrize("method", ["hybrid", "hybrid-kb"])
def test_a_users_synsets_get_vectors(wordnet, method):
    synsets = {
        "zorb.n.01": "a sweet yellow fruit that grows on trees",
        "zorb.n.02": "a fast sailing boat with two masts",
    }
    wsd = Disambiguator(method, lexicon=lexicon_of(synsets))
    assert wsd.disambiguate("I peeled a ripe zorb and ate it.")[0].synset == "zorb.n.01"
    assert wsd.disambiguate("We sailed the zorb into the harbour.")[0].synset == "zorb.n.02"


def test_without_the_encoder_a_new_synset_has_its_neighbours_vector(wordnet):
    lexicon = build_lexicon(
        {"title": "Two dogs", "language": "en", "source": "a test"},
        [SynsetRecord(id, "n", id, [id]) for id in ("dog", "new", "stray")],
        [SenseRecord("dog%1:05:00::", "dog", "dog", 1), SenseRecord("new%1", "new", "new", 1)],
        [EdgeRecord("new", "dog", "hypernym")],
        {},
    )
    dog, new, stray = SynsetVectors.of(Mirror(lexicon))[np.arange(3)]
    shipped = SynsetVectors.of(Mirror(wordnet, gloss_links=False))
    assert dog.tolist() == new.tolist() == shipped[wordnet.synset("dog.n.01").index].tolist()
    assert not stray.any()


def test_a_trained_model_answers_its_words_and_hybrid_the_rest(cli, write):
    rows = ["word,text,sense"] + ["company.n,She runs a small company.,company.n.02"] * 3
    cli(
        "train",
        write("mine.csv", "\n".join([*rows, "company.n,We had company for dinner.,caller.n.01"])),
        "-o",
        "mine.model",
    )
    plain = cli.rows("disambiguate", SENTENCE, "-m", "hybrid")
    joined = cli.rows("disambiguate", SENTENCE, "-m", "hybrid", "--model", "mine.model")
    with_ppr = cli.rows("disambiguate", SENTENCE, "--model", "mine.model")
    assert joined[:-1] == [row | {"basis": "fallback"} for row in plain[:-1]] != with_ppr[:-1]
    assert plain[-1]["synset"] != joined[-1]["synset"] == "company.n.02"


def test_hybrid_needs_no_download(wordnet, tmp_path):
    assert "operate.v.01" in run("hybrid", HF_HUB_CACHE=str(tmp_path)).stdout
    with pytest.raises(GraphwsdError, match="has its encoder inside"):
        Disambiguator("hybrid", encoder=str(tmp_path))


def test_a_folder_serves_and_so_does_the_cache_without_a_network(untrained, folder):
    expected = untrained.disambiguate(SENTENCE)
    assert Disambiguator("hybrid-kb", encoder=str(folder)).disambiguate(SENTENCE) == expected
    assert expected[0].synset in run("hybrid-kb").stdout


def test_no_network_is_named_and_leaves_nothing(wordnet, tmp_path):
    result = run("hybrid-kb", HF_HUB_CACHE=str(tmp_path))
    assert result.returncode == 1
    assert "Check the network, or name a folder" in result.stderr
    assert "Traceback" not in result.stderr
    assert not [file for file in tmp_path.rglob("*") if "onnx" in file.name]


def test_a_broken_encoder_is_named(folder):
    os.truncate(folder / "model_quantized.onnx", 10_000_000)
    with pytest.raises(GraphwsdError, match="is damaged"):
        Disambiguator("hybrid-kb", encoder=str(folder))
    model = TunedModel.of(*FORMAT.read(FILE))
    model._replace(network=model.network[:1000]).save(folder / "model")
    with pytest.raises(GraphwsdError, match="is damaged"):
        Disambiguator("hybrid", model=folder / "model")


def test_a_model_of_format_1_knows_its_encoder(wordnet, tmp_path):
    meta, arrays = FORMAT.read(Path(__file__).parents[1] / "released" / "zoo.hybrid")
    FORMAT.write(
        tmp_path / "model", meta, arrays | {"projection.probe": -arrays["projection.probe"]}
    )
    with pytest.raises(GraphwsdError, match="not the encoder that this model was made with"):
        Disambiguator("hybrid", model=tmp_path / "model")


def test_without_the_extra_the_install_command_is_given(wordnet, monkeypatch):
    monkeypatch.setitem(sys.modules, "onnxruntime", None)
    with pytest.raises(GraphwsdError, match=r"pip install '\.\[hybrid\]'"):
        Disambiguator("hybrid")


def test_explain_names_the_encoder(cli):
    assert "the encoder's reading" in cli("explain", SENTENCE, "-m", "hybrid").stdout


def test_accuracy_holds(hybrid, data):
    """The floors that the project promises. docs/benchmarks.md has the figures."""
    plain = evaluate(all_words(), ["hybrid"], by="first")
    assert plain.row("hybrid")["f1"] >= 78.5
    assert plain.row("hybrid", "gold not first")["f1"] >= 52
    assert plain.row("hybrid")["calibration_error"] < 0.05
    edges = [data / "syntagnet" / "collocations.yaml"]
    added = evaluate(all_words(), ["hybrid", "hybrid-kb"], edges=edges)
    assert added.row("hybrid")["f1"] >= plain.row("hybrid")["f1"]
    assert added.row("hybrid-kb")["f1"] >= 75.5
