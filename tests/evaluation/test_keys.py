import pytest

from graphwsd.base.errors import InputError
from graphwsd.text.gold import find_gold
from graphwsd.text.keys import read_keys

CLEAN = "d0.s0.t0 bank%1:17:01::\nd0.s0.t1 dog%1:05:00:: dog%1:18:01::\n"
KEYS = {"d0.s0.t0": ["bank%1:17:01::"], "d0.s0.t1": ["dog%1:05:00::", "dog%1:18:01::"]}


@pytest.mark.parametrize(
    "content",
    [
        CLEAN.encode(),
        CLEAN.replace("\n", " 0.83 checked\n").replace(" ", " lemma ", 1).encode(),
        b"bank%1:17:01:: d0.s0.t0\ndog%1:05:00:: dog%1:18:01:: d0.s0.t1",
        CLEAN.replace("\n", "\r\n").encode("utf-8-sig"),
        CLEAN.replace(" ", "\t").encode("utf-16"),
        CLEAN.replace("\n", "\r").encode(),
        ("My run of 3 May\n\nid;key;key\n" + CLEAN.replace(" ", ";") + ";;\n").encode(),
        b'"d0.s0.t0","bank%1:17:01::",\n"d0.s0.t1","dog%1:05:00::","dog%1:18:01::"\n',
        ("# a comment\n" + CLEAN.replace("bank", "Bank") + "d0.s0.t2\n").encode(),
        b"d0.s0.t1 dog%1:05:00::\nd0.s0.t0 bank%1:17:01::\nd0.s0.t1 dog%1:18:01:: dog%1:05:00::",
        b"!! ukb\nc1 d0.s0.t0  bank%1:17:01:: !! bank\nc1 d0.s0.t1 dog%1:05:00:: dog%1:18:01::",
    ],
)
def test_a_key_file_reads_the_same_however_it_was_saved(tmp_path, content):
    (tmp_path / "keys").write_bytes(content)
    assert read_keys(tmp_path / "keys") == KEYS


def test_labels_of_a_users_own_keep_their_case_and_their_first_line(tmp_path):
    (tmp_path / "keys").write_text("one Factory\ntwo LIVING\n")
    assert read_keys(tmp_path / "keys") == {"one": ["Factory"], "two": ["LIVING"]}


def test_ids_of_a_lexical_sample_are_not_taken_for_synsets(tmp_path):
    (tmp_path / "keys").write_text("art.n art.n.12 art%1:06:00::\nart.n.13 art.n.02\n")
    assert read_keys(tmp_path / "keys") == {"art.n.12": ["art%1:06:00::"], "art.n.13": ["art.n.02"]}


def test_a_wrong_answer_on_the_first_line_is_no_header(tmp_path):
    (tmp_path / "keys").write_text("d0.s0.t9 None\n" + CLEAN)
    assert read_keys(tmp_path / "keys") == {"d0.s0.t9": ["None"], **KEYS}


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ('<?xml version="1.0"?>', "line 3: a key file has an instance id"),
        ('{"key": "bank%1:17:01::"}', "line 3: .*--format keys"),
        ("d0.s0.t2 bank%1:17:01::/0.7", "line 3: .* has a weight"),
    ],
)
def test_what_is_no_key_line_is_named(tmp_path, line, message):
    (tmp_path / "keys").write_text(CLEAN + line)
    with pytest.raises(InputError, match=message):
        read_keys(tmp_path / "keys")


@pytest.mark.parametrize(
    ("data", "gold"),
    [
        ("X.data.xml", "X.gold.key.txt"),
        ("X.DATA.XML", "x.gold.key.TXT"),
        ("X.data.xml.gz", "X.gold.key.txt.gz"),
        ("X.xml", "X.gold.key.txt"),
        ("X.v2.ukb", "X.v2.key"),
    ],
)
def test_the_gold_file_is_found_beside_the_data(tmp_path, data, gold):
    for name in (data, gold, "Y.gold.key.txt"):
        (tmp_path / name).touch()
    assert find_gold(tmp_path / data) == tmp_path / gold


def test_data_is_never_taken_for_its_own_gold(tmp_path):
    (tmp_path / "X.key").touch()
    with pytest.raises(InputError, match=r"no X\.gold\.key\.txt beside it.*--gold"):
        find_gold(tmp_path / "X.key")
