"""`hybrid` with the real encoder, which the first test downloads."""

import os
import shutil
import subprocess
import sys

import numpy as np
import pytest
from huggingface_hub import hf_hub_download

from benchmarks.datasets import all_words
from graphwsd import Disambiguator, GraphwsdError
from graphwsd.evaluation import evaluate
from graphwsd.graph.source import Mirror
from graphwsd.lexicon.build import EdgeRecord, SenseRecord, SynsetRecord, build_lexicon
from graphwsd.vectors import encoder
from graphwsd.vectors.head import HybridModel
from graphwsd.vectors.synsets import SynsetVectors
from tests.made_up import lexicon_of

SENTENCE = "She runs a small company."


@pytest.fixture(scope="module")
def hybrid(wordnet):
    return Disambiguator("hybrid")


@pytest.fixture
def folder(hybrid, tmp_path):
    for name in ("onnx/model_quantized.onnx", "tokenizer.json"):
        shutil.copy(hf_hub_download(encoder.DEFAULT_ENCODER, name), tmp_path)
    return tmp_path


def run(*arguments, **environment):
    command = [sys.executable, "-m", "graphwsd", "disambiguate", "-m", "hybrid", SENTENCE]
    closed = {"HF_ENDPOINT": "http://127.0.0.1:1"}
    environment = os.environ | closed | environment
    return subprocess.run([*command, *arguments], capture_output=True, text=True, env=environment)


@pytest.mark.parametrize(
    ("text", "synset"),
    [(SENTENCE, "operate.v.01"), ("She runs faster than me.", "run.v.01")],
)
def test_the_encoder_reads_the_sentence(hybrid, text, synset):
    assert hybrid.disambiguate(text)[0].synset == synset


def test_an_answer_does_not_depend_on_the_other_texts(hybrid):
    texts = ["A much longer text comes first, with many words about rivers and banks.", SENTENCE]
    assert list(hybrid.pipe(texts))[1] == hybrid.disambiguate(SENTENCE, doc="1")


def test_a_long_sentence_is_windowed_and_loses_no_word(hybrid):
    words = ["the", "heron", "stood", "near", "antidisestablishmentarianism", "\u200b", "[SEP]"]
    vectors = hybrid.method.reader.encode(words * 200)[:, -1]
    assert len(vectors) == 1400
    alone = hybrid.method.reader.encode(words)[:, -1]
    assert ((vectors @ alone.T)[1::7].argmax(axis=1) == 1).all()  # every heron is still a heron
    text = "the dog chased a cat and " * 75
    assert [w.start for w in hybrid.disambiguate(text)] == [
        w.start for w in Disambiguator().disambiguate(text)
    ]


def test_a_users_synsets_get_vectors(hybrid):
    synsets = {
        "zorb.n.01": "a sweet yellow fruit that grows on trees",
        "zorb.n.02": "a fast sailing boat with two masts",
    }
    wsd = Disambiguator("hybrid", lexicon=lexicon_of(synsets))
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


def test_a_folder_serves_and_so_does_the_cache_without_a_network(hybrid, folder):
    expected = hybrid.disambiguate(SENTENCE)
    assert Disambiguator("hybrid", encoder=str(folder)).disambiguate(SENTENCE) == expected
    assert expected[0].synset in run().stdout


def test_no_network_is_named_and_leaves_nothing(wordnet, tmp_path):
    result = run(HF_HUB_CACHE=str(tmp_path))
    assert result.returncode == 1
    assert "Check the network, or name a folder" in result.stderr
    assert "Traceback" not in result.stderr
    assert not [file for file in tmp_path.rglob("*") if "onnx" in file.name]


def test_a_broken_encoder_is_named(folder):
    os.truncate(folder / "model_quantized.onnx", 10_000_000)
    with pytest.raises(GraphwsdError, match="is damaged"):
        Disambiguator("hybrid", encoder=str(folder))


def test_a_model_for_another_encoder_is_refused(hybrid, tmp_path):
    model = HybridModel.open()
    other = model.projection._replace(probe=-model.projection.probe)
    model._replace(projection=other).save(tmp_path / "model")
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
    plain = evaluate(all_words(), ["hybrid"]).row("hybrid")
    assert plain["f1"] >= 74.5
    assert plain["calibration_error"] < 0.05
    edges = [data / "syntagnet" / "collocations.yaml"]
    added = evaluate(all_words(), ["hybrid", "hybrid-kb"], edges=edges)
    assert added.row("hybrid")["f1"] >= 77.2
    assert added.row("hybrid-kb")["f1"] >= 75.5
