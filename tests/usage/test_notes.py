import numpy as np
import pytest

from graphwsd import Disambiguator
from graphwsd.base.errors import InputError
from graphwsd.usage import notes
from graphwsd.usage.notes import NONE, UsageNotes, read_notes
from graphwsd.usage.wording import Wording
from tuning import corpus

GOOD = "bark%2:32:00:: | 66 | the dog barked; stop barking | dog\n"


def synset(word, text, **options):
    return next(a.synset for a in Disambiguator(**options).disambiguate(text) if a.text == word)


def test_the_shipped_notes_are_whole(wordnet):
    shipped = UsageNotes(wordnet)
    assert shipped.skipped == 0
    assert shipped.covered.sum() >= 10_000
    assert np.array_equal(np.flatnonzero(shipped.covered[wordnet.sense_word]), shipped.senses)
    totals = np.add.reduceat(shipped.frequency, wordnet.sense_start[:-1]) + shipped.lacking
    assert (np.abs(totals[shipped.covered] - 100) <= 25).mean() > 0.995
    lacking = [note.key for note, _ in read_notes() if note.key.startswith(NONE)]
    assert [key for key in lacking if key[len(NONE) :] not in wordnet.words.positions] == []


def test_phrases_have_their_word(wordnet):
    wording, sample = Wording(wordnet), list(UsageNotes(wordnet).items())[::20]
    found = sum(len(list(wording.phrases(*each))) for each in sample)
    assert found > 0.99 * sum(len(note.phrases) for _, note in sample)


@pytest.mark.parametrize(
    "line",
    ["bark%2:32:01:: | often | a | b", "bark%2:32:01:: | 101 | a | b", "bark%2:32:01:: | 3 | a",
     "bark%2:32:01:: | 3 | | b", "bark.v.01 | 3 | a | b", GOOD],
)  # fmt: skip
def test_a_bad_line_is_named(line, tmp_path):
    (tmp_path / "b.txt").write_text(f"{GOOD}\n{line}")
    with pytest.raises(InputError, match=r"b\.txt, line 3: "):
        list(read_notes(tmp_path))


def test_an_edit_counts_at_once_and_an_unknown_sense_is_skipped(wordnet, tmp_path, monkeypatch):
    monkeypatch.setattr(notes, "FOLDER", tmp_path)
    (tmp_path / "b.txt").write_text(GOOD.upper() + GOOD.replace("bark%", "borks%"), "utf-16")
    read = UsageNotes(wordnet)
    assert read.skipped == 1
    assert read[wordnet.sense_keys.positions["bark%2:32:00::"]].frequency == 66
    assert not read.covered[wordnet.word("bark", "v")]


@pytest.mark.parametrize(
    ("word", "text", "expected"),
    [
        ("barked", "The dog barked.", "bark.v.04"),
        ("barked", "The sergeant barked orders at us.", "bark.v.01"),
        ("logs", "Check the logs on the server.", "log.n.03"),
        ("logs", "Put two logs on the fire.", "log.n.01"),
        ("driver", "Install the printer driver.", "driver.n.04"),
    ],
)
def test_todays_senses(word, text, expected, wordnet):
    assert synset(word, text) == expected


def test_options_leave_out_the_notes_or_their_frequencies(wordnet):
    def features(**options):
        return set(Disambiguator(**options).method.weights)

    assert {"frequency", "notes form"} <= features() & features(relations="wordnet,usage")
    assert {"frequency", "notes form"} & features(prior=False) == {"notes form"}
    assert not any(name.startswith(("notes", "freq")) for name in features(relations="wordnet"))


def test_explain_and_senses_quote_the_notes(cli):
    assert "as in: fix a bug in the code" in cli("explain", "We fixed a bug in the code.").stdout
    row = cli.rows("senses", "bark", "--pos", "v")[3]
    assert (row["frequency"], row["phrases"][0]) == (66, "the dog barked")


def test_usage_edges_are_walked_only_when_named(wordnet):
    assert "usage" not in Disambiguator("degree").source.walked
    edges = Disambiguator("degree", relations="wordnet,usage").source.added_edges
    targets = edges.target[edges.source == wordnet.synset("bark.v.04").index]
    assert wordnet.synset("dog.n.01").index in targets


def test_the_tuning_corpus_is_whole(data, wordnet):
    labels = [label for document in corpus.documents() for label in document.labels]
    senses = [wordnet.sense_keys.positions[label.keys[0]] for label in labels if label.keys]
    assert (np.diff(wordnet.sense_start)[wordnet.sense_word[senses]] > 1).sum() >= 12_000
    assert {label.reason for label in labels} == {"", corpus.PART, *corpus.NONE}
