import gzip
import json
import re
from collections import Counter, defaultdict
from dataclasses import dataclass

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from graphwsd.distributional import corpus, forms, tally
from graphwsd.distributional.vocabulary import BREAKS, Vocabulary
from graphwsd.methods.base import Method, Scores
from graphwsd.spaces import build_space
from tests.space_fixtures import FARM, cells, conllu


def tokens(*pieces):
    vocabulary = Vocabulary()
    numbers = np.concatenate(list(forms.Forms(vocabulary).read(pieces)))
    marks = dict(zip(BREAKS, "|¶§", strict=True))
    return " ".join(marks.get(unit := vocabulary.units[n], unit) for n in numbers)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("The well-known DOG's bone--gone!", "the well-known dog bone gone |"),
        (
            "Mr. J. Smith of the U.S. paid 1,000.50. Why?",
            "mr j smith of the u.s paid 1,000.50 | why |",
        ),
        ("_so_ new_york and/or a,b", "so new_york and or a b"),
        ("“Ça” va—DON’T\u00a0cafe\u0301 🙂 हिन्दी", "ça va don't café हिन्दी"),
        ("one\r\ntwo\r\n \r\nthree\r\rfour", "one two ¶ three ¶ four"),
        (
            "internationalisation internationalisations",
            "internationalisation internationalisations",
        ),
        (". ,", "|"),
        ("", ""),
    ],
)
def test_forms(text, expected):
    assert tokens(text) == expected


@given(st.lists(st.text("abé", min_size=1, max_size=20), max_size=200))
def test_forgetting_runs_changes_nothing(words):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(forms, "_REMEMBERED", 3)
        patch.setattr(forms, "CHUNK", 30)
        text = " ".join(words * 2)
        assert tokens(*re.findall(".{1,7}", text)) == text


SENTENCES = st.lists(
    st.lists(st.sampled_from(["ab", "cd", "ef", "the", "and"]), max_size=9), max_size=9
)


@given(SENTENCES, st.integers(1, 5), st.sampled_from(["window", "filtered", "sentence"]))
def test_counts_are_those_of_plain_loops_however_the_stream_is_cut(sentences, window, context):
    sentences = [["ab", "cd"], *filter(None, sentences)]
    expected = defaultdict(Counter)
    for number, words in enumerate(sentences, 1):
        words = [word for word in words if context == "window" or word not in ("the", "and")]
        for at, word in enumerate(words):
            near = words[max(at - window, 0) : at] + words[at + 1 : at + 1 + window]
            expected[word].update([f"sentence {number}"] if context == "sentence" else near)
    with pytest.MonkeyPatch.context() as patch:
        for module, name in ((forms, "CHUNK"), (corpus, "CHUNK"), (tally, "BATCH")):
            patch.setattr(module, name, 5)
        text = " ".join(" ".join(words) + "." for words in sentences)
        space = build_space(texts=[text], context=context, window=window, jobs=2)
    assert cells(space) == {word: row for word, row in expected.items() if row}


def test_a_tally_holds_the_distinct_pairs_and_not_the_stream(monkeypatch):
    monkeypatch.setattr(tally, "BATCH", 100)
    counts = tally.Tally()
    for _ in range(200):
        counts.add(np.arange(100), np.arange(100))
    assert sum(run.nnz for run in counts._runs) == 100
    assert counts.matrix(100).diagonal().tolist() == [200] * 100


def test_paragraphs_and_documents_as_contexts(tmp_path):
    (tmp_path / "a.txt").write_text("Cats purr. Cats nap.\n\nDogs nap.\n")
    (tmp_path / "b.txt").write_text("Cats hiss")
    by_paragraph = cells(build_space(tmp_path, context="paragraph"))
    assert by_paragraph["cats"] == {"paragraph 1": 2, "paragraph 3": 1}
    assert cells(build_space(tmp_path, context="document"))["nap"] == {"document 1": 2}
    by_line = cells(build_space(tmp_path, context="document", input_format="lines"))
    assert by_line["cats"] == {"document 1": 2, "document 4": 1}


@pytest.mark.parametrize("form", ["utf-16", "gzip", "jsonl", "conllu"])
def test_every_form_of_a_corpus_gives_the_same_counts(tmp_path, form):
    parsed = [
        " ".join(f"{w}//X/_/_" for w in s.split()) + " .//PUNCT/_/_" for s in FARM[:-1].split(".")
    ]
    name, data = {
        "utf-16": ("a.txt", FARM.replace("\n", "\r\n").encode("utf-16")),
        "gzip": ("a.txt.gz", gzip.compress(FARM.encode())),
        "jsonl": ("a.jsonl", json.dumps({"text": FARM}).encode()),
        "conllu": ("a.conllu", conllu(*parsed).encode()),
    }[form]
    (tmp_path / name).write_bytes(data)
    assert cells(build_space(tmp_path / name)) == cells(build_space(texts=[FARM]))


