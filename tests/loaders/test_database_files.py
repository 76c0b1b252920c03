"""Database files of other releases. Those of WordNet 3.0 are tested with the lexicon."""

import shutil

import pytest

from graphwsd.loaders.wordnet import FILES

LICENCE = "  5 Open English Wordnet 2021 Copyright 2021 by us\n  15 WordNet 3.1 Copyright 2011\n"
NOUNS = """00000010 05 n 01 dog 0 001 @ 00000020 n 0000 | a pet; "it barked"
00000020 05 n 02 Canine 0 canine 1 001 ~ 00000010 n 0000 | a mammal
"""
SENSES = """canine%1:05:00:: 00000020 1 0
canine%1:05:01:: 00000020 2 0
dog%1:05:00:: 00000010 1 0
"""


@pytest.fixture
def folder(tmp_path):
    folder = tmp_path / "release" / "dict"
    folder.mkdir(parents=True)
    for name in FILES:
        (folder / name).write_text(
            {"data.noun": LICENCE + NOUNS, "index.sense": SENSES}.get(name, "")
        )
    return folder


def test_a_release_without_counts_gets_princetons(read, folder):
    lexicon = read(folder)
    assert lexicon.meta["title"] == "Open English Wordnet 2021"
    assert list(lexicon.sense_keys) == ["canine%1:05:00::", "dog%1:05:00::"]
    [dog] = lexicon.senses("dog")
    assert (dog.count, dog.synset.id, dog.synset.examples) == (42, "00000010-n", ["it barked"])


def test_any_path_that_a_user_may_take_for_it(read, folder, tmp_path):
    archives = [
        tmp_path / shutil.make_archive(tmp_path / "wn", format, tmp_path, "release")
        for format in ("zip", "gztar")
    ]
    paths = [folder, folder.parent, folder / "data.noun", *archives]
    assert len({read(path).digest for path in paths}) == 1
