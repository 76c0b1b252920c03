"""Edge and key files that are damaged, too long, or saved in an ambiguous way."""

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from graphwsd import GraphwsdError
from graphwsd.loaders import edge_lists
from graphwsd.loaders.edge_lists import MAX_WEIGHT, read_edges
from graphwsd.text.keys import read_keys

FILES = {
    "a.csv": 'from,to,weight\ndog.n.01,"bone.n.01",0.5\nbank%1:17:01::,09411430-n,\n',
    "a.txt": "u:09213565-n v:09411430-n s:mine w:0.5\nu:02084071-n v:05269901-n\n",
    "a.yaml": "bank%1:17:01:::\n  collocation:\n  - 'river.n.01'\n"
    "dog.n.01: {collocation: [cat.n.01]}\n",
}  # fmt: skip
PIECES = [*" \t\r\n,;:\"'#%.-[]{}&*!?|>\\\0\x85\ufeff²٣", "u:", "w:", "---\n", "- ", "sep=", "nan"]
PIECES += ["1e999", "*a", "&a ", "!!set ", '"\\UFFFFFFFF"', '"\\ud800"', "%YAML 9.9\n", "dog.s.1"]
EDITS = st.lists(st.tuples(st.integers(0, 90), st.integers(0, 9), st.sampled_from(PIECES)))


@pytest.fixture(scope="module")
def saved(tmp_path_factory):
    folder = tmp_path_factory.mktemp("edges")

    def save(name, content):
        (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return folder / name

    return save


def edited(text, edits):
    for at, cut, piece in edits:
        text = text[:at] + piece + text[at + cut :]
    return text


def assert_sound_or_refused(path, wordnet):
    try:
        edges = read_edges(path, wordnet)
    except GraphwsdError as error:
        assert str(error).startswith(str(path))
    else:
        assert all(0 <= end < len(wordnet) for end in [*edges.source, *edges.target])
        assert all(0 <= weight <= MAX_WEIGHT for weight in edges.weight.tolist())


@pytest.mark.parametrize("name", FILES)
@settings(max_examples=200)
@given(edits=EDITS)
@example(edits=[(22, 0, "1" * 5000)])
def test_a_damaged_file_gives_sound_edges_or_one_message(saved, wordnet, name, edits):
    assert_sound_or_refused(saved(name, edited(FILES[name], edits)), wordnet)


@pytest.mark.parametrize("name", [*FILES, "a.yaml.gz"])
@given(content=st.binary() | st.text())
def test_so_does_any_file(saved, wordnet, name, content):
    assert_sound_or_refused(saved(name, content), wordnet)


@pytest.mark.parametrize("name", FILES)
def test_one_edge_too_many(saved, wordnet, monkeypatch, name):
    monkeypatch.setattr(edge_lists, "MAX_EDGES", 2)
    assert len(read_edges(saved(name, FILES[name]), wordnet)) == 2
    monkeypatch.setattr(edge_lists, "MAX_EDGES", 1)
    with pytest.raises(GraphwsdError, match="over the limit of 1 edges"):
        read_edges(saved(name, FILES[name]), wordnet)


@pytest.mark.parametrize(("weights", "line"), [(["0,5", "1.200"], 2), (["1.200", "0,5"], 1)])
def test_a_point_among_decimal_commas_may_part_thousands(saved, wordnet, weights, line):
    text = "".join(f"dog.n.01;cat.n.01;{weight}\n" for weight in weights)
    with pytest.raises(GraphwsdError, match=f"line {line}: the weight 1.200 can be read in two"):
        read_edges(saved("a.csv", text), wordnet)


def test_without_commas_it_is_a_decimal_point(saved, wordnet):
    assert read_edges(saved("a.csv", "dog.n.01;cat.n.01;1.250"), wordnet).weight.tolist() == [1.25]


def test_a_synsets_name_may_stand_before_its_instance(saved):
    keys = read_keys(saved("a.csv", "sense,id\nbank.n.03,d0.s1.t0\ndog%1:05:00::,d0.s2.t0\n"))
    assert keys == {"d0.s1.t0": ["bank.n.03"], "d0.s2.t0": ["dog%1:05:00::"]}


@given(edits=EDITS)
def test_a_damaged_key_file_gives_keys_or_one_message(saved, edits):
    path = saved("a.key", edited("d0.s0.t0 bank%1:17:01:: bank.n.03\nart.n art.n.12 a\n", edits))
    try:
        assert all(id and senses for id, senses in read_keys(path).items())
    except GraphwsdError as error:
        assert str(error).startswith(str(path))