def test_a_stop_list_of_ones_own(tmp_path):
    (tmp_path / "stop.txt").write_text("# mine\nDRINK, chase\r\n")
    space = build_space(texts=[FARM], stop_words=tmp_path / "stop.txt", window=1)
    assert cells(space)["dogs"] == {"milk": 1, "cats": 1}


PARSED = conllu(
    "The//DET/3/det old//ADJ/3/amod cat//NOUN/7/nsubj of//ADP/6/case a//DET/6/det "
    "neighbour//NOUN/3/nmod chased/chase/VERB/0/root mice/mouse/NOUN/7/obj ,//PUNCT/10/punct "
    "voles/vole/NOUN/8/conj or//CCONJ/12/cc rats/rat/NOUN/8/conj",
    "Beer//NOUN/4/nsubj is/be/AUX/4/cop a//DET/4/det drink//NOUN/0/root",
    "It//PRON/3/nsubj:pass was/be/AUX/3/aux:pass brewed/brew/VERB/0/root slowly//ADV/3/advmod "
    "by//ADP/6/case monks/monk/NOUN/3/obl:agent",
)


def test_dependency_contexts_fold_in_prepositions_and_conjunctions(tmp_path, wordnet):
    (path := tmp_path / "a.conllu").write_text(PARSED)
    found = cells(build_space(path, units="lemmas", context="dependency"))
    assert {unit: set(row) for unit, row in found.items()} == {
        "cat_n": {"old_a", "of_p+neighbour_n", "chase_v+mouse_n"},
        "old_a": {"cat_n", "of_p+neighbour_n", "chase_v+mouse_n"},
        "neighbour_n": {"cat_n+of_p"},
        "chase_v": {"cat_n+mouse_n"},
        "mouse_n": {"cat_n+chase_v", "or_c+vole_n", "or_c+rat_n"},
        "vole_n": {"mouse_n+or_c"},
        "rat_n": {"mouse_n+or_c"},
        "beer_n": {"be_v+drink_n"},
        "drink_n": {"beer_n+be_v"},
        "brew_v": {"monk_n+pron", "slowly_r"},
        "slowly_r": {"brew_v"},
        "monk_n": {"brew_v+pron"},
    }
    assert set(cells(build_space(path, context="dependency"))["rats"]) == {"mouse_n+or_c"}


def test_a_multiword_is_not_its_own_context(tmp_path, wordnet):
    (path := tmp_path / "a.conllu").write_text(
        conllu("Hot//ADJ/2/amod dogs/dog/NOUN/3/nsubj sizzle//VERB/0/root")
    )
    found = cells(build_space(path, units="lemmas", context="dependency"))
    assert found["hot_dog_n"] == {"sizzle_v": 1}


def test_lemmas_join_inflections_and_multiwords(wordnet):
    space = build_space(texts=["The geese ate hot dogs. A goose eats a hot dog."], units="lemmas")
    assert cells(space)["goose_n"] == {"eat_v": 2, "hot_dog_n": 2}
    assert space.find("hot dog") == space.find("HOT_DOG.n") == [2]
    assert space.find("goose.v") == []


def test_senses_part_what_a_word_space_collapses(wordnet):
    text = "He cooked the soup in a pot.\n\nThey smoked pot, a drug like hashish."
    keys = {"soup": "pot%1:06:00::", "hashish": "pot%1:06:03::"}

    @dataclass(kw_only=True)
    class ByCue(Method):
        def score(self, problem):
            texts = [problem.block.sentences[at].text for at in problem.sentence[problem.owner]]
            wanted = [next(key for cue, key in keys.items() if cue in text) for text in texts]
            return Scores(
                1.0 * (np.array([wordnet.sense_keys[s] for s in problem.sense]) == wanted)
            )

    space = build_space(texts=[text], units="senses", method=ByCue)
    vessel, drug = ({row.context for row in space.contexts(key)} for key in keys.values())
    assert vessel == {"cook.v.01", "soup.n.01"}
    assert {"smoke.v.01", "hashish.n.01"} <= drug - vessel
    assert {row.word for row in space.contexts("pot")} == {"pot.n.01", "pot.n.09"}


@pytest.mark.parametrize("units", ["forms", "senses"])
def test_jobs_do_not_change_the_file(cli, tmp_path, units):
    (path := tmp_path / "a.txt").write_text(f"{FARM}\n\n" * 200)
    for jobs in (1, 2):
        cli("space", "build", "-i", path, "-o", tmp_path / str(jobs), "--units", units, "-j", jobs)
    assert (tmp_path / "1").read_bytes() == (tmp_path / "2").read_bytes()
